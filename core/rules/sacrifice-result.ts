import { hashOf } from '../foundation/hash.js';
import type { Calculation } from './calculation.js';
import type { RunStateView } from './run-state.js';
import { cappedOffence, type OffenceSnapshot, type StructuralSnapshot } from './stats.js';

/** Everything that an altar shows of a state. Each stat is as it counts, after its cap. */
export interface SacrificeStats extends StructuralSnapshot, OffenceSnapshot {
  readonly currentHp: number;
  readonly currentStamina: number;
  readonly imbalance: number;
  readonly integrity: number;
  readonly effectiveHp: number;
  readonly dpsEstimate: number;
  readonly isGuttering: boolean;
}

/** After minus before, for each number; and the locks and taxes that are new. */
export type SacrificeDeltas = Omit<SacrificeStats, 'isGuttering'>;

/** The stats of a state after their caps, as in the `before` and `after` of a `SacrificeResult`. */
export function sacrificeStatsOf(state: RunStateView): SacrificeStats {
  const { currentHp, currentStamina, imbalance, integrity, effectiveHp, dpsEstimate, isGuttering } = state;
  return {
    ...state.structuralSnapshot(),
    ...cappedOffence(state, state.balance),
    currentHp,
    currentStamina,
    imbalance,
    integrity,
    effectiveHp,
    dpsEstimate,
    isGuttering,
  };
}

export function deltasOf(before: SacrificeStats, after: SacrificeStats): SacrificeDeltas {
  const { structuralLocks, actionTaxes, isGuttering: _, ...deltas } = after;
  for (const stat of Object.keys(deltas) as (keyof typeof deltas)[]) deltas[stat] -= before[stat];
  return {
    ...deltas,
    structuralLocks: structuralLocks.filter((id) => !before.structuralLocks.includes(id)),
    actionTaxes: actionTaxes.filter((id) => !before.actionTaxes.includes(id)),
  };
}

/** What a card did, or would do. After a refusal, `after` equals `before`. It serialises with `JSON.stringify`. */
export class SacrificeResult {
  declare readonly ok: boolean;
  declare readonly definitionId: string;
  /** Why the card was refused; empty if it was not. */
  declare readonly failureReason: string;
  declare readonly before: SacrificeStats;
  declare readonly after: SacrificeStats;
  declare readonly deltas: SacrificeDeltas;
  /** What the trade is worth. It multiplies damage only if the card has `rewardGenericMore`. */
  declare readonly gain: number;
  declare readonly costScore: number;
  /** The imbalance that the card asks for. `deltas.imbalance` is less once the cap is reached. */
  declare readonly imbalanceDelta: number;
  /** Floors and caps that the trade meets, and bonuses that it ends, in sentences. */
  declare readonly warnings: readonly string[];
  /** The card's `previewTemplate` with its placeholders filled, or else its `shortText`. */
  declare readonly previewText: string;
  declare readonly calculation: Calculation;

  /** @internal */
  constructor(fields: Omit<SacrificeResult, 'matches'>) {
    Object.assign(this, fields);
  }

  /** Whether two results describe exactly the same trade, as a preview and its application must. */
  matches(other: Omit<SacrificeResult, 'matches'>): boolean {
    return hashOf(this) === hashOf(other ?? null);
  }
}
