import { createRegistry } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { expect, test } from 'vitest';
import { newProfile, PROFILE_FORMAT } from '../../../game/model/profile.js';
import { afterWin, openRanks, rankToPlay } from '../../../game/model/ranks.js';

const registry = createRegistry([basePack, tallowPack, descentPack]);
const ranks = [...registry.ranks.values()];

test('each win opens one more rank, and a second win at the same rank opens none', () => {
  let profile = newProfile();
  for (const [i, rank] of ranks.entries()) {
    expect(openRanks(registry, profile)).toEqual(ranks.slice(0, i + 1));
    profile = afterWin(profile, rank);
    expect(afterWin(profile, rank)).toBe(profile);
  }
});

test('victories in a profile from before ranks open the second', () => {
  const profile = PROFILE_FORMAT.parse({ history: { runs: 9, victories: 4 } });
  expect(openRanks(registry, profile)).toEqual(ranks.slice(0, 2));
});

test('a rank that is shut or gone gives way to the last one played, and then to the first', () => {
  const profile = { ...newProfile(), ranksWon: ['dusk'], rankId: 'nightfall' };
  expect(rankToPlay(registry, profile, 'dusk')).toBe('dusk');
  expect(rankToPlay(registry, profile, 'no_dawn')).toBe('nightfall');
  expect(rankToPlay(registry, { ...profile, rankId: 'from_a_mod' }, undefined)).toBe('dusk');
});
