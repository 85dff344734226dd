import { requireFinite } from '../foundation/checks.js';
import { clamp } from '../foundation/maths.js';
import { type BalanceConfig, STRUCTURAL_STATS } from './balance.js';
import type { StructuralSnapshot } from './stats.js';

/** What is left of each part of the body, from 0 to 1. */
export interface IntegrityComponents {
  /** Maximum HP. */
  readonly h: number;
  /** Maximum stamina. */
  readonly s: number;
  /** Armour. */
  readonly a: number;
  /** Stamina recovery. */
  readonly r: number;
  /** Freedom from locks and taxes. */
  readonly f: number;
}

/** How much of the body is left. It ignores current HP and stamina, so healing never undoes a sacrifice. */
export class IntegrityService {
  private constructor() {}

  static componentsOf(structural: StructuralSnapshot, balance: BalanceConfig): IntegrityComponents {
    for (const stat of STRUCTURAL_STATS) requireFinite(structural[stat], stat);
    const { start, damage, integrity } = balance;
    const restraint =
      integrity.lockPenalty * structural.structuralLocks.length + integrity.taxPenalty * structural.actionTaxes.length;
    return {
      h: clamp(structural.maxHp / start.maxHp, 0, 1),
      s: clamp(structural.maxStamina / start.maxStamina, 0, 1),
      a: clamp((damage.armourScale + structural.armour) / (damage.armourScale + start.armour), 0, 1),
      r: clamp(structural.staminaRecovery / start.staminaRecovery, 0, 1),
      f: clamp(1 - restraint, 0, 1),
    };
  }

  /** The weighted sum of the components, from 0 to 1. */
  static compute(structural: StructuralSnapshot, balance: BalanceConfig): number {
    const { h, s, a, r, f } = IntegrityService.componentsOf(structural, balance);
    const { maxHp, maxStamina, armour, staminaRecovery, freedom } = balance.integrity.weights;
    // The weights add up to 1 only within rounding. Dividing by their sum makes a whole body exactly 1.
    const whole = maxHp + maxStamina + armour + staminaRecovery + freedom;
    return (maxHp * h + maxStamina * s + armour * a + staminaRecovery * r + freedom * f) / whole;
  }
}
