// A bot's run of descentPack 1.0.0. A failure here is a fault in the code or the pack: never record the files again.
import { createRun, parseReplay, Recorder, ReplayPlayer, verifyReplay } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { expect, onTestFinished, test } from 'vitest';
import { giveCommands, positionOf } from '../../support/corpus.js';
import { codesOf, fixture, newFolder } from './support.js';

const replay = parseReplay(fixture('descent-1.0.0-replay.json'));
const END = { ticks: 12_000, hash: 'be61081d80c843ce' };
const SAVED_TICK = 4050;

async function open(packs = [basePack, tallowPack, descentPack]) {
  const run = await createRun({ packs });
  onTestFinished(() => run.dispose());
  return run;
}

async function resume(text, packs?) {
  const [run, folder] = [await open(packs), newFolder()];
  const recorder = new Recorder(run);
  folder.put(text);
  const slot = folder.slot(run);
  const loaded = await slot.load();
  const resumed = slot.resume(run, recorder);
  expect(resumed).toEqual({ ok: true, notices: [] });
  return { run, recorder, loaded };
}

test('the replay plays to its hash', async () => {
  const verification = verifyReplay(replay, await open());
  expect(verification).toMatchObject({ verdict: 'verified', differences: [], isUnassisted: true, ...END });
});

test('the save goes on from its very tick, and ends in the same replay', async () => {
  const { run, recorder, loaded } = await resume(fixture('descent-1.0.0-save.json'));
  expect(loaded).toMatchObject({ notices: [], profile: { wins: 3 } });
  expect([run.tick, run.stage.id, run.route.id, run.rank.id]).toEqual([SAVED_TICK, 'kennels', 'traps', 'nightfall']);

  const watched = await open();
  const player = new ReplayPlayer(replay, watched);
  player.seek(SAVED_TICK);
  expect(positionOf(run)).toEqual(positionOf(watched));

  const commands = [];
  watched.on('dispatched', ({ command }) => commands.push(command));
  while (!player.isFinished) player.step();
  giveCommands(run, commands);
  expect(recorder.replay()).toMatchObject({ ...END, head: replay.head });
});

test('without the pack, the save starts its stage again, with no route or rank', async () => {
  const { run, loaded } = await resume(fixture('descent-1.0.0-save.json'), [basePack, tallowPack]);
  expect(new Set(codesOf(loaded))).toEqual(new Set(['packs_changed', 'left_out', 'stage_restarted']));
  expect([run.stage.id, run.route, run.rank]).toEqual(['kennels', undefined, undefined]);
  expect(run.step().ok).toBe(true);
});

test('without the pack, a save from any altar leads on to the next stage', async () => {
  const watched = await open();
  const player = new ReplayPlayer(replay, watched);
  const altarTicks = new Set(replay.commands.map(({ tick }) => tick));
  expect(altarTicks.size).toBe(5);
  for (const tick of altarTicks) {
    player.seek(tick);
    const folder = newFolder();
    await folder.slot(watched).save({ run: watched });
    const { run } = await resume(folder.text(), [basePack, tallowPack]);
    expect([run.phase, run.stage.id, run.doors]).toEqual(['sacrifice', watched.stage.id, []]);
    giveCommands(run, [{ type: 'confirm_sacrifice', cardId: run.offeredSacrifices[0].id }, { type: 'step' }]);
    expect(run.tick).toBe(tick + 1);
  }
});
