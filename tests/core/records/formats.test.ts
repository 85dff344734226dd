import { readdirSync } from 'node:fs';
import { parseReplay, RULES_VERSION, verifyReplay } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { pinnedName, playUntil } from './proving-ground.js';
import { atTick, codesOf, documentedHash, fixture, newFolder, newRun, playedRun } from './support.js';

const fixtures = readdirSync(new URL('../../fixtures/records', import.meta.url));
const filesOf = (kind) => fixtures.filter((name) => name.startsWith(`${kind}-v`));

const versions = Array.from({ length: RULES_VERSION }, (_, i) => i + 1);

test.each(versions)('the pinned run gives the pinned hashes under rules %i (see CONTRIBUTING.md)', async (version) => {
  const [pinned, run] = [parseReplay(fixture(pinnedName(version))), await newRun()];
  expect(verifyReplay(pinned, run)).toMatchObject({ verdict: 'verified', outcome: 'victory', differences: [] });
  expect(run.rulesVersion).toBe(version);
});

test.each(filesOf('save'))('%s opens, and its run can be played to the end', async (name) => {
  const [run, folder] = [await newRun(), newFolder()];
  folder.put(fixture(name));
  const slot = folder.slot(run);
  const loaded = await slot.load();

  expect(codesOf(loaded).filter((code) => code !== 'upgraded')).toEqual([]);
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
