import { expect, test } from 'vitest';
import { botInput, playUntil } from './proving-ground.js';
import { atTick, newRun, playedRun, viaJson } from './support.js';

test('an attack lands on the first tick after a restore', async () => {
  const { run } = await playedRun(atTick(0));
  const resumed = await newRun();
  const [hits, hitsAgain] = [[], []];
  run.events.on('hit_dealt', ({ tick, targetId }) => hits.push({ tick, targetId }));
  resumed.events.on('hit_dealt', ({ tick, targetId }) => hitsAgain.push({ tick, targetId }));
  let before, input;
  while (hits.length === 0) {
    [before, input] = [viaJson(run.snapshot()), botInput(run)];
    run.step(input);
  }
  resumed.restore(before);
  resumed.step(input);
  expect(hitsAgain).toEqual(hits);
});

test('one snapshot can be restored many times, because playing does not change it', async () => {
  const { run } = await playedRun(atTick(150));
  const snapshot = run.snapshot();
  const copy = viaJson(snapshot);
  run.restore(snapshot);
  playUntil(run, () => run.tick >= 250);
  expect(viaJson(snapshot)).toEqual(copy);
});

test.each([
  ['a stat that would overflow a hit', ({ state }) => (state.attack = 1e308)],
  ['a modifier that would', ({ pipeline }) => pipeline.modifiers.push({ key: 'a', ticks: 9, value: 1e308 })],
])('a snapshot with %s is refused', async (_, edit) => {
  const { run } = await playedRun(atTick(1));
  const snapshot = run.snapshot();
  edit(snapshot.now);
  expect(() => run.restore(snapshot)).toThrow(expect.objectContaining({ code: 'INVALID_SNAPSHOT' }));
});

test('the built-in behaviours and states play on, whatever is in their memory', async () => {
  const { run } = await playedRun(atTick(150));
  const snapshot = run.snapshot();
  const { player, fight } = snapshot.now.encounter;
  player.timers = [{ key: 'combo', ticks: 200, value: 0 }];
  for (const { fighter } of [player, ...fight.enemies]) fighter.memory = { blow: 0.5, side: 1e308, strafeTicks: 50 };
  run.restore(snapshot);
  expect(playUntil(run, () => run.tick >= 220).tick).toBe(220);
});
