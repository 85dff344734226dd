// @vitest-environment happy-dom
import { createRun, Recorder } from 'excalibur-scabbard/core';
import { beforeEach, expect, test, vi } from 'vitest';
import { CRYPT, openTallow, settled } from '../support.js';

beforeEach(() => localStorage.clear());

async function finishedRun() {
  const game = await openTallow();
  game.begin();
  game.playUntil(() => game.run.tick >= 700);
  game.run.debugDamage(1000);
  return game;
}

async function replayFile(...mods) {
  const run = await createRun({ packs: [...CRYPT, ...mods] });
  const recorder = new Recorder(run);
  run.startRun(99);
  for (let tick = 0; tick < 90; tick++) run.step({ move: { x: 1, y: 0 } });
  return new File([JSON.stringify(recorder.replay())], 'friend.json');
}

test('a replay pauses, steps both ways and changes speed', async () => {
  const { run, model, actions, frames } = await finishedRun();
  actions.replay.watch(model.shownRun.value.replay);
  actions.replay.changeSpeed(1);
  frames(20);
  expect(run.tick).toBeGreaterThanOrEqual(38);
  actions.replay.togglePlaying();
  const { tick } = run;
  frames(10);
  for (const ticks of [1, 1, -1]) actions.replay.step(ticks);
  expect([run.tick, model.playback.value.tick]).toEqual([tick + 1, tick + 1]);
});

test('seeking to the end reaches the very state that the run ended in, and counts no second run', async () => {
  const { run, model, actions, frames } = await finishedRun();
  const [hash, profile] = [run.snapshotHash(), model.profile.value];
  actions.replay.watch(model.shownRun.value.replay);
  actions.replay.seek(model.playback.value.length - 5);
  frames(20);
  expect([run.snapshotHash(), model.playback.value.isPlaying, model.notices.value]).toEqual([hash, false, []]);
  actions.replay.seek(10);
  frames();
  expect(run.tick).toBe(10);

  actions.menu.back();
  expect([model.screen.value, run.snapshotHash()]).toEqual(['result', hash]);
  expect(model.profile.value).toBe(profile);
});

test("watching someone else's replay leaves the run under way, and its save, as they were", async () => {
  const { run, model, actions, frames, begin } = await openTallow();
  begin();
  frames(50);
  actions.menu.show('title');
  const hash = run.snapshotHash();
  actions.replay.import(await replayFile());
  await vi.waitFor(() => expect(model.screen.value).toBe('replay'));
  frames(100);
  expect([run.state.runSeed, run.tick]).toEqual([99, 90]);
  await settled();
  expect((await openTallow()).run.snapshotHash()).toBe(hash);
  actions.menu.back();
  expect([model.screen.value, run.snapshotHash()]).toEqual(['title', hash]);
});

test('a file that is no replay, or needs other packs, is refused with the reason', async () => {
  const { model, actions } = await openTallow();
  const notice = () => model.notices.value[0]?.text;
  actions.replay.import(new File(['Dear diary'], 'diary.txt'));
  await vi.waitFor(() => expect(notice()).toContain('diary.txt cannot be played'));
  actions.replay.import(await replayFile({ manifest: { id: 'rare_mod', version: '1.0.0' } }));
  await vi.waitFor(() => expect(notice()).toContain('rare_mod'));
  expect(model.screen.value).toBe('title');
});

test('a replay waits at an altar and names the card, also when a door was chosen first', async () => {
  const routes = ['left', 'right'].map((id) => ({ id, displayName: id, stages: ['lair'] }));
  const doors = {
    manifest: { id: 'doors', version: '1.0.0', dependencies: CRYPT.map(({ manifest }) => manifest.id) },
    routes,
  };
  const { run, model, actions, frames, begin, win, playUntil } = await openTallow({ packs: [...CRYPT, doors] });
  begin();
  win();
  // The recording begins again here, since the win was none that a replay could repeat.
  run.restore(run.snapshot());
  run.chooseDoor(run.doors[1]);
  run.confirmSacrifice('mild');
  const end = run.tick + 20;
  playUntil(() => run.tick >= end);
  run.debugDamage(1000);
  actions.replay.watch(model.shownRun.value.replay);
  frames(10);
  expect([run.phase, model.banner.value.over]).toEqual(['sacrifice', 'Taken at the altar']);
});
