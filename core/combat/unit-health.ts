import * as v from 'valibot';
import { requireFinite } from '../foundation/checks.js';
import type { DamageContext, DamageResult } from '../foundation/damage.js';
import { Emitter, subscribe, type Subscription } from '../foundation/emitter.js';
import { check, type Checked, fields } from '../foundation/options.js';
import type { Point } from '../foundation/vocabulary.js';
import type { Dealer, Guard } from './combatant.js';
import { type DamagePath, NO_SOURCE, type StrikeOptions } from './damage-path.js';
import type { FrameOptions } from './frames.js';
import { addInterceptor, type Interceptor, type InterceptorEntry, UNIT_LENS, type Verdict } from './interceptors.js';
import { linkStatus, statusIn } from './library.js';
import { type GuardOptions, guardOptions, meetHit, savedStance, Stance, timeScaleRange } from './stance.js';
import { savedStats, Stats } from './stats.js';
import { stackCount, type StatusOptions, statusOrId } from './status-definition.js';
import { Column, IS_POSED } from './unit-columns.js';
import { UnitVitals } from './unit-vitals.js';
import type { Unit } from './unit.js';

/** Damage that a unit or an actor took. */
export interface DamageEventOf<Attacker> {
  /** The damage and its breakdown. */
  readonly result: DamageResult;
  /** The `actorId` of whoever dealt it. */
  readonly sourceId: string;
  /** The attack or card that gets the credit. */
  readonly cause: string;
  /** For damage over time, the id of the status. */
  readonly status?: string | undefined;
  /** Whose attack it was, or whose projectile. Damage over time has only a `sourceId`. */
  readonly attacker: Attacker | undefined;
}

/** The health events of units and components. Listeners run once all the hits of the tick have landed. */
export type HealthEventsOf<Attacker> = {
  /** From a hit, a status or `receiveDamage`. */
  damaged: DamageEventOf<Attacker>;
  /** Follows the last `damaged`, once. It stays in the fight until the game takes it out. */
  died: DamageEventOf<Attacker>;
  /** It blocked or parried a hit. After a block, `damaged` follows with the chip damage. */
  guarded: { readonly attack: string; readonly attacker: Attacker | undefined; readonly parried: boolean };
  /** A hit with more `stagger` than its `poise`, or a parry, interrupted it, and it cannot act for `ticks`. */
  staggered: { readonly ticks: number };
};

export type UnitHealthEvents = HealthEventsOf<Unit>;

/** @internal */
export const HEALTH_EVENTS = ['damaged', 'died', 'guarded', 'staggered'] as const;

/** @internal As the rules report them, before an adapter has named the attacker in its own terms. */
export type RawHealthEvent = {
  [Event in keyof UnitHealthEvents]: Omit<UnitHealthEvents[Event], 'attacker'> & {
    readonly event: Event;
    readonly dealer?: Dealer | undefined;
  };
}[keyof UnitHealthEvents];

/** @internal What a health keeps beyond its columns and statuses. A part that is as it began is left out. */
export const savedExtras = { stats: v.optional(savedStats), stance: v.optional(savedStance) };

/** @internal */
export type SavedExtras = Checked<ReturnType<typeof fields<typeof savedExtras>>>;

/** A unit's HP, stats, statuses and guard. `HealthComponent` has the same members. */
export class UnitHealth extends UnitVitals {
  /** @internal */
  interceptors: readonly InterceptorEntry[];
  /** @internal Made when it first guards, is staggered, or has a time of its own. */
  stance: Stance | undefined;
  /** @internal That of its attack under way, if that has frame data. */
  frame: FrameOptions | undefined;
  /** @internal Whoever last began a timed attack for it. A component's is not its unit's own. */
  ownAttacker: { readonly current?: object | undefined } | undefined;
  /** @internal Goes up each time that its attacks must be cut short. */
  interruptions = 0;
  /** @internal An adapter's ear, which gets each report before this health's own listeners do. */
  onReport: ((report: RawHealthEvent) => void) | undefined;
  /** @internal The last hit that an interceptor or a parry stopped, for `explainMiss`. */
  turnedAway: { readonly sourceId: string; readonly attack: string; readonly verdict: Verdict | 'parried' } | undefined;
  #events: Emitter<UnitHealthEvents> | undefined;
  #isEndingStatuses = false;

  /** @internal */
  constructor(unit: Unit) {
    super(unit);
    this.interceptors = unit.traits.interceptors;
  }

  /** Whether its guard is up. */
  get isGuarding(): boolean {
    return this.stance?.guard !== undefined;
  }

  /** In hit stun or block stun: it cannot walk, attack or raise a guard. */
  get isStaggered(): boolean {
    return this.stance?.isStaggered ?? false;
  }

