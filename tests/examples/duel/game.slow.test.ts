import { describe, expect, it } from 'vitest';
import { playGame } from '../../../examples/duel/shell/game.js';
import { carefulBot, idleBot, localCore } from './players.js';

describe('a game of Duel', () => {
  it('is mostly won with care, and mostly lost without', async () => {
    const winsOf = async (bot) => {
      const endings = await Promise.all(Array.from({ length: 20 }, (_, seed) => playGame(localCore(), seed, bot)));
      return endings.filter(({ outcome }) => outcome === 'castle').length;
    };
    expect(await winsOf(carefulBot())).toBeGreaterThanOrEqual(15);
    expect(await winsOf(idleBot)).toBeLessThanOrEqual(7);
  });
});
