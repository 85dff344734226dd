import { expect, test } from 'vitest';
import { botInput, botMove, LOADOUT, playUntil, SEED } from './proving-ground.js';
import { atTick, newRun, playedRun, viaJson } from './support.js';

test('a run that is restored through JSON at every tick stays the same as one that never stops', async () => {
  const [whole, ...relay] = [await newRun(), await newRun(), await newRun()];
  whole.startRun(SEED, false, LOADOUT);
  let text = JSON.stringify(whole.snapshot());
  let [mostEnemies, mostProjectiles] = [0, 0];
  for (let turn = 0; whole.phase !== 'result'; turn++) {
    // Two runs take turns, so that neither can lean on what it did a tick ago.
    const resumed = relay[turn % 2];
    resumed.restore(JSON.parse(text));
    for (const run of [resumed, whole]) {
      if (run.stage.id === 'crypt') run.beginBoss();
      else botMove(run);
    }
    text = JSON.stringify(resumed.snapshot());
    expect(text, `tick ${whole.tick}`).toBe(JSON.stringify(whole.snapshot()));
    mostEnemies = Math.max(mostEnemies, whole.liveEnemies.length);
    mostProjectiles = Math.max(mostProjectiles, whole.encounter.projectiles.length);
  }
  expect(whole.state.runStatus).toBe('victory');
  expect(mostEnemies).toBeGreaterThanOrEqual(20);
  expect(mostProjectiles).toBeGreaterThanOrEqual(8);
});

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
