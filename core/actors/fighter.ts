// What the Arena's player and enemies have in common: each is a unit, with a state and notes for whatever decides for
// it. Motion is an intent, stated afresh on every tick, so none of it needs saving.
import { pay, refusalOf } from '../combat/attack-costs.js';
import type { FireOptions } from '../combat/aim-options.js';
import type { Attack } from '../combat/attack.js';
import type { Health } from '../combat/health.js';
import type { Statuses } from '../combat/statuses.js';
import type { UnitAttacks } from '../combat/unit-attacks.js';
import type { UnitKind } from '../combat/unit-kind.js';
import { Column } from '../combat/unit-columns.js';
import { Unit } from '../combat/unit.js';
import { requireFinite } from '../foundation/checks.js';
import { type DamageContext, type DamageResult, rejectedHit } from '../foundation/damage.js';
import { Emitter } from '../foundation/emitter.js';
import { lookUp } from '../foundation/lookup.js';
import { cos, hypot, sin } from '../foundation/maths.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import type { ArenaContext } from './arena-context.js';
import { copyMemory, type Memory } from './memory.js';
import { type Fighters, restoreSwing, saveSwing } from './saved-attacks.js';
import { type SavedFighter, withCheckedDefinition } from './saved-fighters.js';
import type { Traits } from './schemas/traits.js';
import type { AttackView } from './views.js';

/** The part of a kind that a pack's traits give. */
export function kindFieldsOf(
  { stats, resources, statuses, wholeDamage, interceptors }: Traits,
  attack: number,
  context: ArenaContext,
) {
  return {
    stats: { ...stats, attack },
    resources,
    statuses,
    wholeDamage,
    interceptors: interceptors?.map((name) => lookUp(context.interceptors, 'interceptor', name)),
  };
}

/** A body in the built-in `Arena`. */
export abstract class Fighter<Events> extends Emitter<Events> implements Point {
  abstract readonly team: Team;
  readonly actorId: string;
  /** @internal */
  readonly combatUnit: Unit;
  /** @internal */
  protected readonly context: ArenaContext;
  #stateTicks = 0;
  #memory: Memory | undefined;
  #isRetired = false;

  /** @internal */
  constructor(context: ArenaContext, kind: UnitKind, actorId: string) {
    super(context.events.onListenerError);
    this.actorId = actorId;
    this.context = context;
    this.combatUnit = new Unit({ kind, combat: context.combat, actor: this });
    this.combatUnit.set(Column.isDriven, 1);
    this.combatUnit.group = context.group;
    this.combatUnit.health.rename(actorId);
  }

  get health(): Health {
    return this.combatUnit.health.health;
  }

  get statuses(): Statuses {
    return this.combatUnit.health.statuses;
  }

  get armour(): number {
    return this.combatUnit.health.armour;
  }

  get currentHp(): number {
    return this.combatUnit.health.currentHp;
  }

  get maxHp(): number {
    return this.combatUnit.health.maxHp;
  }

  /** Takes damage ahead of HP. */
  get barrier(): number {
    return this.combatUnit.health.barrier;
  }

  get x(): number {
    return this.combatUnit.x;
  }

  get y(): number {
    return this.combatUnit.y;
  }

  /** Where it was a tick ago, for drawing between ticks. */
  get previousX(): number {
    return this.combatUnit.previousX;
  }

  get previousY(): number {
    return this.combatUnit.previousY;
  }

  /** Of its solid body. */
  get radius(): number {
    return this.combatUnit.traits.radius;
  }

  /** The direction that it faces, in radians. */
  get facing(): number {
    return this.combatUnit.facing;
  }

  /** Whole ticks spent in its current state. Hit stop does not count. */
  get stateTicks(): number {
    this.catchUp();
    return this.#stateTicks;
  }

  /** The attack in progress. */
  get attack(): AttackView | undefined {
    return this.combatUnit.ownAttacks?.timed as AttackView | undefined;
  }

  /** Storage for its behaviour or player state. It must be plain JSON, and is saved with the run. */
  get memory(): Memory {
    this.#memory ??= {};
    return this.#memory;
  }

  /** A stat, including buffs and debuffs. */
  stat(name: string): number {
    return this.combatUnit.health.stat(name);
  }

  /** The current amount of one of its `resources`. */
  resource(name: string): number {
    return this.combatUnit.health.resource(name);
  }

  /** The ticks until an attack's cooldown is over; 0 when it is ready. */
  cooldown(attackId: string): number {
    lookUp(this.context.content.attacks, 'attack', attackId);
    return this.combatUnit.ownAttacks?.cooldowns?.get(attackId) ?? 0;
  }

