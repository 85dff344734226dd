import { expect, test } from 'vitest';
import { ArenaHorde } from '../../../tools/bench/arena/arena-horde.js';
import { CONTENDERS } from '../../../tools/bench/horde/contenders.js';
import { Horde } from '../../../tools/bench/horde/horde.js';
import { countInWalls, meanNearestDistance, race } from '../../../tools/bench/horde/race.js';

test('a peer that plays only the opening is not ticked after it, and one that sits out has no row', async () => {
  const ticked = [];
  const fight = { tick: (tick) => ticked.push(tick), dispose() {} };
  const peers = [3, 0].map((ticks) => ({ id: 'peer', mostTicks: () => ticks, start: async () => fight }));
  const results = await race(new Horde(20, 'crowd'), [CONTENDERS[0], ...peers], 30);
  expect(ticked).toEqual([0, 1, 2]);
  expect(results.map(({ ticks, hits }) => [ticks, typeof hits])).toEqual([
    [30, 'number'],
    [3, 'undefined'],
  ]);
});

test('the checks see a close pair, and a body in a wall or beyond it', () => {
  expect(meanNearestDistance(Float64Array.of(0, 0, 1, 100, 3, 4))).toBeCloseTo((5 + 5 + Math.hypot(2, 96)) / 3);
  expect(countInWalls(new Horde(60, 'crowd'), Float64Array.of(100, 100, 40, 100, 38, 100, -50, 100))).toBe(2);
});

test("the Arena's horde fights, and its dead are replaced", async () => {
  const arena = await ArenaHorde.start(30);
  arena.run.liveEnemies[0].die();
  for (let tick = 0; tick < 120; tick++) arena.tick(tick);
  expect(arena.counts.hits).toBeGreaterThan(20);
  expect([arena.counts.deaths, arena.run.liveEnemies.length]).toEqual([1, 30]);
  arena.dispose();
});
