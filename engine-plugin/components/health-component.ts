import * as ex from 'excalibur';
import { z } from 'zod';
import type { Combatant } from '../../core/effects/combatant.js';
import type { Credit } from '../../core/effects/credit.js';
import type { StrikeOptions } from '../../core/effects/damage-pipeline.js';
import { Statuses } from '../../core/effects/statuses.js';
import { requireFinite } from '../../core/foundation/checks.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { ticksField } from '../../core/foundation/fields.js';
import { lookUp } from '../../core/foundation/lookup.js';
import { parseOrThrow } from '../../core/foundation/problems.js';
import type { Team } from '../../core/foundation/vocabulary.js';
import type { DamageContext, DamageResult } from '../../core/rules/damage.js';
import { Health } from '../../core/rules/health.js';
import { listen } from '../listen.js';
import { Enlistment, notInScene } from './enlistment.js';
import type { Ground } from './ground.js';
import { Knockback } from './knockback.js';
import { type StatusDefinition, stacksField, statusField } from './status-definition.js';

/** What `new HealthComponent` takes: `maxHp`, or `fromRun` for the player of a run. */
export type HealthComponentOptions = {
  /** Its `actorId` in events. Unless given, the actor's name and number, or `player` with `fromRun`. */
  readonly id?: string;
  /** By damage tag, the share removed: 1 is immune, and below 0 is a weakness. */
  readonly resistances?: Readonly<Record<string, number>>;
  /** The grace after a hit that did damage. A status's damage gives none. */
  readonly invulnerabilityTicks?: number;
  /** Divides knockback; 1 unless given. `Infinity` never budges. */
  readonly mass?: number;
} & (
  | {
      /** It begins with all of it. */
      readonly maxHp: number;
      /** 0 unless given. */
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
export interface DamageEvent {
  /** The damage, with its working. */
  readonly result: DamageResult;
  /** The `actorId` of whoever dealt it. */
  readonly sourceId: string;
  /** The attack or card that gets the credit. */
  readonly cause: string;
  /** Whose attack it was, or whose projectile. A status's damage has only a `sourceId`. */
  readonly attacker: ex.Entity | undefined;
}

/** What a `HealthComponent` tells. Listeners run once all the hits of the tick have landed. */
export type HealthEvents = {
  /** From a hit, a status or `receiveDamage`. */
  damaged: DamageEvent;
  /** Follows the last `damaged`, once. The actor stays until the game kills it. */
  died: DamageEvent;
};

const optionsSchema = z
  .strictObject({
    id: z.string().min(1).optional(),
    maxHp: z.number().positive().optional(),
    armour: z.number().min(0).optional(),
    fromRun: z.boolean().default(false),
    resistances: z.record(z.string(), z.number().max(1)).optional(),
    invulnerabilityTicks: ticksField.default(0),
    mass: z.union([z.number().positive(), z.literal(Infinity)], 'Expected a number above 0').default(1),
  })
  .refine(
    ({ fromRun, maxHp, armour }) => (fromRun ? maxHp === undefined && armour === undefined : maxHp !== undefined),
    'Expected maxHp, or else fromRun with neither maxHp nor armour',
  );

const readOptions = (options: unknown) =>
  parseOrThrow(optionsSchema, options, 'INVALID_ARGUMENT', "A HealthComponent's setup");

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
  readonly statuses = new Statuses();
  /** @internal Set by its hurtbox. */
  side: Team = 'enemy';
  /** @internal Goes up each time it leaves a scene. */
  stay = 0;

  #options: z.output<typeof optionsSchema>;
  #health: Health | undefined;
  #ground: Ground | undefined;
  readonly #enlistment: Enlistment = new Enlistment(this, 'HealthComponent');
  #knockback: Knockback | undefined;

  /** @throws A `ScabbardError` that lists every wrong option. */
  constructor(options: HealthComponentOptions) {
    super();
    this.#options = readOptions(options);
    this.#rebuild();
  }

  /** The `Health` behind it. Damage dealt straight to that skips events, statuses and triggers. */
  get health(): Health {
    if (this.#health) return this.#health;
    throw notInScene(this.owner, 'A HealthComponent with fromRun');
  }

  /** Its name in the bus's events. */
  get actorId(): string {
    return this.#options.id ?? (this.isFromRun ? 'player' : this.health.actorId);
  }

  /** Its hurtbox's team. Damage to a neutral counts as damage to an enemy. */
  get team(): Team {
    return this.isFromRun ? 'player' : this.side;
  }

  /** Whether it is the player of the run. */
  get isFromRun(): boolean {
    return this.#options.fromRun;
  }

  /** `receiveDamage`, `heal` and `setCurrentHp` change it. */
  get currentHp(): number {
    return this.health.currentHp;
  }

  /** It can be set, unless it is the run's. */
  get maxHp(): number {
    return this.health.maxHp;
  }

  /** Raising it heals nothing. */
  set maxHp(maxHp: number) {
    this.#change({ maxHp });
  }

  /** It can be set, unless it is the run's. */
  get armour(): number {
    return this.health.armour;
  }

  set armour(armour: number) {
    this.#change({ armour });
  }

  /** Whether it has HP left. */
  get isAlive(): boolean {
    return this.#health?.isAlive ?? true;
  }

  /** In the grace after a hit, or after `setInvulnerable`. */
  get isInvulnerable(): boolean {
    return this.#health?.isInvulnerable ?? false;
  }

  /** Its actor's x in the world. */
  get x(): number {
    return this.owner?.get(ex.TransformComponent).globalPos.x ?? 0;
  }

  /** Its actor's y in the world. */
  get y(): number {
    return this.owner?.get(ex.TransformComponent).globalPos.y ?? 0;
  }

  /** Listens until the subscription is closed. */
  on<E extends keyof HealthEvents>(event: E, listener: (payload: HealthEvents[E]) => void): ex.Subscription {
    return listen(this.events, ['damaged', 'died'], event, listener);
  }

  /** Damage that comes from no hitbox, such as a fall. It takes the same path as any hit. */
  receiveDamage(context: DamageContext, options?: StrikeOptions): DamageResult {
    const ground = this.#requireGround('receiveDamage');
    return ground.hold(() => {
      const result = ground.services.pipeline.strike(this, context, options);
      if (result.finalDamage > 0) this.recoil();
      return result;
    });
  }

  /** Returns the HP really gained. The dead gain none. */
  heal(amount: number): number {
    return this.#ground ? this.#ground.services.pipeline.heal(this, amount) : this.health.heal(amount);
  }

  /** For loading a game or bringing back the dead. It is not damage, so it emits nothing. */
  setCurrentHp(hp: number): void {
    this.health.setCurrentHp(hp);
  }

  /** For exactly this many ticks from now, as in a dodge. */
  setInvulnerable(ticks: number): void {
    this.health.setInvulnerable(ticks);
  }

  /** Gives it a status from the packs, by id, or one defined on the spot. */
  applyStatus(status: string | StatusDefinition, options: { stacks?: number; sourceId?: string } = {}): void {
    const { pipeline, registry } = this.#requireGround('applyStatus').services;
    const given = parseOrThrow(statusField, status, 'INVALID_ARGUMENT', 'The status');
    const stacks = parseOrThrow(stacksField, options.stacks, 'INVALID_ARGUMENT', 'The number of stacks');
    const found = typeof given === 'string' ? lookUp(registry.statuses, 'status', given) : given;
    pipeline.applyStatus(this, found, stacks, { sourceId: options.sourceId ?? 'world', cause: found.id, depth: 0 });
  }

  /** Knockback, in pixels per second for a mass of 1. It replaces what is left of the last. */
  push(vx: number, vy: number): void {
    const velocity = ex.vec(requireFinite(vx, "A push's vx"), requireFinite(vy, "A push's vy"));
    this.#knockback = new Knockback(velocity.scale(1 / this.#options.mass));
  }

  /** A copy with the same options and HP, and with no listeners or statuses. */
  override clone(): HealthComponent {
    const { id: _unique, ...options } = this.#options;
    const copy = new HealthComponent(options as HealthComponentOptions);
    if (!this.isFromRun) copy.setCurrentHp(this.currentHp);
    return copy;
  }

  override onAdd(owner: ex.Entity): void {
    this.#rebuild();
    this.#enlistment.begin(owner);
  }

  override onRemove(): void {
    this.#enlistment.end();
  }

  /** @internal */
  get ground(): Ground | undefined {
    return this.#ground;
  }

  /** @internal */
  join(ground: Ground): void {
    this.#ground = ground;
    if (this.isFromRun) this.#rebuild();
  }

  /** @internal */
  leave(): void {
    this.stay++;
    this.#ground?.forget(this);
    this.#ground = this.#knockback = undefined;
  }

  /** @internal */
  place(): void {
    this.#knockback = undefined;
  }

  /** @internal The grace begins after the blow's own triggers, which would otherwise be refused. */
  recoil({ givesGrace } = { givesGrace: true }): void {
    const invulnerabilityTicks = givesGrace ? this.#options.invulnerabilityTicks : 0;
    if (invulnerabilityTicks > this.health.invulnerableTicks) this.health.setInvulnerable(invulnerabilityTicks);
  }

  /** @internal */
  onDamaged(result: DamageResult, { sourceId, cause }: Credit): void {
    const { striker } = this.#ground ?? {};
    const event = { result, sourceId, cause, attacker: striker?.sourceId === sourceId ? striker.entity : undefined };
    this.#ground?.announce('damaged', () => this.events.emit('damaged', event));
    if (result.isLethal) this.#ground?.announce('died', () => this.events.emit('died', event));
  }

  /** @internal */
  slide(elapsedMs: number): void {
    if (this.#knockback?.slide(this.owner!, elapsedMs, this.#ground!) === false) this.#knockback = undefined;
  }

  /** @internal */
  endTick({ services }: Ground): void {
    services.pipeline.advanceStatuses(this);
    // Not at the death itself: the cards that answer a kill may ask what statuses it had.
    if (this.statuses.active.length > 0 && !this.isAlive) this.statuses.clear();
    this.#health?.tick();
  }

  #requireGround(who: string): Ground {
    if (this.#ground) return this.#ground;
    throw notInScene(this.owner, who);
  }

  #change(values: { maxHp?: number; armour?: number }): void {
    if (this.isFromRun) throw new ScabbardError('INVALID_ARGUMENT', "With fromRun, max HP and armour are the run's.");
    this.#options = readOptions({ ...this.#options, ...values });
    this.#rebuild();
  }

  /** A `Health` is fixed in its id and its source of HP, and both are known only later than the options. */
  #rebuild(): void {
    const { fromRun, maxHp, armour, resistances } = this.#options;
    const state = this.#ground?.runState;
    if (fromRun && !state) return;
    const id = this.#options.id ?? (fromRun ? 'player' : this.owner ? defaultIdOf(this.owner) : 'unowned');
    const resolve = (context: DamageContext) => this.#requireGround('Damage').services.resolver.resolve(context);
    const shared = { id, resistances, resolver: { resolve } };
    const last = this.#health;
    this.#health = new Health(fromRun && state ? { ...shared, state } : { ...shared, maxHp: maxHp!, armour });
    if (last && !fromRun) this.#health.setCurrentHp(last.currentHp);
    this.#health.setInvulnerable(last?.invulnerableTicks ?? 0);
  }
}
