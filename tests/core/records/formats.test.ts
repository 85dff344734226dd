import { readdirSync } from 'node:fs';
import { parseReplay, RULES_VERSION, verifyReplay } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { playUntil } from './proving-ground.js';
import { atTick, codesOf, documentedHash, fixture, newFolder, newRun, playedRun } from './support.js';

const fixtures = readdirSync(new URL('../../fixtures/records', import.meta.url));
const filesOf = (kind) => fixtures.filter((name) => name.startsWith(`${kind}-v`));

test('the pinned run gives the pinned hashes (if the change is meant: raise RULES_VERSION, npm run pin-replay)', async () => {
  const pinned = parseReplay(fixture('pinned.json'));
  expect(verifyReplay(pinned, await newRun())).toMatchObject({ verdict: 'verified', outcome: 'victory' });
});

test.each(filesOf('save'))('%s opens, and its run can be played to the end', async (name) => {
  const [run, folder] = [await newRun(), newFolder()];
  folder.put(fixture(name));
  const slot = folder.slot(run);
  const loaded = await slot.load();

  const isSameRules = JSON.parse(fixture(name)).rulesVersion === RULES_VERSION;
  expect(codesOf(loaded).filter((code) => code !== 'upgraded')).toEqual(
    isSameRules ? [] : ['rules_changed', 'stage_restarted'],
  );
  expect(loaded).toMatchObject({ profile: { wins: 3 }, run: { seed: 7, stageId: 'crypt', loadoutId: 'laden' } });
  expect(slot.resume(run)).toEqual({ ok: true, notices: [] });
  expect(run.state.sacrificeHistory).toHaveLength(5);
  expect(playUntil(run).phase).toBe('result');
});

test.each(filesOf('replay'))('%s opens', (name) => {
  expect(parseReplay(fixture(name))).toMatchObject({ seed: 7, loadoutId: 'laden', outcome: 'victory' });
});

test('every version of each format has a fixture', async () => {
  const { run, recorder } = await playedRun(atTick(1));
  const folder = newFolder();
  await folder.slot(run).save({ run });
  expect(filesOf('save')).toHaveLength(JSON.parse(folder.text()).formatVersion);
  expect(filesOf('replay')).toHaveLength(recorder.replay().formatVersion);
});

test('the checksum and the head can be worked out from the docs alone', () => {
  const { checksum, ...replay } = JSON.parse(fixture('replay-v1.json'));
  const first = documentedHash([replay.seed, replay.loadoutId, replay.start]);
  expect(documentedHash(replay)).toBe(checksum);
  expect(replay.checkpoints.reduce((head, hash, i) => documentedHash([i + 1, head, hash]), first)).toBe(replay.head);
});
