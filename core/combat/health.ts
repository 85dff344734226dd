import {
  invalidArgument,
  requireCount,
  requireFinite,
  requireNonNegative,
  requirePositive,
} from '../foundation/checks.js';
import {
  type Damageable,
  type DamageContext,
  type DamageResult,
  rejectedHit,
  requireContext,
} from '../foundation/damage.js';
import { clamp } from '../foundation/maths.js';
import type { DamageFormula } from './formula.js';

/** Where HP is kept. A `RunState` is one. */
export interface HpStore {
  readonly maxHp: number;
  readonly armour: number;
  readonly currentHp: number;
  setCurrentHp(hp: number): void;
}

/** A `Health` has its own `maxHp` and `armour`, or takes them and its HP from a run's `state`. */
export type HealthOptionsWith<State extends HpStore = HpStore> = {
  readonly id: string;
  readonly resolver: Pick<DamageFormula, 'resolve'>;
  /** By damage tag, the share removed: 1 is immune, and below 0 is a weakness. Several tags multiply. */
  readonly resistances?: Readonly<Record<string, number>>;
  /** Invulnerability frames (i-frames) after each hit that did damage. Default: 0. */
  readonly invulnerabilityTicks?: number;
} & (
  | { readonly maxHp: number; readonly armour?: number; readonly state?: undefined }
  | { readonly state: State; readonly maxHp?: undefined; readonly armour?: undefined }
);

/** @internal */
export type Resistances = ReadonlyMap<string, number>;

/** @internal */
export function resistancesOf(shares: Readonly<Record<string, number>> = {}): Resistances {
  const resistances = new Map(Object.entries(shares));
  for (const [tag, share] of resistances) {
    if (!Number.isFinite(share) || share > 1) throw invalidArgument(`resistances.${tag}`, 'at most 1', share);
  }
  return resistances;
}

const NO_FACTORS: readonly number[] = [];

/**
 * What each resisted tag of a hit multiplies it by. It goes by the hit's few tags, since a target can resist thousands.
 * They are sorted, because the order of a product moves its last digit, and the order of tags must not.
 */
function resistanceFactors(vitals: Vitals, tags: DamageContext['tags']): readonly number[] {
  if (tags === undefined) return NO_FACTORS;
  if (!Array.isArray(tags)) throw invalidArgument('tags', 'a list', tags);
  let resisted: Map<string, number> | undefined;
  for (const tag of tags) {
    const share = vitals.resistanceTo(tag);
    if (share !== 0) (resisted ??= new Map()).set(tag, 1 - share);
  }
  return resisted ? [...resisted.keys()].sort().map((tag) => resisted.get(tag)!) : NO_FACTORS;
}

const times = (product: number, factor: number) => product * factor;

/** @internal The numbers that a `Health` works on. A unit keeps them in its columns. */
export interface Vitals extends HpStore {
  readonly actorId: string;
  readonly resolver: HealthOptionsWith['resolver'];
  invulnerableTicks: number;
  /** Invulnerable for another reason than its ticks. */
  readonly isShielded?: boolean;
  readonly wholeDamage?: boolean;
  barrier?: number;
  resistanceTo(tag: string): number;
}

/** To the nearest whole number, and to at least 1 if it is any damage at all. It feeds the last stage. */
function rounded(result: DamageResult, toKill: number): DamageResult {
  const { rawDamage, finalDamage: exact, breakdown } = result;
  if (Number.isInteger(exact)) return result;
  const finalDamage = Math.max(1, Math.round(exact));
  const rounding = finalDamage / exact;
  return {
    ...result,
    finalDamage,
    mitigation: rawDamage - finalDamage,
    isLethal: finalDamage >= toKill,
    breakdown: breakdown.map((each) =>
      each.label === 'vulnerability' ? { ...each, factor: each.factor * rounding } : each,
    ),
    details: { rounding },
  };
}

/** For a `Health` that belongs to no unit. */
class OwnVitals implements Vitals {
  readonly actorId: string;
  readonly resolver: HealthOptionsWith['resolver'];
  invulnerableTicks = 0;
  readonly #resistances: Resistances;
  readonly #state: HpStore | undefined;
  readonly #maxHp: number = 0;
  readonly #armour: number = 0;
  #hp = 0;

  constructor({ id, resolver, resistances, state, maxHp, armour = 0 }: HealthOptionsWith) {
    if (typeof id !== 'string' || id === '') throw invalidArgument("A Health's id", 'some text', id);
    if (typeof resolver?.resolve !== 'function') throw invalidArgument('resolver', 'a CombatResolver', resolver);
    this.actorId = id;
    this.resolver = resolver;
    this.#resistances = resistancesOf(resistances);
    this.#state = state;
    if (state) return;
    this.#hp = this.#maxHp = requirePositive(maxHp, 'maxHp');
    this.#armour = requireNonNegative(armour, 'armour');
  }

  get maxHp(): number {
    return this.#state?.maxHp ?? this.#maxHp;
  }

  get armour(): number {
    return this.#state?.armour ?? this.#armour;
  }

  get currentHp(): number {
    return this.#state?.currentHp ?? this.#hp;
  }

