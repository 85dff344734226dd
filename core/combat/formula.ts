// The one damage path. Its stages are fixed: whatever is added later feeds one of them.
import { invalidArgument, requireFinite, requireNonNegative } from '../foundation/checks.js';
import { type DamageContext, type DamageResult, rejectedHit, requireContext } from '../foundation/damage.js';
import { ScabbardError } from '../foundation/errors.js';
import { clamp } from '../foundation/maths.js';
import type { CombatBalance, SoftCap } from './balance.js';

/** Where critical hits are rolled: `rng.stream(RNGService.STREAM_COMBAT)`. */
export interface RollProvider {
  /** At least 0 and below 1. */
  randf(): number;
}

const NO_BREAKDOWN: DamageResult['breakdown'] = [];

export function softCap(value: number, { knee, slope }: SoftCap): number {
  return value <= knee ? value : knee + (value - knee) * slope;
}

export function cappedCritRate(rate: number, balance: CombatBalance): number {
  return clamp(rate, 0, balance.caps.critRate);
}

function requireModifiers(modifiers: readonly number[], name: string): readonly number[] {
  if (!Array.isArray(modifiers)) throw invalidArgument(name, 'a list of numbers', modifiers);
  for (let i = 0; i < modifiers.length; i++) {
    if (!Number.isFinite(modifiers[i])) throw invalidArgument(`${name}[${i}]`, 'a finite number', modifiers[i]);
  }
  return modifiers;
}

function summed(modifiers: readonly number[] | undefined, name: string): number {
  if (modifiers === undefined) return 1;
  let sum = 0;
  for (const modifier of requireModifiers(modifiers, name)) sum += modifier;
  return Math.max(0, 1 + sum);
}

/** The product, or the largest number if it would overflow. So a later factor of 0 still gives 0, and not NaN. */
const times = (a: number, b: number) => Math.min(a * b, Number.MAX_VALUE);

function compounded(modifiers: readonly number[] | undefined, name: string): number {
  if (modifiers === undefined) return 1;
  let product = 1;
  for (const modifier of requireModifiers(modifiers, name)) product = times(product, Math.max(0, 1 + modifier));
  return product;
}

function optionalFlag(flag: boolean | undefined, name: string): boolean | undefined {
  if (flag === undefined || typeof flag === 'boolean') return flag;
  throw invalidArgument(name, 'true or false', flag);
}

/** Turns a `DamageContext` into a `DamageResult`. Every hit, estimate and preview goes through it. */
export class DamageFormula<Balance extends CombatBalance = CombatBalance> {
  readonly #balance: Balance;
  readonly #rolls: RollProvider | undefined;

  /** @param rollProvider Without one, only `forceCrit` and `critRoll` can make a hit critical. */
  constructor(balance: Balance, rollProvider?: RollProvider) {
    this.#balance = balance;
    if (rollProvider !== undefined && typeof rollProvider?.randf !== 'function') {
      throw invalidArgument('rollProvider', 'an object with randf(), such as a stream of RNGService', rollProvider);
    }
    this.#rolls = rollProvider;
  }

  get balance(): Balance {
    return this.#balance;
  }

  /** Works out one hit. It changes no target, and draws at most one random number. */
  resolve(context: DamageContext): DamageResult;
  /**
   * @internal For a hit in a fight, where a pack's modifiers can pile up without bound. Those do not throw when they
   * overflow. If nobody will read it, a hit that does not kill gets an empty `breakdown`.
   */
  resolve(context: DamageContext, isRead: boolean | undefined): DamageResult;
  resolve(context: DamageContext, isRead?: boolean): DamageResult {
    requireContext(context);
    const { softCaps, damage } = this.#balance;
    const base = requireNonNegative(context.baseDamage, 'baseDamage');
    const skill = requireNonNegative(context.skillMultiplier ?? 1, 'skillMultiplier');
    const additive = summed(context.additiveModifiers, 'additiveModifiers');
    const more = softCap(compounded(context.moreModifiers, 'moreModifiers'), softCaps.more);
    const conditional = compounded(context.conditionalModifiers, 'conditionalModifiers');
    const critDamage = softCap(requireNonNegative(context.critDamage ?? 1, 'critDamage'), softCaps.critDamage);
    const armourLeft =
      requireFinite(context.targetArmour ?? 0, 'targetArmour') -
      requireFinite(context.armourPenetration ?? 0, 'armourPenetration');
    const armour = damage.armourScale / (damage.armourScale + Math.max(0, armourLeft));
    const vulnerability = requireNonNegative(context.vulnerability ?? 1, 'vulnerability');
    const hp =
      context.targetCurrentHp === undefined ? Infinity : requireFinite(context.targetCurrentHp, 'targetCurrentHp');
    if (hp <= 0) return rejectedHit('dead');

    // Checked ahead of the roll, so that a call that throws has drawn nothing.
    const most = base * skill * additive * more * conditional * Math.max(1, critDamage) * armour * vulnerability;
    if (!Number.isFinite(isRead === undefined ? most : base * skill)) {
      throw new ScabbardError('INVALID_ARGUMENT', "A hit's factors must have a finite product, but they overflow.");
    }

    const isCritical = this.#isCritical(context);
    const critical = isCritical ? critDamage : 1;
    const rawDamage = times(times(times(times(base * skill, additive), more), conditional), critical);
    const finalDamage = times(rawDamage * armour, vulnerability);
    return {
      rawDamage,
      finalDamage,
      isCritical,
      mitigation: rawDamage - finalDamage,
      isLethal: finalDamage >= hp,
      breakdown:
        isRead === false && finalDamage < hp
          ? NO_BREAKDOWN
          : [
              { label: 'base', factor: base },
              { label: 'skill', factor: skill },
              { label: 'additive', factor: additive },
              { label: 'more', factor: more },
              { label: 'conditional', factor: conditional },
              { label: 'critical', factor: critical },
              { label: 'armour', factor: armour },
              { label: 'vulnerability', factor: vulnerability },
            ],
    };
  }

  #isCritical(context: DamageContext): boolean {
    const rate = cappedCritRate(requireFinite(context.critRate ?? 0, 'critRate'), this.#balance);
    const roll = context.critRoll === undefined ? undefined : requireFinite(context.critRoll, 'critRoll');
    const forced = optionalFlag(context.forceCrit, 'forceCrit');
    if (optionalFlag(context.critAllowed, 'critAllowed') === false) return false;
    if (forced !== undefined) return forced;
    if (roll !== undefined) return roll < rate;
    return rate > 0 && this.#rolls !== undefined && this.#rolls.randf() < rate;
  }
}
