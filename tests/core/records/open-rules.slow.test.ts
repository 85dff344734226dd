import { parseReplay, Recorder, verifyReplay } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { newOpenRun, playOpenMove } from './open-rules-pack.js';
import { newFolder, newRun } from './support.js';

const MAGE = { loadoutId: 'mage' };
/** Fields that a snapshot has only while a rule needs them. */
const OPTIONAL =
  'extras stance cooldowns readyAt definition extraHp team isMixed more timeline isStanding speed course';

test.each([1, 6])('a run that is restored through JSON at every tick stays the same, with seed %i', async (seed) => {
  const [whole, ...relay] = [await newOpenRun(), await newOpenRun(), await newOpenRun()];
  const unseen = new Set(OPTIONAL.split(' '));
  const [events, eventsAgain] = [[], []];
  whole.startRun(seed, false, MAGE);
  whole.events.onAny((event) => events.push(event));
  for (const run of relay) run.events.onAny((event) => eventsAgain.push(event));
  let text = JSON.stringify(whole.snapshot());
  for (let turn = 0; whole.phase !== 'result' && turn < 6000; turn++) {
    const resumed = relay[turn % 2];
    resumed.restore(JSON.parse(text));
    events.length = eventsAgain.length = 0;
    for (const run of [resumed, whole]) playOpenMove(run);
    text = JSON.stringify(resumed.snapshot());
    expect(text, `tick ${whole.tick}`).toBe(JSON.stringify(whole.snapshot()));
    expect(eventsAgain).toEqual(events);
    for (const field of unseen) if (text.includes(`"${field}":`)) unseen.delete(field);
  }
  expect([whole.state.runStatus, whole.stage.id, ...unseen]).toEqual(['victory', 'throne']);
});

test('a run that is saved in a fight and resumed ends with one replay, which verifies as assisted', async () => {
  const [first, second, judge] = [await newOpenRun(), await newOpenRun(), await newOpenRun()];
  const [recorder, nextRecorder, folder] = [new Recorder(first), new Recorder(second), newFolder()];
  first.startRun(1, false, MAGE);
  while (first.tick < 450) playOpenMove(first);
  await folder.slot(first).save({ run: first, recorder });
  const slot = folder.slot(second);
  await slot.load();
  expect(slot.resume(second, nextRecorder)).toMatchObject({ ok: true, notices: [] });
  for (const run of [first, second]) while (run.phase !== 'result') playOpenMove(run);
  const replay = parseReplay(JSON.stringify(nextRecorder.replay()));
  expect(replay.start).toBeNull();
  expect(verifyReplay(replay, judge)).toMatchObject({
    verdict: 'verified',
    isUnassisted: false,
    hash: first.snapshotHash(),
  });
});

test('permanent statuses follow their aliases into changed packs, and one that is gone is reported', async () => {
  const before = await newOpenRun();
  const folder = newFolder();
  before.startRun(1, false, MAGE);
  while (before.stage.id !== 'throne') playOpenMove(before);
  const stacks = before.player.statuses.stacksOf('vigour');
  await folder.slot(before).save({ run: before });

  const after = await newOpenRun((content) => {
    content.statuses = content.statuses.filter(({ id }) => id !== 'regrowth');
    Object.assign(content.statuses[0], { id: 'might', add: { maxHp: 1 } });
    content.aliases = { statuses: { vigour: 'might' } };
    content.enemies.find(({ id }) => id === 'witch').statuses = [];
    Object.assign(content.loadouts[0], { statuses: [], heavyAttack: 'spin', resources: {} });
  });
  const slot = folder.slot(after);
  const { notices } = await slot.load();
  const resumed = slot.resume(after);
  expect(resumed.ok).toBe(true);
  expect([...notices, ...resumed.notices].map(({ message }) => message).join()).toContain('"regrowth"');
  expect(after.player.statuses.active.map(({ status }) => status.id)).toEqual(['might']);
  expect(after.player.maxHp).toBe(after.state.maxHp + stacks);
  expect(after.player.currentHp).toBeLessThanOrEqual(after.player.maxHp);
});

test('a replay that applies a status which only the game defined diverges where that is missing', async () => {
  const statuses = [{ id: 'blessed', permanent: true, add: { armour: 5 } }];
  const [run, judge] = [await newRun({ statuses }), await newRun()];
  const recorder = new Recorder(run);
  run.startRun(1);
  run.applyStatus('blessed');
  run.step();
  expect(verifyReplay(recorder.replay(), judge)).toMatchObject({
    verdict: 'diverged',
    message: expect.stringContaining('blessed'),
  });
  expect(verifyReplay(recorder.replay(), run).verdict).toBe('verified');
});
