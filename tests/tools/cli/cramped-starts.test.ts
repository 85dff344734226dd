import { createRegistry } from 'excalibur-scabbard/core';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { expect, it } from 'vitest';
import { crampedStartsOf } from '../../../tools/cli/cramped-starts.js';
import { frozenBase } from '../../support/packs.js';
import { pitPack } from '../../support/pit.js';

function warningsOf(tiles, { boss = 20, enemy = 8, player = 8 } = {}) {
  const { bosses, enemies } = pitPack();
  const pack = pitPack({
    arenas: [{ id: 'pit', tiles }],
    bosses: [{ ...bosses[0], radius: boss }],
    enemies: [{ ...enemies[0], radius: enemy }],
  });
  const base = { ...frozenBase, player: { ...frozenBase.player, radius: player } };
  return crampedStartsOf([pack], createRegistry([base, pack])).map(({ path, message }) => `${path}: ${message}`);
}

it.each([
  [
    ['#B#', '...', '...', '.P.'],
    {},
    'The boss "warden" (radius 20) does not fit at the B of "pit", so it starts at (48, 48)',
  ],
  [
    ['#B#', '###', '...', '.P.'],
    { boss: 8 },
    'The boss "warden" (radius 8) would be walled off from the player at the B of "pit", so it starts at (48, 80)',
  ],
  [
    ['#P#', '...', '.B.', '...'],
    { player: 20 },
    'The player (radius 20) does not fit at the P of "pit", so it starts at (48, 48)',
  ],
  [
    ['P..', '.B.', '...'],
    { enemy: 50 },
    'The enemy "brawler" (radius 50) fits nowhere in "pit", so its solid body shrinks to radius 48 there',
  ],
])('warns once of %j with %j', (tiles, radii, message) => {
  expect(warningsOf(tiles, radii)).toEqual([`arenas[0]: ${message}`]);
});

it('says nothing of a B beside a wall, or of the bundled packs', () => {
  expect(warningsOf(['B..', '...', '..P'])).toEqual([]);
  expect(crampedStartsOf([basePack, tallowPack], createRegistry([basePack, tallowPack]))).toEqual([]);
});
