import {
  invalidArgument,
  requireCount,
  requireFinite,
  requireNonNegative,
  requirePositive,
} from '../foundation/checks.js';
import { clamp } from '../foundation/maths.js';
import type { CombatResolver } from './combat-resolver.js';
import { type DamageContext, type DamageResult, rejectedHit, requireContext } from './damage.js';
import type { Damageable } from './damageable.js';
import type { RunState } from './run-state.js';

/** A `Health` has its own `maxHp` and `armour`, or takes them and its HP from a run's `state`. */
export type HealthOptions = {
  readonly id: string;
  readonly resolver: Pick<CombatResolver, 'resolve'>;
  /** By damage tag, the share removed: 1 is immune, and below 0 is a weakness. Several tags multiply. */
  readonly resistances?: Readonly<Record<string, number>>;
  /** The grace after each hit that did damage. */
  readonly invulnerabilityTicks?: number;
} & (
  | { readonly maxHp: number; readonly armour?: number; readonly state?: undefined }
  | { readonly state: RunState; readonly maxHp?: undefined; readonly armour?: undefined }
);

/** The part of `RunState` that holds HP, for an actor that has no run behind it. */
class Vitals {
  readonly maxHp: number;
  readonly armour: number;
  currentHp = 0;

  constructor(maxHp: number, armour: number) {
    this.maxHp = requirePositive(maxHp, 'maxHp');
    this.armour = requireNonNegative(armour, 'armour');
    this.currentHp = maxHp;
  }

  setCurrentHp(hp: number): void {
    this.currentHp = clamp(requireFinite(hp, 'The HP'), 0, this.maxHp);
  }
}

/** The ready-made `Damageable`: HP, armour, resistances and ticks of invulnerability. */
export class Health implements Damageable {
  readonly #id: string;
  readonly #resolver: HealthOptions['resolver'];
  readonly #vitals: Vitals | RunState;
  readonly #resistances: readonly (readonly [tag: string, share: number])[];
  readonly #graceTicks: number;
  #invulnerableTicks = 0;

  constructor(options: HealthOptions) {
    const { id, resolver, resistances = {}, invulnerabilityTicks = 0 } = options;
    if (typeof id !== 'string' || id === '') throw invalidArgument("A Health's id", 'some text', id);
    if (typeof resolver?.resolve !== 'function') throw invalidArgument('resolver', 'a CombatResolver', resolver);
    this.#id = id;
    this.#resolver = resolver;
    this.#vitals = options.state ? options.state : new Vitals(options.maxHp, options.armour ?? 0);
    this.#graceTicks = requireCount(invulnerabilityTicks, 'invulnerabilityTicks');
    // Sorted, because the order of a product moves its last digit, and the order of keys must not.
    this.#resistances = Object.entries(resistances).sort(([a], [b]) => (a < b ? -1 : 1));
    for (const [tag, share] of this.#resistances) {
      if (!Number.isFinite(share) || share > 1) throw invalidArgument(`resistances.${tag}`, 'at most 1', share);
    }
  }

  get actorId(): string {
    return this.#id;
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
    return this.#invulnerableTicks > 0;
  }

  /** How many more calls of `tick` the invulnerability lasts. */
  get invulnerableTicks(): number {
    return this.#invulnerableTicks;
  }

  /** A hit on the dead or invulnerable does nothing, draws no random number, and says why in `rejected`. */
  receiveDamage(context: DamageContext): DamageResult {
    if (!this.isAlive) return rejectedHit('dead');
    if (this.isInvulnerable) return rejectedHit('invulnerable');
    const result = this.#resolver.resolve(this.#againstThis(context));
    if (result.finalDamage > 0) {
      this.#vitals.setCurrentHp(this.currentHp - result.finalDamage);
      this.#invulnerableTicks = this.#graceTicks;
    }
    return result;
  }

  /** Returns the HP really gained. The dead gain none: `setCurrentHp` brings them back. */
  heal(amount: number): number {
    const gained = Math.min(requireNonNegative(amount, 'The healing'), this.maxHp - this.currentHp);
    if (!this.isAlive) return 0;
    this.#vitals.setCurrentHp(this.currentHp + amount);
    return gained;
  }

  /** Keeps the value between 0 and `maxHp`. */
  setCurrentHp(hp: number): void {
    this.#vitals.setCurrentHp(hp);
  }

  /** Exactly this many ticks from now, in place of any that were left. */
  setInvulnerable(ticks: number): void {
    this.#invulnerableTicks = requireCount(ticks, 'The ticks of invulnerability');
  }

  /** Counts invulnerability down. Call it once a tick. */
  tick(): void {
    if (this.#invulnerableTicks > 0) this.#invulnerableTicks--;
  }

  /** Field by field, because a spread that adds keys costs ten times the rest of the hit. */
  #againstThis(context: DamageContext): DamageContext {
    requireContext(context);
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
      targetId: this.#id,
      targetArmour: this.armour,
      targetCurrentHp: this.currentHp,
      vulnerability: this.#vulnerabilityTo(context),
    } satisfies Record<keyof DamageContext, unknown>;
  }

  #vulnerabilityTo(context: DamageContext): number {
    let vulnerability = requireNonNegative(context.vulnerability ?? 1, 'vulnerability');
    const { tags } = context;
    if (tags === undefined) return vulnerability;
    if (!Array.isArray(tags)) throw invalidArgument('tags', 'a list', tags);
    for (const [tag, share] of this.#resistances) if (tags.includes(tag)) vulnerability *= 1 - share;
    return vulnerability;
  }
}
