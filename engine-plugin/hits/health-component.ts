import * as ex from 'excalibur';
import * as v from 'valibot';
import type { Combatant } from '../../core/combat/combatant.js';
import type { StrikeOptions } from '../../core/combat/damage-path.js';
import type { Health } from '../../core/combat/health.js';
import { addInterceptor, type Interceptor } from '../../core/combat/interceptors.js';
import type { GuardOptions } from '../../core/combat/stance.js';
import type { StatusOptions } from '../../core/combat/status-definition.js';
import { savedStatus, type Statuses } from '../../core/combat/statuses.js';
import {
  type DamageEventOf,
  HEALTH_EVENTS,
  type HealthEventsOf,
  type RawHealthEvent,
  savedExtras,
  type UnitHealth,
} from '../../core/combat/unit-health.js';
import { createKind, defenceFields, type DefenceOptions, maxHpField } from '../../core/combat/unit-kind.js';
import { Column } from '../../core/combat/unit-columns.js';
import type { Unit } from '../../core/combat/unit.js';
import type { DamageContext, DamageResult } from '../../core/foundation/damage.js';
import { requireEvent } from '../../core/foundation/emitter.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { check, type Checked, fields, flag, integer, list, number, rule, text } from '../../core/foundation/options.js';
import type { Point, Team } from '../../core/foundation/vocabulary.js';
import { needsRun } from '../installation.js';
import { ActorUnit } from './actor-unit.js';
import { Membership, notInScene, type SceneContext } from './membership.js';
import { defaultIdOf, ENTITY_LENS, identify } from './parties.js';
import { deserialize, serialize, type SerializedComponent } from './serialization.js';

/** Options for `new HealthComponent`: `maxHp`, or `fromRun` for the player of a run. */
export type HealthComponentOptions = DefenceOptions & {
  /** Its `actorId` in events. Default: the actor's name and number, or `player` with `fromRun`. */
  readonly id?: string;
} & (
    | {
        /** Maximum and starting HP. With `Infinity`, it never dies. */
        readonly maxHp: number;
        /** Default: 0. */
        readonly armour?: number;
        readonly fromRun?: false;
      }
    | {
        /** Makes this the run's player: HP, armour, attack stats and card triggers come from the run. */
        readonly fromRun: true;
        readonly maxHp?: undefined;
        readonly armour?: undefined;
      }
  );

/** Damage that an actor took. */
export interface DamageEvent extends DamageEventOf<ex.Entity> {
  /** The attacker, if that is a unit with no actor. */
  readonly attackerUnit?: Unit;
}

/** The events of a `HealthComponent`. Listeners run once all the hits of the tick have landed. */
export type HealthEvents = Omit<HealthEventsOf<ex.Entity>, 'damaged' | 'died'> & {
  /** From a hit, a status or `receiveDamage`. */
  damaged: DamageEvent;
  /** Follows the last `damaged`, once. The actor stays until the game kills it. */
  died: DamageEvent;
};

const healthOptions = v.pipe(
  fields({
    id: v.optional(v.pipe(text, v.nonEmpty('Expected some text'))),
    maxHp: v.optional(maxHpField),
    armour: v.optional(number(0)),
    fromRun: v.optional(flag, false),
    ...defenceFields,
  }),
  rule(({ fromRun, maxHp, armour }) => {
    const isWhole = fromRun ? maxHp === undefined && armour === undefined : maxHp !== undefined;
    return !isWhole && 'maxHp, or else fromRun with neither maxHp nor armour';
  }),
);

const storedHealth = fields({
  hp: v.optional(number(0)),
  invulnerableTicks: integer(),
  statuses: list(savedStatus),
  isImmortal: v.optional(flag),
  awaitsStatuses: v.optional(flag, false),
  ...savedExtras,
});

const readOptions = (options: unknown) => check(healthOptions, options, "A HealthComponent's setup");

const kindOf = (options: Checked<typeof healthOptions>) =>
  createKind('actor', { ...options, team: 'enemy', maxHp: options.maxHp ?? 1 });

