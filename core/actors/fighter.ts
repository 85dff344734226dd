// What the Arena's player and enemies have in common: each is a unit, with a state and notes for whatever decides for
// it. Motion is an intent, stated afresh on every tick, so none of it needs saving.
import * as z from 'zod';
import type { Health } from '../combat/health.js';
import type { Statuses } from '../combat/statuses.js';
import type { UnitAttacks } from '../combat/unit-attacks.js';
import type { UnitKind } from '../combat/unit-kind.js';
import { Column } from '../combat/unit-table.js';
import { Unit } from '../combat/unit.js';
import { requireFinite } from '../foundation/checks.js';
import { type DamageContext, type DamageResult, rejectedHit } from '../foundation/damage.js';
import { Emitter } from '../foundation/emitter.js';
import { lookUp } from '../foundation/lookup.js';
import { cos, hypot, sin } from '../foundation/maths.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import { statusSchema } from '../rules/effect-schemas.js';
import type { ArenaContext } from './arena-context.js';
import { copyMemory, type Memory, savedMemory } from './memory.js';
import { type Fighters, restoreSwing, savedSwingSchema, saveSwing } from './saved-attacks.js';
import { savedCoordinate, savedCount, savedCredit, savedSpeed } from './saved-fields.js';
import type { AttackView } from './views.js';

const direction = z.number().min(-1.001).max(1.001);

const savedStatusSchema = z.strictObject({
  id: z.string(),
  stacks: z.int().min(1).max(1000),
  ticksLeft: z.int().min(1),
  age: z.int().min(0),
  credit: savedCredit,
  definition: statusSchema.optional(),
});

export const savedFighterSchema = z.strictObject({
  x: savedCoordinate,
  y: savedCoordinate,
  facingX: direction,
  facingY: direction,
  knockX: savedSpeed,
  knockY: savedSpeed,
  stateTicks: savedCount,
  invulnerableTicks: savedCount,
  memory: savedMemory,
  statuses: z.array(savedStatusSchema),
  swing: savedSwingSchema.nullable(),
});

type SavedFighter = z.infer<typeof savedFighterSchema>;

/** A body in the built-in `Arena`. */
export abstract class Fighter<Events> extends Emitter<Events> implements Point {
  abstract readonly team: Team;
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

  get actorId(): string {
    return this.combatUnit.health.actorId;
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

  /** The way it looks, in radians. */
  get facing(): number {
    return this.combatUnit.facing;
  }

  /** Whole ticks spent in its present state. Hit-stop does not count. */
  get stateTicks(): number {
    return this.#stateTicks;
  }

  /** The attack in progress. */
  get attack(): AttackView | undefined {
    return this.combatUnit.ownAttacks?.timed as AttackView | undefined;
  }

  /** Its behaviour's or state's notes: plain JSON, saved with the run. */
  get memory(): Memory {
    this.#memory ??= {};
    return this.#memory;
  }

  /** Down the one damage path, with events, statuses and triggers. It starts no invulnerability frames. */
  receiveDamage(context: DamageContext): DamageResult {
    if (this.#isRetired) return rejectedHit('dead');
    const { combat, pipeline } = this.context;
    return combat.hold(() => pipeline.strike(this, context));
  }

  /** Knockback, in pixels per second for a mass of 1. It replaces what is left of the last. */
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
    const length = requireFinite(hypot(dx, dy), 'The distance to what is faced');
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
    this.#memory = copyMemory(saved.memory);
    this.health.setInvulnerable(saved.invulnerableTicks);
    this.statuses.restore(saved.statuses, this.context.content.statuses);
    if (saved.swing) restoreSwing(this.attacks, saved.swing, fighters);
  }

  /** @internal */
  protected saveFighter(): SavedFighter {
    const unit = this.combatUnit;
    const timed = unit.ownAttacks?.timed;
    return {
      x: unit.x,
      y: unit.y,
      facingX: unit.get(Column.facingX),
      facingY: unit.get(Column.facingY),
      knockX: unit.get(Column.pushX),
      knockY: unit.get(Column.pushY),
      stateTicks: this.#stateTicks,
      invulnerableTicks: unit.health.invulnerableTicks,
      memory: this.#memory ? copyMemory(this.#memory) : {},
      statuses: this.statuses.snapshot(this.context.content.statuses),
      swing: timed ? saveSwing(timed) : null,
    };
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
    return this.combatUnit.ownAttacks?.timed?.isTracking ?? false;
  }

  /** @internal The end of its decisions for this tick. */
  protected commitMotion(): void {
    this.combatUnit.steer();
    this.#stateTicks++;
  }

  /** @internal */
  protected restartStateTicks(): void {
    this.#stateTicks = 0;
  }

  /** @internal */
  protected beginAttack(attackId: string, recoveryFactor = 1): void {
    const attack = this.context.library.attack(lookUp(this.context.content.attacks, 'attack', attackId).id);
    if (this.combatUnit.body) this.attacks.begin(attackId, attack, { recoveryFactor });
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
}
