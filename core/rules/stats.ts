// The state keeps raw values. Caps apply here, where a value is used.
import { clamp } from '../foundation/maths.js';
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

export function softCap(value: number, { knee, slope }: { readonly knee: number; readonly slope: number }): number {
  return value <= knee ? value : knee + (value - knee) * slope;
}

export function cappedCritRate(rate: number, balance: BalanceConfig): number {
  return clamp(rate, 0, balance.caps.critRate);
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
