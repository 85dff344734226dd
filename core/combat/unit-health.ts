import { requireFinite, requireNonNegative, requirePositive } from '../foundation/checks.js';
import type { DamageContext, DamageResult } from '../foundation/damage.js';
import { Emitter, subscribe, type Subscription } from '../foundation/emitter.js';
import { ScabbardError } from '../foundation/errors.js';
import { clamp } from '../foundation/maths.js';
import { check } from '../foundation/options.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import { statusIn } from './attack.js';
import type { Credit, Dealer } from './combatant.js';
import { NO_SOURCE, type StrikeOptions } from './damage-path.js';
import type { DamageFormula } from './formula.js';
import { Health, type HpStore, type Resistances } from './health.js';
import { stackCount, type StatusDefinition, Statuses, statusOrId } from './statuses.js';
import { Column } from './unit-table.js';
import type { Unit } from './unit.js';

/** Damage that a unit or an actor took. */
export interface DamageEventOf<Attacker> {
  /** The damage, with its working. */
  readonly result: DamageResult;
  /** The `actorId` of whoever dealt it. */
  readonly sourceId: string;
  /** The attack or card that gets the credit. */
  readonly cause: string;
  /** Whose attack it was, or whose projectile. Damage over time has only a `sourceId`. */
  readonly attacker: Attacker | undefined;
}

/** What a unit's health reports. Listeners run once all the hits of the tick have landed. */
export type UnitHealthEvents = {
  /** From a hit, a status or `receiveDamage`. */
  damaged: DamageEventOf<Unit>;
  /** Follows the last `damaged`, once. The unit stays until it is removed. */
  died: DamageEventOf<Unit>;
};

/** @internal */
export const HEALTH_EVENTS = ['damaged', 'died'] as const;

/** A unit's HP, armour, resistances and statuses. `HealthComponent` has the same members. */
export class UnitHealth {
  /** The statuses that it has now. */
  readonly statuses = new Statuses();
  /** The `Health` behind it. Damage dealt straight to that skips events, statuses and triggers. */
  readonly health: Health = new Health(undefined, this);
  /** Whose health it is. A world's queries find the health, and this leads to the unit. */
  readonly unit: Unit;
  /** @internal Keeps its HP in place of its columns, as a run does for its player. */
  store: HpStore | undefined;
  /** @internal An adapter's ear, which gets each report before this health's own listeners do. */
  onReport: ((result: DamageResult, credit: Credit, dealer: Dealer | undefined) => void) | undefined;
  #actorId: string | undefined;
  #isEndingStatuses = false;
  #events: Emitter<UnitHealthEvents> | undefined;

  /** @internal */
  constructor(unit: Unit) {
    this.unit = unit;
    this.statuses.holder = this;
  }

