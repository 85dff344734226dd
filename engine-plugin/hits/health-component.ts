import * as ex from 'excalibur';
import * as v from 'valibot';
import type { Combatant, Credit, Dealer } from '../../core/combat/combatant.js';
import type { StrikeOptions } from '../../core/combat/damage-path.js';
import type { Health } from '../../core/combat/health.js';
import { savedStatus, type StatusDefinition, type Statuses } from '../../core/combat/statuses.js';
import { type DamageEventOf, HEALTH_EVENTS, type UnitHealth } from '../../core/combat/unit-health.js';
import { createKind, defenceFields, type DefenceOptions } from '../../core/combat/unit-kind.js';
import type { Unit } from '../../core/combat/unit.js';
import type { Damageable, DamageContext, DamageResult } from '../../core/foundation/damage.js';
import { requireEvent } from '../../core/foundation/emitter.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import {
  check,
  type Checked,
  fields,
  flag,
  integer,
  list,
  number,
  positive,
  rule,
  text,
} from '../../core/foundation/options.js';
import type { Point, Team } from '../../core/foundation/vocabulary.js';
import { needsRun } from '../installation.js';
import { ActorUnit } from './actor-unit.js';
import { Membership, notInScene, type SceneContext } from './membership.js';
import { deserialize, serialize, type SerializedComponent } from './serialization.js';

