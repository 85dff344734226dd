// Fits a run's stats to changed packs. What cards cost and gave is part of the body by now, and stays.
import type { ContentKind } from '../content/pack-schema.js';
import type { Registry } from '../content/registry.js';
import type { DamageTally } from '../rules/tally.js';
import { STRUCTURAL_STATS } from '../rules/balance.js';
import type { RunStateSnapshot } from '../rules/run-state-snapshot.js';
import type { Notify } from './save-notice.js';

const NOUNS = {
  sacrifices: 'card',
  locks: 'lock',
  taxes: 'tax',
  loadouts: 'loadout',
  stages: 'stage',
  routes: 'route',
  ranks: 'rank',
  statuses: 'status',
} as const;

/** What an id is called today, if it is still there. */
export type Follow = (kind: keyof typeof NOUNS, id: string) => string | undefined;

/** Gives notice of each change once. */
export function followerOf(registry: Registry, notify: Notify): Follow {
  const told = new Set<string>();
  return (kind, id) => {
    const today = registry.resolveAlias(kind, id);
    const subject = `The ${NOUNS[kind]} "${id}"`;
    if (today === id || told.has(subject)) return today;
    told.add(subject);
    if (today) notify({ code: 'renamed', id, message: `${subject} is now "${today}".` });
    else notify({ code: 'left_out', id, message: `${subject} is no longer in the packs, and was left out.` });
    return today;
  };
}

export function adaptState(saved: RunStateSnapshot, registry: Registry, follow: Follow, notify: Notify) {
  const { floors, caps } = registry.balance;
  const state = { ...saved };
  const adjusted = (message: string) => notify({ code: 'adjusted', message });

  const cards = saved.sacrificeHistory.flatMap((id) => registry.sacrifices.get(follow('sacrifices', id) ?? '') ?? []);
  state.sacrificeHistory = cards.map(({ id }) => id);
  state.heldTags = cards.flatMap(({ tags }) => [...new Set(tags)]);
  state.usedGroups = cards.flatMap(({ exclusiveGroup }) => exclusiveGroup ?? []);
  state.bannedCards = cards.flatMap(({ bannedWith }) => [...new Set(bannedWith)]);

  const restraints = (kind: 'locks' | 'taxes', ids: readonly string[]) => {
    const kept = [...new Set(ids.flatMap((id) => follow(kind, id) ?? []))];
    for (const id of kept.splice(caps[kind]))
      adjusted(`The ${NOUNS[kind]} "${id}" is over the new limit, and was removed.`);
    return kept;
  };
  state.structuralLocks = restraints('locks', saved.structuralLocks);
  state.actionTaxes = restraints('taxes', saved.actionTaxes);

  for (const stat of STRUCTURAL_STATS.filter((each) => state[each] < floors[each])) {
    state[stat] = floors[stat];
    adjusted(`${stat} was raised to its new floor of ${floors[stat]}.`);
  }
  if (state.imbalance > caps.imbalance) {
    state.imbalance = caps.imbalance;
    adjusted(`imbalance was lowered to its new cap of ${caps.imbalance}.`);
  }
  return state;
}

const CAUSES: readonly ContentKind[] = ['sacrifices', 'attacks', 'projectiles', 'statuses'];

/** A tally is history, so a cause that is gone keeps its row. */
export function adaptTally(tally: DamageTally, registry: Registry): DamageTally {
  const today = (cause: string) => {
    const ids = CAUSES.flatMap((kind) => registry.resolveAlias(kind, cause) ?? []);
    return ids.includes(cause) ? cause : (ids[0] ?? cause);
  };
  const renamed = (rows: DamageTally['dealt']) => {
    const totals = new Map<string, number>();
    for (const row of rows) totals.set(today(row.cause), (totals.get(today(row.cause)) ?? 0) + row.damage);
    return [...totals].map(([cause, damage]) => ({ cause, damage }));
  };
  const { dealt, taken, kills, killedBy } = tally;
  return { dealt: renamed(dealt), taken: renamed(taken), kills, killedBy: killedBy && today(killedBy) };
}