  /** Whether an attack of the packs is off cooldown, and its costs can be paid. A silence forbids those with costs. */
  canAfford(attackId: string): boolean {
    const { costs, cooldownTicks } = lookUp(this.context.content.attacks, 'attack', attackId);
    if (!costs && !cooldownTicks) return true;
    return !this.combatUnit.isRemoved && !refusalOf(this.attacks, attackId, this.#find(attackId));
  }

  /** @internal Whether the current frame of its attack lists this one in its `cancels`, and allows that now. */
  canCancelInto(attackId: string): boolean {
    return this.combatUnit.ownAttacks?.timed?.cancelsInto(attackId) ?? false;
  }

  /** Fires a pack's attack at once, with no wind-up, even while busy. Returns false if it cannot afford to. */
  fire(attackId: string, options?: FireOptions): boolean {
    const attack = this.#find(attackId);
    if (!this.combatUnit.body) return false;
    const { attacks } = this;
    if (attacks.definitions.get(attackId) !== attack)
      attacks.definitions = new Map(attacks.definitions).set(attackId, attack);
    const hasFired = attacks.fire(attackId, options);
    this.context.group.watch(attacks);
    return hasFired;
  }

  /** Deals damage by the normal rules, with events, statuses and triggers. It starts no invulnerability frames. */
  receiveDamage(context: DamageContext): DamageResult {
    if (this.#isRetired) return rejectedHit('dead');
    const { combat, pipeline } = this.context;
    return combat.hold(() => pipeline.strike(this, context));
  }

  /** Knockback, in pixels per second for a mass of 1. It replaces any remaining knockback. */
  push(vx: number, vy: number): void {
    this.combatUnit.health.push(vx, vy);
  }

  /** Moves for this tick, in pixels per second. Statuses may slow it. */
  move(vx: number, vy: number, options?: { readonly passesThroughBodies: boolean }): void {
    this.combatUnit.move(vx, vy, options?.passesThroughBodies ?? false);
  }

  /** Turns at once, to an angle in radians. */
  face(angle: number): void {
    this.combatUnit.turnTo(cos(requireFinite(angle, 'A facing')), sin(angle));
  }

  /** @internal */
  faceAlong(dx: number, dy: number): void {
    const length = requireFinite(hypot(dx, dy), 'The distance to the point to face');
    if (length >= 1e-9) this.combatUnit.turnTo(dx / length, dy / length);
  }

  /** @internal It leaves without dying. Whoever still holds it cannot reach the run through it. */
  retire(): void {
    this.combatUnit.leave();
    this.#isRetired = true;
  }

  /** @internal Call it once every fighter is in the world, since a window names those that it has hit. */
  restoreFighter(saved: SavedFighter, fighters: Fighters): void {
    const unit = this.combatUnit;
    unit.turnTo(saved.facingX, saved.facingY);
    unit.push(saved.knockX, saved.knockY);
    this.#stateTicks = saved.stateTicks;
    this.#memory = Object.keys(saved.memory).length > 0 ? copyMemory(saved.memory) : undefined;
    unit.health.invulnerableTicks = saved.invulnerableTicks;
    if (saved.extras) unit.health.restoreExtras(saved.extras);
    if (saved.statuses.length + this.statuses.held.length > 0)
      this.statuses.restore(saved.statuses.map(withCheckedDefinition), this.context.content.statuses);
    if (saved.swing) restoreSwing(this.attacks, saved.swing, fighters);
    if (saved.cooldowns?.length) this.attacks.cooldowns = new Map(saved.cooldowns);
    if (unit.ownAttacks) this.context.group.watch(unit.ownAttacks);
  }

  /** @internal */
  protected saveFighter(): SavedFighter {
    const unit = this.combatUnit;
    const { timed, cooldowns } = unit.ownAttacks ?? {};
    const extras = unit.health.saveExtras();
    const saved: SavedFighter = {
      facingX: unit.get(Column.facingX),
      facingY: unit.get(Column.facingY),
      invulnerableTicks: unit.health.invulnerableTicks,
      knockX: unit.get(Column.pushX),
      knockY: unit.get(Column.pushY),
      memory: this.#memory ? copyMemory(this.#memory) : {},
      stateTicks: this.stateTicks,
      statuses: this.statuses.snapshot(this.context.content.statuses),
      swing: timed ? saveSwing(timed) : null,
      x: unit.x,
      y: unit.y,
    };
    if (extras) saved.extras = extras;
    if (cooldowns) saved.cooldowns = [...cooldowns];
    return saved;
  }

  /** @internal */
  protected get isRetired(): boolean {
    return this.#isRetired;
  }

  /** @internal */
  protected get attacks(): UnitAttacks {
    return this.combatUnit.attacks;
  }

  /** @internal Whether the aim of its attack still follows its facing. */
  protected get isTracking(): boolean {
    const timed = this.combatUnit.ownAttacks?.timed;
    return timed !== undefined && (timed.isTracking || timed.window.aim === undefined);
  }

  /** @internal Plays a tick in which hit-stop for two holds it, if this is one. */
  protected waitsOutHitStop(): boolean {
    const unit = this.combatUnit;
    if (unit.get(Column.isFrozen) === 0) return false;
    const window = unit.ownAttacks?.timed?.window;
    if (window?.isOpen) window.follow();
    unit.steer();
    return true;
  }

  /** @internal In block stun. */
  protected get isHeldStill(): boolean {
    return this.combatUnit.health.isStaggered;
  }

  /** @internal Lets a charged attack go on. */
  protected releaseAttack(): void {
    this.combatUnit.ownAttacks?.release();
  }

  /** @internal The end of its decisions for this tick. */
  protected commitMotion(): void {
    this.combatUnit.steer();
    this.#stateTicks++;
  }

  /** @internal Counts the turns that have been taken for it. */
  protected catchUp(turns = 0): void {
    this.#stateTicks += turns;
  }

  /** @internal */
  protected restartStateTicks(): void {
    this.#stateTicks = 0;
  }

  /** @internal */
  protected beginAttack(attackId: string, recoveryFactor = 1): void {
    const attack = this.#find(attackId);
    if (!this.combatUnit.body) return;
    const { attacks } = this;
    pay(attacks, attackId, attack);
    const timed = attacks.begin(attackId, attack, { recoveryFactor });
    if (attack.frames) timed.settle();
    this.context.group.watch(attacks);
  }

  /** @internal Plays one tick of the attack. False once it is over. */
  protected playAttack(): boolean {
    const attacks = this.combatUnit.ownAttacks;
    if (attacks?.timed?.play(attacks.speed)) return true;
    attacks?.end(false);
    return false;
  }

  /** @internal */
  protected cancelAttack(): void {
    this.combatUnit.ownAttacks?.cancel();
  }

  #find(attackId: string): Attack {
    return this.context.library.attack(lookUp(this.context.content.attacks, 'attack', attackId).id);
  }
}
