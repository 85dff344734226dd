// The state keeps raw values. Caps apply here, where a value is used.
import { cappedCritRate, softCap } from '../combat/formula.js';
import type { BalanceConfig } from './balance.js';

/** The stats that integrity is computed from. */
export interface StructuralSnapshot {
  readonly maxHp: number;
  readonly maxStamina: number;
  readonly armour: number;
  /** Stamina regained each second. */
  readonly staminaRecovery: number;
  readonly structuralLocks: readonly string[];
  readonly actionTaxes: readonly string[];
}

/** The stats that the player's damage is computed from. */
export interface OffenceSnapshot {
  readonly attack: number;
  readonly additiveSum: number;
  readonly moreProduct: number;
  readonly critRate: number;
  readonly critDamage: number;
  readonly attackSpeed: number;
}

/** Each stat as it counts in a fight. */
export function cappedOffence(raw: OffenceSnapshot, balance: BalanceConfig): OffenceSnapshot {
  return {
    attack: raw.attack,
    additiveSum: raw.additiveSum,
    moreProduct: softCap(raw.moreProduct, balance.softCaps.more),
    critRate: cappedCritRate(raw.critRate, balance),
    critDamage: softCap(raw.critDamage, balance.softCaps.critDamage),
    attackSpeed: softCap(raw.attackSpeed, balance.softCaps.attackSpeed),
  };
}