/** @internal The health that an entity's boxes stand for: its own, or else its nearest ancestor's. */
export function healthOf(entity: ex.Entity | null | undefined): HealthComponent | undefined {
  return entity ? (entity.get(HealthComponent) ?? healthOf(entity.parent)) : undefined;
}

/** An actor's HP, armour, resistances and statuses. With a `HurtboxComponent`, attacks can hit it. */
export class HealthComponent extends ex.Component implements Combatant {
  override readonly dependencies = [ex.TransformComponent];
  /** The emitter behind `on`, for `once`, `off` and `pipe`. */
  readonly events = new ex.EventEmitter<HealthEvents>();
  /** The statuses that it has now. */
  readonly statuses: Statuses;
  /** @internal */
  readonly combatUnit: ActorUnit;
  /** @internal */
  context: SceneContext | undefined;

  #options: Checked<typeof healthOptions>;
  /** It was given no options, which only the Serializer may do. */
  #isBlank: boolean;
  readonly #membership: Membership = new Membership(this, 'HealthComponent');
  #hasFought = false;
  /** It has `statuses` to begin with, which it gets in its first scene. */
  #awaitsStatuses: boolean;

  /** @throws A `ScabbardError` that lists every wrong option. */
  constructor(options: HealthComponentOptions) {
    super();
    this.#isBlank = options === undefined;
    this.#options = readOptions(this.#isBlank ? { maxHp: 1 } : options);
    this.#awaitsStatuses = this.#options.statuses !== undefined;
    this.combatUnit = new ActorUnit(kindOf(this.#options), this);
    this.statuses = this.combatUnit.health.statuses;
    this.combatUnit.health.onReport = (report) => this.#report(report);
    this.#rename(undefined);
  }

  /** The underlying `Health`. Damaging it directly skips events, statuses and triggers. */
  get health(): Health {
    return this.#withHp.health;
  }

  /** Its id in event bus payloads. */
  get actorId(): string {
    return this.combatUnit.health.actorId;
  }

  /** Its hurtbox's team. Damage to a neutral counts as damage to an enemy. */
  get team(): Team {
    return this.isFromRun ? 'player' : this.combatUnit.health.team;
  }

  /** Whether it is the player of the run. */
  get isFromRun(): boolean {
    return this.#options.fromRun;
  }

  /** Current HP. Change it with `receiveDamage`, `heal` or `setCurrentHp`. */
  get currentHp(): number {
    return this.#withHp.currentHp;
  }

  /** Maximum HP. You can set it, except with `fromRun`. Raising it does not heal. */
  get maxHp(): number {
    return this.#withHp.maxHp;
  }

  set maxHp(maxHp: number) {
    this.#settable.maxHp = maxHp;
  }

  /** Reduces damage taken. You can set it, except with `fromRun`. */
  get armour(): number {
    return this.#withHp.armour;
  }

  set armour(armour: number) {
    this.#settable.armour = armour;
  }

  /** A shield of extra HP, which takes damage first and is not healed. It can be set. */
  get barrier(): number {
    return this.combatUnit.health.barrier;
  }

  set barrier(barrier: number) {
    this.combatUnit.health.barrier = barrier;
  }

  /** How fast its attacks, cooldowns, statuses and i-frames run; 1 unless set. Multiply your own movement by it. */
  get timeScale(): number {
    return this.combatUnit.health.timeScale;
  }

  set timeScale(scale: number) {
    this.combatUnit.health.timeScale = scale;
  }

  /** Whether its guard is up. */
  get isGuarding(): boolean {
    return this.combatUnit.health.isGuarding;
  }

  /** In hit stun or block stun: it cannot attack or raise a guard, and the game should not let it walk. */
  get isStaggered(): boolean {
    return this.combatUnit.health.isStaggered;
  }

  /** Whether it is frozen by an attack with `hitStopFor: 'pair'`. */
  get isFrozen(): boolean {
    return this.combatUnit.health.isFrozen;
  }

  /** Whether it has HP left. */
  get isAlive(): boolean {
    return this.combatUnit.health.isAlive;
  }

  /** Whether it has invulnerability frames (i-frames): after a hit, or after `setInvulnerable`. */
  get isInvulnerable(): boolean {
    return this.combatUnit.health.isInvulnerable;
  }

  /** Its actor's x in the world. */
  get x(): number {
    return this.combatUnit.x;
  }

  /** Its actor's y in the world. */
  get y(): number {
    return this.combatUnit.y;
  }

  /** Adds a listener. Close the subscription to remove it. */
  on<E extends keyof HealthEvents>(event: E, listener: (payload: HealthEvents[E]) => void): ex.Subscription {
    requireEvent(event, HEALTH_EVENTS);
    return this.events.on(event, listener);
  }

  /** Adds an interceptor, which can change or cancel each hit on this actor. Close the subscription to remove it. */
  intercept(interceptor: Interceptor<ex.Entity, ex.Vector>): ex.Subscription {
    return addInterceptor(this.combatUnit.health, interceptor, ENTITY_LENS);
  }

  /**
   * Starts blocking in the direction that the actor faces, until `lowerGuard`. Calling it again does not restart the
   * parry window. Returns false while dead, stunned, in hit stun or attacking.
   */
  guard(options?: GuardOptions): boolean {
    return this.#withHp.guard(options);
  }

  lowerGuard(): void {
    this.combatUnit.health.lowerGuard();
  }

  /**
   * A stat, including buffs and debuffs: one of its own `stats`, `maxHp`, `armour`, `attack`, `resistance.<tag>`, a
   * resource's `<name>.max` or `<name>.regen`, or a multiplier: `speed`, `attackSpeed`, `damage` or `vulnerability`.
   */
  stat(name: string): number {
    return this.#withHp.stat(name);
  }

  /** Sets a stat's base. For a change that you can remove or display, apply a permanent status instead. */
  setStat(name: string, base: number): void {
    this.#withHp.setStat(name, base);
  }

  /** The current amount of one of its `resources`. */
  resource(name: string): number {
    return this.combatUnit.health.resource(name);
  }

  /** Sets a resource, clamped between 0 and its maximum. Lowering it delays regeneration, as paying a cost does. */
  setResource(name: string, amount: number): void {
    this.combatUnit.health.setResource(name, amount);
  }

  /** Deals damage with no hitbox, such as fall damage. The normal damage rules apply. Hits do not call this method. */
  receiveDamage(context: DamageContext, options?: StrikeOptions): DamageResult {
    return this.combatUnit.health.receiveDamage(context, options);
  }

  /** Heals, and returns the HP gained. It does nothing if dead. */
  heal(amount: number): number {
    return this.#withHp.heal(amount);
  }

  /** Sets HP, for loading a game or reviving. It emits no events. */
  setCurrentHp(hp: number): void {
    this.#withHp.setCurrentHp(hp);
  }

  /** Gives i-frames for exactly this many ticks from now, as for a dodge roll. */
  setInvulnerable(ticks: number): void {
    this.#withHp.setInvulnerable(ticks);
  }

  /** Applies a status effect, by id or as an inline definition. For each id, the latest definition is used. */
  applyStatus(status: string | StatusOptions, options: { stacks?: number; sourceId?: string } = {}): void {
    this.combatUnit.health.applyStatus(status, options);
  }

  /**
   * Knockback, in pixels per second for a mass of 1. It replaces any remaining knockback. On a rigid body it is an
   * impulse, at the point `at` in the world or else at its centre.
   */
  push(vx: number, vy: number, at?: Point): void {
    this.combatUnit.health.push(vx, vy, at);
  }

  /** A copy with the same options and HP, with no listeners, and with only the `statuses` of its options. */
  override clone(): HealthComponent {
    const { id: _unique, ...options } = this.#options;
    if (this.isFromRun) return new HealthComponent(options as HealthComponentOptions);
    const copy = new HealthComponent({ ...options, fromRun: false, ...this.#bases });
    copy.setCurrentHp(this.currentHp);
    return copy;
  }

  /** For Excalibur's `Serializer`: its options, HP, invulnerability and statuses. The run keeps the HP of its player. */
  override serialize(): SerializedComponent {
    const { health } = this.combatUnit;
    const state = {
      invulnerableTicks: health.invulnerableTicks,
      statuses: this.statuses.snapshot(new Map()),
      ...health.saveExtras(),
      ...(this.#awaitsStatuses && { awaitsStatuses: true }),
    };
    if (this.isFromRun) return serialize(this, this.#options, state);
    const options = { ...this.#options, ...this.#bases };
    // JSON has no Infinity.
    if (options.maxHp === Infinity) return serialize(this, { ...options, maxHp: 1 }, { ...state, isImmortal: true });
    return serialize(this, options, { ...state, hp: this.currentHp });
  }

  override deserialize(data: SerializedComponent): void {
    const { options, state } = deserialize(data, storedHealth);
    const { combatUnit: unit } = this;
    this.#options = { ...readOptions(options), ...(state.isImmortal && { maxHp: Infinity }) };
    this.#isBlank = false;
    this.#awaitsStatuses = state.awaitsStatuses;
    unit.traits = kindOf(this.#options);
    unit.health.store = undefined;
    unit.health.maxHp = unit.traits.maxHp;
    unit.health.armour = unit.traits.armour;
    unit.health.invulnerableTicks = state.invulnerableTicks;
    unit.health.restoreExtras(state);
    this.statuses.restore(state.statuses, new Map());
    unit.health.setCurrentHp(state.hp ?? unit.traits.maxHp);
    this.#rename(this.owner ?? undefined);
    this.#membership.rejoin();
  }

  override onAdd(owner: ex.Entity): void {
    if (this.#isBlank) readOptions(undefined);
    this.#rename(owner);
    this.#membership.begin(owner);
  }

  override onRemove(): void {
    this.#membership.end();
  }

  /** @internal */
  join(context: SceneContext): void {
    if (this.isFromRun && !context.runState) throw needsRun('A HealthComponent with fromRun');
    context.combat.declared.declare(this.combatUnit.traits, context.combat.services.library);
    this.context = context;
    if (this.isFromRun) this.combatUnit.health.keepHpIn(context.runState!);
    this.combatUnit.join(context.combat);
    if (this.#hasFought) context.combat.forget(this);
    this.#hasFought = true;
    if (this.#awaitsStatuses) this.combatUnit.health.applyOwnStatuses();
    this.#awaitsStatuses = false;
  }

  /** @internal */
  leave(): void {
    this.context?.forget(this);
    this.context = undefined;
    this.combatUnit.leave();
    this.place();
  }

  /** @internal */
  place(): void {
    this.combatUnit.knockback = undefined;
  }

  /** With `fromRun`, it has no HP until it has joined a scene, which gives it the run's. */
  get #withHp(): UnitHealth {
    const { health } = this.combatUnit;
    if (health.store || !this.isFromRun) return health;
    throw notInScene(this.owner, 'A HealthComponent with fromRun');
  }

  /** Without what statuses add. */
  get #bases(): { maxHp: number; armour: number } {
    return { maxHp: this.combatUnit.get(Column.maxHp), armour: this.combatUnit.get(Column.armour) };
  }

  get #settable(): UnitHealth {
    if (!this.isFromRun) return this.combatUnit.health;
    throw new ScabbardError('INVALID_ARGUMENT', 'With fromRun, max HP and armour come from the run and cannot be set.');
  }

  #rename(owner: ex.Entity | undefined): void {
    this.combatUnit.health.rename(
      this.#options.id ?? (this.isFromRun ? 'player' : owner ? defaultIdOf(owner) : 'unowned'),
    );
  }

  #report({ event, dealer, ...payload }: RawHealthEvent): void {
    const { unit } = identify(dealer?.source);
    if (event !== 'staggered')
      Object.assign(payload, { attacker: dealer && ENTITY_LENS.party(dealer) }, unit && { attackerUnit: unit });
    this.context?.announce(event, () => this.events.emit(event, payload as HealthEvents[typeof event]));
  }
}
