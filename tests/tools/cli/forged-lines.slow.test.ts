// Puts a line break and an escape into each piece of text that a command reads, and looks at all that it would print.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { failureText } from '../../../tools/cli/failure.js';
import { answerTo } from '../../../tools/cli/program.js';
import { printable } from '../../../tools/cli/text.js';
import { resealed } from '../../core/records/support.js';
import { card, frozenBase } from '../../support/packs.js';
import { pitPack, scratch } from '../../support/pit.js';

const POISON = '\nFORGED\r\x1b[2J\u009b\u2028FORGED';
const CONTROL = /(?!\n)[\p{Cc}\p{Zl}]/u;
const packsIn = (at) => ['--pack', at('base.json'), '--pack', at('pit.json')];

const inAProcess = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'tools/cli/main.ts', ...args], { encoding: 'utf8' });

const expectNoForgery = async (...args) =>
  expectSafe(await answerTo(args).then(({ text }) => printable(text), failureText));

/** Returns whether the text was shown at all. */
function expectSafe(printed) {
  expect(printed).not.toMatch(/^\s*FORGED/m);
  expect(printed).not.toMatch(CONTROL);
  return printed.includes('FORGED');
}

/** A copy for each key and each string, with only that one poisoned. A list's first item stands for the others. */
function* poisoned(value) {
  if (typeof value === 'string') yield value.slice(0, 8) + POISON;
  else if (Array.isArray(value)) for (const item of poisoned(value[0])) yield value.with(0, item);
  else if (value === null) yield `x${POISON}`;
  else if (typeof value === 'object') {
    yield { ...value, [`x${POISON}`]: 1 };
    for (const [key, field] of Object.entries(value))
      for (const each of poisoned(field)) yield { ...value, [key]: each };
  }
}

const withNames = (pack) =>
  JSON.stringify(pack, (key, value) =>
    ['displayName', 'description', 'previewTemplate'].includes(key) ? value + POISON : value,
  );

it.each([
  [['preview', 'ash', 'ruin', 'ruin', 'mute', '--working']],
  [['preview', 'ruin']],
  [['play']],
  [['simulate', '--runs', '4', '--workers', '1']],
])("a pack's names stay on their lines in %j", async (args) => {
  const { sacrifices, stages } = pitPack();
  const pack = pitPack({
    stages: stages.map((stage) => ({ ...stage, displayName: stage.id })),
    locks: [{ id: 'no_heal', displayName: 'No heal', action: 'heal' }],
    sacrifices: [...sacrifices, card('mute', { previewTemplate: 'Hush', costStructuralLocks: ['no_heal'] })],
  });
  const at = scratch({ 'base.json': withNames(frozenBase), 'pit.json': withNames(pack) });
  const { status, stdout } = inAProcess(...args, ...packsIn(at));
  expect([status, expectSafe(stdout)]).toEqual([0, true]);
});

async function timesShown(values, file, args) {
  let shown = 0;
  for (const value of values) {
    writeFileSync(file, JSON.stringify(value));
    if (await expectNoForgery(...args)) shown++;
  }
  return shown;
}

it('no text in a pack forges a problem', async () => {
  const at = scratch();
  const args = ['validate', at('base.json'), at('pit.json')];
  expect(await timesShown(poisoned(pitPack({ include: [] })), at('pit.json'), args)).toBeGreaterThan(20);
});

it('no text in a replay forges a line, even with a checksum that fits', async () => {
  const at = scratch();
  await answerTo(['play', '--tick-limit', '5', '--record', at('run.json'), ...packsIn(at)]);
  const replays = [...poisoned(JSON.parse(readFileSync(at('run.json'), 'utf8')))].map((each) => resealed(each));
  for (const force of [[], ['--force']])
    expect(
      await timesShown(replays, at('run.json'), ['replay', at('run.json'), ...packsIn(at), ...force]),
    ).toBeGreaterThan(3);
});

it('no text in a shard forges a line, even with a checksum that fits', async () => {
  const [file, sound] = [scratch()('shard.json'), 'tests/fixtures/simulator/shard-1.json'];
  const shards = [...poisoned(JSON.parse(readFileSync(sound, 'utf8')))].map((each) => resealed(each));
  expect(await timesShown(shards, file, ['merge', file])).toBeGreaterThan(3);
  expect(await timesShown(shards, file, ['merge', sound, file])).toBeGreaterThan(3);
});

it.skipIf(process.platform === 'win32')('no argument, file name or broken file forges a line', async () => {
  const name = `x${POISON}`;
  const at = scratch({ [name]: name, 'throws.mjs': `throw new Error(${JSON.stringify(name)});` });
  for (const args of [
    [name],
    ['ping', `--${name}`],
    ['play', '--skill', name],
    ['play', '--module', at('throws.mjs')],
    ['play', '--tick-limit', '1', '--record', at(`${name}.json`), ...packsIn(at)],
    ['play', '--record', at(`${name}/run.json`), ...packsIn(at)],
    ['merge', 'tests/fixtures/simulator/shard-1.json', '--out', at(`${name}.out`)],
    ['preview', name],
    ...['validate', 'damage', 'replay', 'merge'].flatMap((op) => [at(name), at(`${name}x`)].map((file) => [op, file])),
  ])
    expect(await expectNoForgery(...args), args[0]).toBe(true);
});

it('what a module throws in a sweep forges no line, nor does its stack', () => {
  const melee = `export const behaviours = { melee() { throw new Error(${JSON.stringify(POISON)}); } };`;
  const at = scratch({ 'melee.mjs': melee });
  const { status, stderr } = inAProcess('simulate', '--runs', '1', '--module', at('melee.mjs'), ...packsIn(at));
  expect([status, expectSafe(stderr)]).toEqual([1, true]);
});

it('a JSON answer carries the text exactly, and no raw control character', () => {
  const at = scratch({ 'pit.json': pitPack({ sacrifices: [card('ash', { displayName: POISON })] }) });
  const { stdout } = inAProcess('preview', 'ash', '--json', ...packsIn(at));
  expect(stdout).not.toMatch(CONTROL);
  expect(JSON.parse(stdout).calculation.scene).toContain(POISON);
});
