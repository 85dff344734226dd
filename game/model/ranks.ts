// The first rank is always open, and a win at one opens the next.
import type { Rank, Registry } from 'excalibur-scabbard/core';
import type { Profile } from './profile.js';

export function rankAfter({ ranks }: Registry, rank: Rank | undefined): Rank | undefined {
  const all = [...ranks.values()];
  return rank && all[all.indexOf(rank) + 1];
}

/** A victory from before there were ranks counts as a win at the first. */
export function isWon({ ranks }: Registry, { ranksWon, history }: Profile, rank: Rank): boolean {
  const [first] = ranks.values();
  return ranksWon.includes(rank.id) || (rank === first && history.victories > 0);
}

export function openRanks(registry: Registry, profile: Profile): Rank[] {
  return [...registry.ranks.values()].filter((_, i, all) => i === 0 || isWon(registry, profile, all[i - 1]!));
}

/** The wish if it is open, or else the rank that was played last, or else the first. */
export function rankToPlay(registry: Registry, profile: Profile, wish: string | undefined): string | undefined {
  const open = openRanks(registry, profile).map(({ id }) => id);
  return [wish, profile.rankId, ...open].find((id): id is string => typeof id === 'string' && open.includes(id));
}

export function afterWin(profile: Profile, rank: Rank | undefined): Profile {
  return !rank || profile.ranksWon.includes(rank.id)
    ? profile
    : { ...profile, ranksWon: [...profile.ranksWon, rank.id] };
}
