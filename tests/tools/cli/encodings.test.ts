import { readFileSync, writeFileSync } from 'node:fs';
import { createRegistry } from 'excalibur-scabbard/core';
import { readPack } from 'excalibur-scabbard/node';
import { describe, expect, it } from 'vitest';
import { readRecording } from '../../../examples/duel/shell/recording.js';
import { answerTo } from '../../../tools/cli/program.js';
import { atTick, newFolder, playedRun } from '../../core/records/support.js';
import { ENCODINGS } from '../../support/encodings.js';
import { card, frozenBase } from '../../support/packs.js';
import { pitPack, scratch } from '../../support/pit.js';

const ask = async (...args) => (await answerTo(args)).fields;
const SHARD = 'tests/fixtures/simulator/shard-1.json';

describe.each(ENCODINGS)('%s with a byte-order mark', (_, encode) => {
  it('gives a pack the same names and hash', () => {
    const sacrifices = [card('epee', { displayName: 'Épée 蝋燭 🕯' })];
    const { sacrifices: _cards, ...main } = pitPack({ include: ['cards.json'] });
    const at = scratch({
      'mod/pack.json': encode(JSON.stringify(main)),
      'mod/cards.json': encode(JSON.stringify({ sacrifices })),
    });
    const registry = createRegistry([frozenBase, readPack(at('mod'))]);
    expect(registry.sacrifices.get('epee').displayName).toBe('Épée 蝋燭 🕯');
    expect(registry.packs).toEqual(createRegistry([frozenBase, pitPack({ sacrifices })]).packs);
  });

  it('verifies as a replay', async () => {
    const at = scratch();
    const packs = ['--pack', at('base.json'), '--pack', at('pit.json')];
    const { hash } = await ask('play', '--tick-limit', '20', '--record', at('run.json'), ...packs);
    writeFileSync(at('run.json'), encode(readFileSync(at('run.json'), 'utf8')));
    expect(await ask('replay', at('run.json'), ...packs)).toMatchObject({ verdict: 'verified', hash });
  });

  it('merges as a shard', async () => {
    const at = scratch({ 'shard.json': encode(readFileSync(SHARD, 'utf8')) });
    expect(await ask('merge', at('shard.json'))).toEqual(await ask('merge', SHARD));
  });

  it('resolves as a damage context', async () => {
    const at = scratch({ 'hit.json': encode('{ "baseDamage": 12 }\r\n') });
    expect((await ask('damage', at('hit.json'))).finalDamage).toBe(12);
  });

  it('loads as a save with no notice, and is written over with no conflict', async () => {
    const [folder, { run }] = [newFolder(), await playedRun(atTick(5))];
    await folder.slot(run).save({ run, profile: 'Zoë' });
    folder.put(encode(folder.text()));
    const slot = folder.slot(run);
    expect(await slot.load()).toMatchObject({ profile: 'Zoë', run: { tick: 5 }, notices: [] });
    expect(await slot.save({ profile: 'Noé' })).toEqual({ backup: undefined });
  });

  it('is read as a recording of Duel', () => {
    const end = { outcome: 'unfinished', round: 0, head: 0 };
    const recording = { format: 'scabbard-duel', formatVersion: 1, seed: 1, choices: [], queries: [], end };
    expect(readRecording(scratch({ 'duel.json': encode(JSON.stringify(recording)) })('duel.json'))).toEqual(recording);
  });
});

it('a pack in UTF-8 may hold the replacement character itself', () => {
  const at = scratch({ 'pit.json': pitPack({ sacrifices: [card('odd', { displayName: '\uFFFD' })] }) });
  expect(readPack(at('pit.json')).sacrifices[0].displayName).toBe('\uFFFD');
});
