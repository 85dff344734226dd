// What a trade is worth: the formulas alone, with no state changed.
import { clamp, pow } from '../foundation/maths.js';
import type { BalanceConfig } from './balance.js';
import { IntegrityService } from './integrity-service.js';
import type { RunStateView } from './run-state.js';
import type { Sacrifice } from './sacrifice.js';
import type { StructuralSnapshot } from './stats.js';

export interface Terms {
  /** g, for the card's strength. */
  readonly strengthGain: number;
  readonly quality: number;
  readonly gain: number;
  readonly costScore: number;
  readonly imbalanceDelta: number;
}

function qualityOf(card: Sacrifice, state: RunStateView, { quality }: BalanceConfig): number {
  const timesHeld = [...new Set(card.tags)].map((tag) => state.tagCount(tag));
  const shared = timesHeld.filter((times) => times > 0).length;
  const repeats = timesHeld.reduce((sum, times) => sum + Math.max(0, times - quality.freeRepeats), 0);
  return clamp(1 + quality.heldTagBonus * shared - quality.repeatPenalty * repeats, quality.min, quality.max);
}

function costScoreOf(before: StructuralSnapshot, after: StructuralSnapshot, balance: BalanceConfig): number {
  const was = IntegrityService.componentsOf(before, balance);
  const is = IntegrityService.componentsOf(after, balance);
  const drop = (component: keyof typeof was) => Math.max(0, was[component] - is[component]);
  const { maxHp, maxStamina, armour, staminaRecovery } = balance.costScore;
  return maxHp * drop('h') + maxStamina * drop('s') + armour * drop('a') + staminaRecovery * drop('r');
}

/** @param paid The state once the cost is paid, and before the card is recorded. */
export function termsOf(
  card: Sacrifice,
  before: StructuralSnapshot,
  paid: RunStateView,
  balance: BalanceConfig,
): Terms {
  const { byStrength, base, scale, exponent } = balance.gain;
  const strengthGain = byStrength[card.strength - 1]!;
  const quality = qualityOf(card, paid, balance);
  const costScore = costScoreOf(before, paid, balance);
  const imbalanceRate = balance.imbalance.base + balance.imbalance.perStrength * card.strength;
  return {
    strengthGain,
    quality,
    gain: strengthGain * (base + scale * pow(1 - paid.integrity, exponent)) * quality,
    costScore,
    imbalanceDelta: card.imbalanceFlat > 0 ? card.imbalanceFlat : costScore * imbalanceRate,
  };
}
