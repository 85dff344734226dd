import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUDGET_MS, hasFailed, largestCrowd, TRIAL } from '../../examples/profiler/search.js';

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