/** What `new HealthComponent` takes: `maxHp`, or `fromRun` for the player of a run. */
export type HealthComponentOptions = DefenceOptions & {
  /** Its `actorId` in events. Default: the actor's name and number, or `player` with `fromRun`. */
  readonly id?: string;
} & (
    | {
        /** It begins with all of it. */
        readonly maxHp: number;
        /** Default: 0. */
        readonly armour?: number;
        readonly fromRun?: false;
      }
    | {
        /** HP and armour are the run's, and so are the stats of this actor's attacks and the held cards' triggers. */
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

/** What a `HealthComponent` reports. Listeners run once all the hits of the tick have landed. */
export type HealthEvents = {
  /** From a hit, a status or `receiveDamage`. */
  damaged: DamageEvent;
  /** Follows the last `damaged`, once. The actor stays until the game kills it. */
  died: DamageEvent;
};

const healthOptions = v.pipe(
  fields({
    id: v.optional(v.pipe(text, v.nonEmpty('Expected some text'))),
    maxHp: v.optional(positive),
    armour: v.optional(number(0)),
    fromRun: v.optional(flag, false),
    ...defenceFields,
  }),
  rule(({ fromRun, maxHp, armour }) => {
    const isWhole = fromRun ? maxHp === undefined && armour === undefined : maxHp !== undefined;
    return !isWhole && 'maxHp, or else fromRun with neither maxHp nor armour';
  }),
);

const storedHealth = fields({ hp: v.optional(number(0)), invulnerableTicks: integer(), statuses: list(savedStatus) });

const readOptions = (options: unknown) => check(healthOptions, options, "A HealthComponent's setup");

const kindOf = (options: Checked<typeof healthOptions>) =>
  createKind('actor', { ...options, team: 'enemy', maxHp: options.maxHp ?? 1 });

/** @internal How an entity is named in events, if it is given no id. */
export function defaultIdOf({ name, id }: ex.Entity): string {
  return name.endsWith(`#${id}`) ? name : `${name}#${id}`;
}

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

  /** @throws A `ScabbardError` that lists every wrong option. */
  constructor(options: HealthComponentOptions) {
    super();
    this.#isBlank = options === undefined;
    this.#options = readOptions(this.#isBlank ? { maxHp: 1 } : options);
    this.combatUnit = new ActorUnit(kindOf(this.#options), this);
    this.statuses = this.combatUnit.health.statuses;
    this.combatUnit.health.onReport = (result, credit, dealer) => this.#report(result, credit, dealer);
    this.#rename(undefined);
  }

  /** The `Health` behind it. Damage dealt straight to that skips events, statuses and triggers. */
  get health(): Health {
    return this.#ready.health;
  }

  /** Its name in the bus's events. */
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

  /** `receiveDamage`, `heal` and `setCurrentHp` change it. */
  get currentHp(): number {
    return this.#ready.currentHp;
  }

  /** It can be set, unless it is the run's. Raising it heals nothing. */
  get maxHp(): number {
    return this.#ready.maxHp;
  }

  set maxHp(maxHp: number) {
    this.#own.maxHp = maxHp;
  }

  /** It can be set, unless it is the run's. */
  get armour(): number {
    return this.#ready.armour;
  }

  set armour(armour: number) {
    this.#own.armour = armour;
  }

  /** Whether it has HP left. */
  get isAlive(): boolean {
    return this.combatUnit.health.isAlive;
  }

  /** In the invulnerability frames after a hit, or after `setInvulnerable`. */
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

  /** Listens until the subscription is closed. */
  on<E extends keyof HealthEvents>(event: E, listener: (payload: HealthEvents[E]) => void): ex.Subscription {
    requireEvent(event, HEALTH_EVENTS);
    return this.events.on(event, listener);
  }

  /** Damage that comes from no hitbox, such as a fall. It takes the same path as any hit, but hits do not call it. */
  receiveDamage(context: DamageContext, options?: StrikeOptions): DamageResult {
    return this.combatUnit.health.receiveDamage(context, options);
  }

  /** Returns the HP really gained. The dead gain none. */
  heal(amount: number): number {
    return this.#ready.heal(amount);
  }

  /** For loading a game or bringing back the dead. It is not damage, so it emits nothing. */
  setCurrentHp(hp: number): void {
    this.#ready.setCurrentHp(hp);
  }

  /** For exactly this many ticks from now, as in a dodge. */
  setInvulnerable(ticks: number): void {
    this.#ready.setInvulnerable(ticks);
  }

  /** Gives it a status from the packs, by id, or one defined on the spot. */
  applyStatus(status: string | StatusDefinition, options: { stacks?: number; sourceId?: string } = {}): void {
    this.combatUnit.health.applyStatus(status, options);
  }

  /**
   * Knockback, in pixels per second for a mass of 1. It replaces what is left of the last.
   * On a rigid body it is an impulse, at the point `at` in the world or else at its centre.
   */
  push(vx: number, vy: number, at?: Point): void {
    this.combatUnit.health.push(vx, vy, at);
  }

  /** A copy with the same options and HP, and with no listeners or statuses. */
  override clone(): HealthComponent {
    const { id: _unique, ...options } = this.#options;
    if (this.isFromRun) return new HealthComponent(options as HealthComponentOptions);
    const copy = new HealthComponent({ ...options, fromRun: false, maxHp: this.maxHp, armour: this.armour });
    copy.setCurrentHp(this.currentHp);
    return copy;
  }

  /** For Excalibur's `Serializer`: its options, HP, invulnerability and statuses. The run keeps the HP of its player. */
  override serialize(): SerializedComponent {
    const { invulnerableTicks } = this.combatUnit.health;
    const state = { invulnerableTicks, statuses: this.statuses.snapshot(new Map()) };
    if (this.isFromRun) return serialize(this, this.#options, state);
    const { maxHp, armour, currentHp: hp } = this;
    return serialize(this, { ...this.#options, maxHp, armour }, { ...state, hp });
  }

  override deserialize(data: SerializedComponent): void {
    const { options, state } = deserialize(data, storedHealth);
    const { combatUnit: unit } = this;
    this.#options = readOptions(options);
    this.#isBlank = false;
    unit.traits = kindOf(this.#options);
    unit.health.store = undefined;
    unit.health.maxHp = unit.traits.maxHp;
    unit.health.armour = unit.traits.armour;
    unit.health.setCurrentHp(state.hp ?? unit.traits.maxHp);
    unit.health.invulnerableTicks = state.invulnerableTicks;
    this.statuses.restore(state.statuses, new Map());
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
    this.context = context;
    if (this.isFromRun) this.combatUnit.health.store = context.runState;
    this.combatUnit.join(context.combat);
    if (this.#hasFought) context.combat.forget(this);
    this.#hasFought = true;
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

  /** With `fromRun`, it has no HP until it has met the run. */
  get #ready(): UnitHealth {
    const { health } = this.combatUnit;
    if (health.store || !this.isFromRun) return health;
    throw notInScene(this.owner, 'A HealthComponent with fromRun');
  }

  get #own(): UnitHealth {
    if (!this.isFromRun) return this.combatUnit.health;
    throw new ScabbardError('INVALID_ARGUMENT', "With fromRun, max HP and armour are the run's.");
  }

  #rename(owner: ex.Entity | undefined): void {
    this.combatUnit.health.rename(
      this.#options.id ?? (this.isFromRun ? 'player' : owner ? defaultIdOf(owner) : 'unowned'),
    );
  }

  #report(result: DamageResult, { sourceId, cause }: Credit, dealer: Dealer | undefined): void {
    const { entity, unit } = identify(dealer?.source);
    const attacker = entity ?? (dealer?.owner as ex.Entity | undefined);
    const event = { result, sourceId, cause, attacker, ...(unit && { attackerUnit: unit }) };
    this.context?.announce('damaged', () => this.events.emit('damaged', event));
    if (result.isLethal) this.context?.announce('died', () => this.events.emit('died', event));
  }
}

/** @internal Whom a component's event names: an entity, or else a unit that has none. */
export function identify(actor: Damageable | undefined): { entity?: ex.Entity | undefined; unit?: Unit | undefined } {
  return actor instanceof HealthComponent
    ? { entity: actor.owner ?? undefined }
    : { unit: (actor as Combatant | undefined)?.combatUnit };
}
