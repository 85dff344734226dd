import { Profiler } from 'excalibur-scabbard/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LOADS } from '../../examples/profiler/loads/index.js';
import { BUDGET_MS, hasFailed, largestCrowd, TRIAL } from '../../examples/profiler/search.js';

async function countsOf(loadId, settings) {
  const profiler = new Profiler({ clock: () => 0 });
  const load = await LOADS[loadId].create({ enemies: 120, projectiles: 60, triggers: 0, ...settings }, profiler);
  for (let tick = 0; tick < 120; tick++) load.step();
  const damage = load.enemies.reduce((sum, { maxHp, currentHp }) => sum + (maxHp - currentHp), 0);
  load.dispose();
  const { ticks, counts } = profiler.report();
  return { ticks, bodies: counts.bodies.last, hits: counts.hits.mean, damage };
}

it('gives both engines the same bodies, and they find the same hits to within a tenth', async () => {
  const [ours, theirs] = [await countsOf('scabbard'), await countsOf('excalibur')];
  for (const side of [ours, theirs]) expect(side).toMatchObject({ ticks: 120, bodies: 180 });
  expect(Math.abs(ours.hits / theirs.hits - 1)).toBeLessThan(0.1);
});

it('loads a whole run as its sliders say', async () => {
  expect(await countsOf('run', { projectiles: 0 })).toEqual({ ticks: 120, bodies: 121, hits: 0, damage: 0 });
  const [plain, triggered] = [await countsOf('run'), await countsOf('run', { triggers: 12 })];
  expect(plain.damage).toBeGreaterThan(0);
  expect(triggered.damage).toBeGreaterThan(1.1 * plain.damage);
});

it('finds a crowd that holds, close to the largest, in a few trials', async () => {
  const property = fc.asyncProperty(fc.nat(30_000), async (capacity) => {
    let trials = 0;
    const found = await largestCrowd(async (enemies) => ++trials > 0 && enemies <= capacity, 25_000);
    const largest = Math.min(capacity, 25_000);
    expect(found).toBeLessThanOrEqual(largest);
    expect(largest - found).toBeLessThanOrEqual(Math.max(50, 0.08 * found));
    expect(trials).toBeLessThanOrEqual(11);
  });
  await fc.assert(property, { seed: 7, examples: [[0], [49], [500], [25_000]] });
});

it('fails a trial when more than a tenth of its ticks are late, drawing included', () => {
  const late = (ticks) => ({ total: Array(ticks).fill(BUDGET_MS - 1), draw: Array(ticks).fill(2) });
  expect([TRIAL.timed / 10, TRIAL.timed / 10 + 1].map((ticks) => hasFailed(late(ticks)))).toEqual([false, true]);
});
