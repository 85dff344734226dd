// How a unit stands toward hits and time: its guard, a stagger, hit-stop of its own, and the speed of its clocks.
import * as v from 'valibot';
import { wrapAngle } from '../foundation/maths.js';
import { type Checked, fields, flag, integer, number, ticks } from '../foundation/options.js';
import type { Guard } from './combatant.js';

/** Options for blocking. A guard blocks hits from the direction that its owner faces. */
export interface GuardOptions {
  /** Radians of the front that are covered. Default: π, the whole front half. */
  readonly arc?: number;
  /** The share of damage that gets through (chip damage). Default: 0. */
  readonly damageMultiplier?: number;
  /**
   * The parry window: a hit this soon after raising the guard does nothing, and its attack is cancelled. Default: 0.
   */
  readonly parryTicks?: number;
  /** How long a parried attacker is staggered. Default: 0. */
  readonly parryStaggerTicks?: number;
  /** Reflects a parried projectile. Default: false. */
  readonly reflects?: boolean;
}

/** @internal */
export const guardOptions = fields({
  arc: v.optional(number(0, 7), Math.PI),
  damageMultiplier: v.optional(number(0, 1), 0),
  parryTicks: v.optional(ticks(), 0),
  parryStaggerTicks: v.optional(ticks(), 0),
  reflects: v.optional(flag, false),
});

/**
 * @internal How a guard meets a hit, if it covers the bearing that the hit comes from.
 * @param age The ticks that it has been up, counting this one.
 */
export function meetHit(
  { arc, damageMultiplier, parryTicks = 0 }: { arc: number; damageMultiplier: number; parryTicks?: number },
  facing: number,
  bearing: number,
  age = Infinity,
): Guard | undefined {
  if (!(Math.abs(wrapAngle(bearing - facing)) <= arc / 2)) return undefined;
  return age <= parryTicks ? { parried: true } : { parried: false, damageMultiplier };
}

/** @internal */
export const timeScaleRange = number(0, 100);

/** @internal */
export const savedStance = fields({
  guard: v.nullable(guardOptions),
  guardAge: integer(),
  staggerTicks: integer(),
  frozenTicks: integer(),
  timeScale: timeScaleRange,
  owed: number(0, 1),
});

/** @internal Most of a horde never needs one. */
export class Stance {
  guard: Checked<typeof guardOptions> | undefined;
  /** Whole ticks that the guard has been up. */
  guardAge = 0;
  staggerTicks = 0;
  frozenTicks = 0;
  timeScale = 1;
  /** The part of a tick that its clocks have yet to count. */
  #owed = 0;
  // What this tick's hits have asked for. It counts from the next tick.
  #comingStagger = 0;
  #comingFreeze = 0;

  get isStaggered(): boolean {
    return this.staggerTicks + this.#comingStagger > 0;
  }

  /** During a tick, whether hit stop will hold it in the next. */
  get staysFrozen(): boolean {
    return this.frozenTicks > 1 || this.#comingFreeze > 0;
  }

  get isPlain(): boolean {
    return (
      !this.guard &&
      !this.isStaggered &&
      this.frozenTicks + this.#comingFreeze + this.#owed === 0 &&
      this.timeScale === 1
    );
  }

  stagger(ticks: number): void {
    this.#comingStagger = Math.max(this.#comingStagger, ticks);
  }

  freeze(ticks: number): void {
    this.#comingFreeze = Math.max(this.#comingFreeze, ticks);
  }

  /** A tick of the fight is over. Returns how many of the unit's own ticks that makes. */
  tick(): number {
    if (this.frozenTicks > 0) this.frozenTicks--;
    else this.#owed += this.timeScale;
    const own = Math.floor(this.#owed);
    this.#owed -= own;
    this.guardAge = this.guard ? this.guardAge + own : 0;
    this.staggerTicks = Math.max(this.staggerTicks - own, this.#comingStagger);
    this.frozenTicks = Math.max(this.frozenTicks, this.#comingFreeze);
    this.#comingStagger = this.#comingFreeze = 0;
    return own;
  }

  snapshot(): Checked<typeof savedStance> | undefined {
    if (this.isPlain) return undefined;
    const { guard, guardAge, staggerTicks, frozenTicks, timeScale } = this;
    return { guard: guard ? { ...guard } : null, guardAge, staggerTicks, frozenTicks, timeScale, owed: this.#owed };
  }

  restore({ guard, owed, ...counts }: Checked<typeof savedStance>): this {
    this.#owed = owed;
    return Object.assign(this, counts, { guard: guard ?? undefined });
  }
}