  /** Its name in the bus's events, such as `bat#3`. */
  get actorId(): string {
    return (this.#actorId ??= this.unit.actorId);
  }

  /** Damage to a neutral counts as damage to an enemy. */
  get team(): Team {
    return this.unit.team === 'player' ? 'player' : 'enemy';
  }

  get x(): number {
    return this.unit.x;
  }

  get y(): number {
    return this.unit.y;
  }

  /** `receiveDamage`, `heal` and `setCurrentHp` change it. */
  get currentHp(): number {
    return this.store ? this.store.currentHp : this.unit.get(Column.hp);
  }

  /** It can be set. Raising it heals nothing. */
  get maxHp(): number {
    return this.store ? this.store.maxHp : this.unit.get(Column.maxHp);
  }

  set maxHp(maxHp: number) {
    this.#setOwn(Column.maxHp, requirePositive(maxHp, 'maxHp'));
    this.setCurrentHp(this.currentHp);
  }

  /** It can be set. */
  get armour(): number {
    return this.store ? this.store.armour : this.unit.get(Column.armour);
  }

  set armour(armour: number) {
    this.#setOwn(Column.armour, requireNonNegative(armour, 'armour'));
  }

  /** Whether it has HP left. */
  get isAlive(): boolean {
    return this.currentHp > 0;
  }

  /** In the invulnerability frames after a hit, or after `setInvulnerable`. */
  get isInvulnerable(): boolean {
    return this.invulnerableTicks > 0;
  }

  /** The emitter behind `on`, for `once` and `off`. */
  get events(): Emitter<UnitHealthEvents> {
    return (this.#events ??= new Emitter(this.unit.combat?.services.events.onListenerError));
  }

  /** Listens until the subscription is closed. */
  on<E extends keyof UnitHealthEvents>(event: E, listener: (payload: UnitHealthEvents[E]) => void): Subscription {
    return subscribe(this.events, HEALTH_EVENTS, event, listener);
  }

  /** Damage that comes from no hitbox, such as a fall. It takes the same path as any hit. */
  receiveDamage(context: DamageContext, options?: StrikeOptions): DamageResult {
    const combat = this.unit.requireCombat('receiveDamage');
    return combat.hold(() => {
      const result = combat.services.pipeline.strike(this.unit.actor, context, options);
      if (result.finalDamage > 0) this.startInvulnerability();
      return result;
    });
  }

  /** Returns the HP really gained. The dead gain none. */
  heal(amount: number): number {
    return this.unit.combat?.services.pipeline.heal(this.unit.actor, amount) ?? this.health.heal(amount);
  }

  /** For loading a game or bringing back the dead. It is not damage, so it emits nothing. */
  setCurrentHp(hp: number): void {
    if (this.store) this.store.setCurrentHp(hp);
    else this.#setOwn(Column.hp, clamp(requireFinite(hp, 'The HP'), 0, this.maxHp));
  }

  /** For exactly this many ticks from now, as in a dodge. */
  setInvulnerable(ticks: number): void {
    this.unit.requireWritable();
    this.health.setInvulnerable(ticks);
  }

  /** Gives it a known status, by id, or one defined on the spot. */
  applyStatus(status: string | StatusDefinition, options: { stacks?: number; sourceId?: string } = {}): void {
    const { pipeline, library } = this.unit.requireCombat('applyStatus').services;
    const found = statusIn(library, check(statusOrId, status, 'The status'));
    const stacks = check(stackCount, options.stacks, 'The number of stacks');
    const credit = { sourceId: options.sourceId ?? NO_SOURCE, cause: found.id, depth: 0 };
    pipeline.applyStatus(this.unit.actor, found, stacks, credit);
  }

  /** Knockback, in pixels per second for a mass of 1. It replaces what is left of the last. */
  push(vx: number, vy: number, at?: Point): void {
    const [x, y] = [requireFinite(vx, "A push's vx"), requireFinite(vy, "A push's vy")];
    this.unit.requireWritable();
    this.unit.push(x / this.unit.traits.mass, y / this.unit.traits.mass, at);
  }

  /** @internal */
  get combatUnit(): Unit {
    return this.unit;
  }

  /** @internal */
  get resistances(): Resistances {
    return this.unit.traits.resistances;
  }

  /** @internal */
  get resolver(): DamageFormula {
    return (this.unit.combat ?? this.unit.requireCombat('Damage')).services.resolver;
  }

  /** @internal */
  get invulnerableTicks(): number {
    return this.unit.get(Column.invulnerableTicks);
  }

  /** @internal */
  set invulnerableTicks(ticks: number) {
    this.unit.set(Column.invulnerableTicks, ticks);
  }

  /** @internal */
  rename(actorId: string): void {
    this.#actorId = actorId;
  }

  /** @internal They begin after the hit's own triggers, whose damage would otherwise be refused. */
  startInvulnerability(): void {
    this.invulnerableTicks = Math.max(this.invulnerableTicks, this.unit.traits.invulnerabilityTicks);
  }

  /** @internal */
  noteStatuses(): void {
    this.unit.set(Column.hasStatuses, Number(this.statuses.active.length > 0));
    this.unit.set(Column.pace, this.statuses.speedMultiplier);
  }

  /** @internal Death ends them, after the triggers that may ask what it had, and before `died` can bring it back. */
  endStatuses(): void {
    const { combat } = this.unit;
    // Only once, or it would also end those that a listener of `died` gives.
    if (!combat || this.#isEndingStatuses || this.statuses.active.length === 0) return;
    this.#isEndingStatuses = true;
    combat.defer(() => {
      this.#isEndingStatuses = false;
      this.statuses.clear();
    });
  }

  /** @internal */
  reportDamage(result: DamageResult, credit: Credit, dealer: Dealer | undefined): void {
    this.onReport?.(result, credit, dealer);
    const events = this.#events;
    if (!events) return;
    const event = { result, sourceId: credit.sourceId, cause: credit.cause, attacker: dealer?.source?.combatUnit };
    this.unit.combat?.defer(() => {
      events.emit('damaged', event);
      if (result.isLethal) events.emit('died', event);
    });
  }

  #setOwn(column: Column, value: number): void {
    if (this.store) throw new ScabbardError('INVALID_ARGUMENT', "The player's max HP and armour are the run's.");
    this.unit.requireWritable();
    this.unit.set(column, value);
  }
}