  setCurrentHp(hp: number): void {
    if (this.#state) this.#state.setCurrentHp(hp);
    else this.#hp = clamp(requireFinite(hp, 'The HP'), 0, this.#maxHp);
  }

  resistanceTo(tag: string): number {
    return this.#resistances.get(tag) ?? 0;
  }
}

/** A minimal `Damageable`: HP, armour, resistances and invulnerability frames (i-frames). */
export class Health implements Damageable {
  readonly #vitals: Vitals;
  /** A unit's are given by the hit path, after the hit's triggers. */
  readonly #invulnerabilityTicks: number;

  constructor(options: HealthOptionsWith);
  /** @internal */
  constructor(options: undefined, vitals: Vitals);
  constructor(options: HealthOptionsWith | undefined, vitals: Vitals = new OwnVitals(options!)) {
    this.#vitals = vitals;
    this.#invulnerabilityTicks = requireCount(options?.invulnerabilityTicks ?? 0, 'invulnerabilityTicks');
  }

  get actorId(): string {
    return this.#vitals.actorId;
  }

  get armour(): number {
    return this.#vitals.armour;
  }

  get currentHp(): number {
    return this.#vitals.currentHp;
  }

  get maxHp(): number {
    return this.#vitals.maxHp;
  }

  get isAlive(): boolean {
    return this.currentHp > 0;
  }

  get isInvulnerable(): boolean {
    return this.#vitals.invulnerableTicks > 0 || this.#vitals.isShielded === true;
  }

  /** How many more calls of `tick` the invulnerability lasts. */
  get invulnerableTicks(): number {
    return this.#vitals.invulnerableTicks;
  }

  /** A hit on the dead or invulnerable does nothing, draws no random number, and says why in `rejected`. */
  receiveDamage(context: DamageContext): DamageResult;
  /** @internal */
  receiveDamage(context: DamageContext, isRead: boolean): DamageResult;
  receiveDamage(context: DamageContext, isRead?: boolean): DamageResult {
    const vitals = this.#vitals;
    const { currentHp: hp, barrier = 0 } = vitals;
    if (!(hp > 0)) return rejectedHit('dead');
    if (this.isInvulnerable) return rejectedHit('invulnerable');
    requireContext(context);
    const factors = resistanceFactors(vitals, context.tags);
    const exact = vitals.resolver.resolve(this.#againstThis(context, hp + barrier, factors), isRead);
    const result = vitals.wholeDamage ? rounded(exact, hp + barrier) : exact;
    const barrierLost = Math.min(barrier, result.finalDamage);
    const through = result.finalDamage - barrierLost;
    if (barrierLost > 0) vitals.barrier = barrier - barrierLost;
    if (result.finalDamage > 0) {
      vitals.setCurrentHp(result.isLethal && barrier > 0 ? 0 : hp - through);
      vitals.invulnerableTicks = this.#invulnerabilityTicks;
    }
    // In place, because a copy costs as much as the rest of the hit.
    const told: { -readonly [Field in keyof DamageResult]: DamageResult[Field] } = Object.isExtensible(result)
      ? result
      : { ...result };
    told.hpLost = Math.min(hp, through);
    if (barrierLost > 0) told.barrierLost = barrierLost;
    const resistances = factors.reduce(times, 1);
    if (resistances !== 1) told.details = Object.assign({ resistances }, told.details);
    return told;
  }

  /** Heals, and returns the HP gained. It does nothing if dead: use `setCurrentHp` to revive. */
  heal(amount: number): number {
    const gained = Math.min(requireNonNegative(amount, 'The healing'), this.maxHp - this.currentHp || 0);
    if (!this.isAlive) return 0;
    this.#vitals.setCurrentHp(this.currentHp + amount);
    return gained;
  }

  /** Keeps the value between 0 and `maxHp`. */
  setCurrentHp(hp: number): void {
    this.#vitals.setCurrentHp(hp);
  }

  /** Gives i-frames for exactly this many ticks from now, replacing any that remain. */
  setInvulnerable(ticks: number): void {
    this.#vitals.invulnerableTicks = requireCount(ticks, 'The ticks of invulnerability');
  }

  /** Counts invulnerability down. Call it once a tick. */
  tick(): void {
    if (this.#vitals.invulnerableTicks > 0) this.#vitals.invulnerableTicks--;
  }

  /** Field by field, because a spread that adds keys costs ten times the rest of the hit. */
  #againstThis(context: DamageContext, toKill: number, resistances: readonly number[]): DamageContext {
    return {
      baseDamage: context.baseDamage,
      skillMultiplier: context.skillMultiplier,
      additiveModifiers: context.additiveModifiers,
      moreModifiers: context.moreModifiers,
      conditionalModifiers: context.conditionalModifiers,
      critAllowed: context.critAllowed,
      forceCrit: context.forceCrit,
      critRoll: context.critRoll,
      critRate: context.critRate,
      critDamage: context.critDamage,
      armourPenetration: context.armourPenetration,
      sourceId: context.sourceId,
      tags: context.tags,
      metadata: context.metadata,
      targetId: this.#vitals.actorId,
      targetArmour: this.armour,
      targetCurrentHp: toKill === Infinity ? undefined : toKill,
      vulnerability: resistances.reduce(times, requireNonNegative(context.vulnerability ?? 1, 'vulnerability')),
    } satisfies Record<keyof DamageContext, unknown>;
  }
}