  /** Whether it is frozen by an attack with `hitStopFor: 'pair'`. */
  get isFrozen(): boolean {
    return this.unit.get(Column.isFrozen) !== 0;
  }

  /** How fast its attacks, cooldowns, statuses and i-frames run; 1 unless set. Multiply your own movement by it. */
  get timeScale(): number {
    return this.stance?.timeScale ?? 1;
  }

  set timeScale(scale: number) {
    check(timeScaleRange, scale, 'The timeScale');
    this.#ownStance.timeScale = scale;
  }

  /** The emitter behind `on`, for `once` and `off`. */
  get events(): Emitter<UnitHealthEvents> {
    return (this.#events ??= new Emitter(this.unit.combat?.services.events.onListenerError));
  }

  /** Adds a listener. Close the subscription to remove it. */
  on<E extends keyof UnitHealthEvents>(event: E, listener: (payload: UnitHealthEvents[E]) => void): Subscription {
    return subscribe(this.events, HEALTH_EVENTS, event, listener);
  }

  /** Adds an interceptor, which can change or cancel each hit on this unit. Close the subscription to remove it. */
  intercept(interceptor: Interceptor): Subscription {
    return addInterceptor(this, interceptor, UNIT_LENS);
  }

  /** Deals damage with no hitbox, such as fall damage. The normal damage rules apply. */
  receiveDamage(context: DamageContext, options?: StrikeOptions): DamageResult {
    const combat = this.unit.requireCombat('receiveDamage');
    return combat.holdCall(() => {
      const result = combat.services.pipeline.strike(this.unit.actor, context, options);
      if (result.finalDamage > 0) this.startInvulnerability();
      return result;
    });
  }

  /** Heals, and returns the HP gained. It does nothing if dead. */
  heal(amount: number): number {
    return this.unit.combat?.services.pipeline.heal(this.unit.actor, amount) ?? this.health.heal(amount);
  }

  /** Applies a status effect, by id or as an inline definition. */
  applyStatus(status: string | StatusOptions, options: { stacks?: number; sourceId?: string } = {}): void {
    const { services, declared } = this.unit.requireCombat('applyStatus');
    const found = linkStatus(check(statusOrId, status, 'The status'), services.library);
    const stacks = check(stackCount, options.stacks, 'The number of stacks');
    const credit = { sourceId: options.sourceId ?? NO_SOURCE, cause: found.id, depth: 0 };
    declared.require(found);
    services.pipeline.applyStatus(this.unit.actor, found, stacks, credit);
  }

  /** Knockback, in pixels per second for a mass of 1. It replaces what is left of the last. */
  push(vx: number, vy: number, at?: Point): void {
    const x = requireFinite(vx, "A push's vx");
    const y = requireFinite(vy, "A push's vy");
    this.unit.requireWritable();
    this.unit.push(x / this.unit.traits.mass, y / this.unit.traits.mass, at);
  }

  /**
   * Starts blocking in the direction that it faces, until `lowerGuard`. Calling it again does not restart the parry
   * window. Returns false while dead, stunned, in hit stun or attacking.
   */
  guard(options: GuardOptions = {}): boolean {
    const guard = check(guardOptions, options, 'The guard');
    if (!this.isAlive || this.statuses.isStunned || (this.isStaggered && !this.isGuarding)) return false;
    if (this.ownAttacker?.current) return false;
    this.#ownStance.guard = guard;
    return true;
  }

  lowerGuard(): void {
    if (this.stance) Object.assign(this.stance, { guard: undefined, guardAge: 0 });
  }

  /** @internal Those that its kind begins with. */
  applyOwnStatuses(): void {
    const { actor, traits, combat } = this.unit;
    const { pipeline, library } = combat!.services;
    for (const given of traits.statuses) {
      const status = statusIn(library, given);
      pipeline.applyStatus(actor, status, 1, { sourceId: NO_SOURCE, cause: status.id, depth: 0 });
    }
  }

  /** @internal */
  get combatUnit(): Unit {
    return this.unit;
  }

  /** @internal */
  override get isShielded(): boolean {
    return this.frame?.invulnerable === true;
  }

  /** @internal */
  get hasSuperArmour(): boolean {
    return this.frame?.superArmour === true;
  }

  /** @internal */
  meetHit(bearing: number): Guard | undefined {
    const { stance } = this;
    return stance?.guard && meetHit(stance.guard, this.unit.facing, bearing, stance.guardAge + 1);
  }

  /** @internal They begin after the hit's own triggers, whose damage would otherwise be refused. */
  startInvulnerability(): void {
    this.invulnerableTicks = Math.max(this.invulnerableTicks, this.unit.traits.invulnerabilityTicks);
  }

  /** @internal Cuts its attack short, and keeps it from acting. What decides for it may do that in its own way. */
  stagger(ticks: number): void {
    const { actor } = this.unit;
    if (actor.onStaggered) actor.onStaggered(ticks);
    else this.holdStill(ticks);
    this.interruptions++;
    this.lowerGuard();
    this.report({ event: 'staggered', ticks });
  }

  /** @internal */
  holdStill(ticks: number): void {
    if (ticks > 0 && this.isAlive) this.#ownStance.stagger(ticks);
  }

  /** @internal Hit-stop for it alone. */
  freeze(ticks: number): void {
    this.#ownStance.freeze(ticks);
  }

  /** @internal A frame of its attack has begun, or the attack is over. */
  pose(frame: FrameOptions | undefined): void {
    const { hurtboxes } = this.frame ?? {};
    this.frame = frame;
    if (frame?.hurtboxes === hurtboxes) return;
    this.updateColumns();
    this.unit.refit();
  }

  /** @internal After the tick's hits, for a unit that has more to count than its columns hold. */
  tick(pipeline: DamagePath): void {
    const { stance, stats, unit } = this;
    for (let own = stance ? stance.tick() : 1; own > 0; own--) {
      pipeline.advanceStatuses(unit.actor);
      if (this.invulnerableTicks > 0) this.invulnerableTicks--;
      if (stats && this.isAlive) stats.tick();
    }
    if (!this.stance && unit.traits.resources.size === 0) unit.set(Column.quietTicks, this.statuses.beginQuiet());
    if (!stance) return;
    if (stance.isPlain) this.stance = undefined;
    this.updateColumns();
  }

  /** @internal Death ends timed statuses, after the triggers that may ask about them, and before `died` can revive it. */
  noteDeath(): void {
    const { combat } = this.unit;
    this.lowerGuard();
    // Only once, or it would also end those that a listener of `died` gives.
    if (!combat || this.#isEndingStatuses || this.statuses.held.every(({ status }) => status.permanent)) return;
    this.#isEndingStatuses = true;
    combat.defer(() => {
      this.#isEndingStatuses = false;
      this.statuses.endTimed();
    });
  }

  /** @internal */
  override noteStatuses(): void {
    super.noteStatuses();
    if (this.stance && this.statuses.isStunned) this.lowerGuard();
  }

  /** @internal */
  override updateColumns(): void {
    const { unit, stance, statuses } = this;
    const hasMore = statuses.held.length > 0 || stance !== undefined || unit.traits.resources.size > 0;
    unit.set(Column.hasMore, this.frame?.hurtboxes ? IS_POSED : Number(hasMore));
    unit.set(Column.isFrozen, Number(stance !== undefined && stance.frozenTicks > 0));
    unit.set(Column.pace, statuses.isRooted || stance?.isStaggered ? 0 : Math.max(0, this.stat('speed')));
  }

  /** @internal Whether anyone would get such a report. */
  hears(event: keyof UnitHealthEvents): boolean {
    return Boolean(this.onReport ?? this.unit.traits.on[event] ?? this.#events?.listenerCount(event));
  }

  /** @internal */
  report(report: RawHealthEvent): void {
    this.onReport?.(report);
    const { unit } = this;
    const kindListener = unit.traits.on[report.event] as ((unit: Unit, payload: object) => void) | undefined;
    if (!kindListener && !this.#events?.listenerCount(report.event)) return;
    const { event, dealer, ...payload } = report;
    if (event !== 'staggered') Object.assign(payload, { attacker: dealer?.source?.combatUnit });
    const { combat } = unit;
    combat?.defer(() => {
      try {
        kindListener?.(unit, payload);
      } catch (error) {
        combat.events.onListenerError(error, event);
      }
      this.#events?.emit(event, payload as UnitHealthEvents[typeof event]);
    });
  }

  /** @internal */
  saveExtras(): SavedExtras | undefined {
    const stats = this.stats?.snapshot();
    const stance = this.stance?.snapshot();
    return (stats ?? stance) && { ...(stats && { stats }), ...(stance && { stance }) };
  }

  /** @internal Call it before its statuses are restored, and its HP after both. */
  restoreExtras({ stats, stance }: SavedExtras = {}): void {
    this.stats = stats || this.unit.traits.resources.size > 0 ? new Stats(this) : undefined;
    if (stats) this.stats!.restore(stats);
    this.stance = stance && new Stance().restore(stance);
    this.frame = this.turnedAway = undefined;
    this.updateColumns();
  }

  get #ownStance(): Stance {
    this.unit.requireWritable();
    this.statuses.catchUp();
    if (this.unit.get(Column.hasMore) === 0) this.unit.set(Column.hasMore, 1);
    return (this.stance ??= new Stance());
  }
}
