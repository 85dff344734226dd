import { expect, test } from 'vitest';
import { botMove, LOADOUT, SEED } from './proving-ground.js';
import { newRun } from './support.js';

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
