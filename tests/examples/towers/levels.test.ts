import { expect, it } from 'vitest';
import { levels } from '../../../examples/towers/data/index.js';
import { PLAYERS, play } from './players.js';

const SEEDS = [1, 2, 3, 4, 5, 6];

async function winsOf(temper, level) {
  let wins = 0;
  for (const seed of SEEDS) wins += Number((await play(level, temper, seed)).winner === 'player');
  return wins;
}

it.each(levels)('$name is lost by idling, and can be won', async (level) => {
  expect((await play(level, PLAYERS.idle, 1)).winner).toBe('ai');
  expect(await winsOf(PLAYERS.sharp, level)).toBeGreaterThan(1);
});

it('each level is harder than the last', async () => {
  const wins = [];
  for (const level of levels) wins.push((await winsOf(PLAYERS.casual, level)) + (await winsOf(PLAYERS.steady, level)));
  expect(wins[0]).toBe(2 * SEEDS.length);
  expect(wins[1]).toBeLessThan(wins[0]);
  expect(wins[2]).toBeLessThan(wins[1]);
});
