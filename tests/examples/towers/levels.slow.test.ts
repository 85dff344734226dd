import { expect, it } from 'vitest';
import { levels } from '../../../examples/towers/data/index.js';
import { PLAYERS, play } from './players.js';

/** Who has won, over up to this many seeds. It stops once it has seen all of `sought`. */
async function winnersOf(temper, level, seeds, sought = ['ai', 'player']) {
  const winners = new Set();
  for (let seed = 1; seed <= seeds && !sought.every((side) => winners.has(side)); seed++) {
    winners.add((await play(level, temper, seed)).winner);
  }
  return winners;
}

it.each(levels)('$name is lost by idling, and can be won', async (level) => {
  expect((await play(level, PLAYERS.idle, 1)).winner).toBe('ai');
  expect(await winnersOf(PLAYERS.sharp, level, 12, ['player'])).toContain('player');
});

it('a casual player wins the first level, sometimes the second, and not the third', async () => {
  expect(await winnersOf(PLAYERS.casual, levels[0], 2)).toEqual(new Set(['player']));
  expect(await winnersOf(PLAYERS.casual, levels[1], 12)).toEqual(new Set(['player', 'ai']));
  expect(await winnersOf(PLAYERS.casual, levels[2], 2)).toEqual(new Set(['ai']));
});
