// A handle on one row of the BodyStore. Every argument is checked before anything changes.
import { invalidArgument } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import type { Side } from '../foundation/vocabulary.js';
import type { Damageable } from '../foundation/damage.js';
import { ANGULAR, type BodyStore, HAS_TARGET, MIRRORED, PASSES_THROUGH_BODIES } from './body-store.js';
import { Hitbox, type HitboxOptions } from './hitbox.js';
import { Hurtbox, type HurtboxOptions } from './hurtbox.js';
import { bodyLayer, groupsOf } from './layer.js';
import { requireAngle, requireCoordinate, requireMass, requireObject, requireTeam } from './limits.js';
import type { Part } from './part.js';
import type { Shape } from './shape.js';

/** Options for `CombatWorld.addBody`. */
export interface BodyOptions<Actor extends Damageable = Damageable> {
  /** Sets its collision layers: which bodies it pushes, and the default team of its boxes. */
  readonly team: Side;
  /** Where it starts, in pixels. */
  readonly x: number;
  /** Where it starts, in pixels, with y down. */
  readonly y: number;
  /** The owner. Hits on its hurtboxes report this actor, and its hitboxes never hit it. */
  readonly actor?: Actor;
  /** Makes it solid: walls stop it and the crowd pushes it. */
  readonly shape?: Shape;
  /** When two bodies overlap, the lighter one is pushed further. `Infinity` is never pushed. Default: 1. */
  readonly mass?: number;
  /** Radians, clockwise on the screen. Default: 0. */
  readonly rotation?: number;
  /** Flips its shapes left to right, before its rotation. */
  readonly mirrored?: boolean;
}

const NO_SLOT = -1;
const NONE: readonly never[] = [];

/** An object with a position in a world, which carries hurtboxes and hitboxes. Once removed, it can only be read. */
export class Body<Actor extends Damageable = Damageable> {
  /** @internal */
  slot: number;
  /** @internal */
  readonly store: BodyStore<Actor>;
  /** The team of its solid shape, and of its boxes unless they name another. */
  readonly team: Side;
  /** The owner. Hits on its hurtboxes report this actor, and its hitboxes never hit it. */
  readonly actor: Actor | undefined;
  /** @internal */
  readonly solid: Part | undefined;
  /** @internal */
  hitboxes: readonly Hitbox<Actor>[] = NONE;
  /** @internal The share of the current step after which a wall stops it; 1 between steps. */
  stopTime = 1;
  #last: { x: number; y: number; vx: number; vy: number; rotation: number; flags: number } | undefined;

  /** @internal */
  constructor(store: BodyStore<Actor>, options: BodyOptions<Actor>) {
    const { actor, shape, mass = 1, mirrored } = requireObject(options, "A body's options");
    const x = requireCoordinate(options.x, "A body's x");
    const y = requireCoordinate(options.y, "A body's y");
    const rotation = requireAngle(options.rotation ?? 0, "A body's rotation");
    const inverseMass = 1 / requireMass(mass, "A body's mass");
    if (actor !== undefined && typeof actor?.actorId !== 'string') {
      throw invalidArgument("The actorId of a body's actor", 'text', actor?.actorId);
    }
    this.store = store;
    this.team = requireTeam(options.team, "A body's team");
    this.actor = actor;
    this.solid = shape === undefined ? undefined : store.parts.of({ shape });

    const slot = (this.slot = store.add(this));
    store.x[slot] = x;
    store.y[slot] = y;
    store.rotation[slot] = store.nextRotation[slot] = rotation;
    store.inverseMass[slot] = inverseMass;
    store.radius[slot] = store.crowdRadius[slot] = this.solid?.reach ?? 0;
    store.groups[slot] = groupsOf(bodyLayer(this.team));
    store.flags[slot] = (mirrored ? MIRRORED : 0) | (this.solid?.lever ? ANGULAR : 0);
  }

  /** Where the last step or `setPosition` left it. */
  get x(): number {
    return this.slot === NO_SLOT ? this.#last!.x : this.store.x[this.slot]!;
  }

  /** Where the last step or `setPosition` left it. */
  get y(): number {
    return this.slot === NO_SLOT ? this.#last!.y : this.store.y[this.slot]!;
  }

  /** Pixels per second, as last set. Walls and the crowd do not change it. */
  get vx(): number {
    return this.slot === NO_SLOT ? this.#last!.vx : this.store.vx[this.slot]!;
  }

  /** Pixels per second, as last set. Walls and the crowd do not change it. */
  get vy(): number {
    return this.slot === NO_SLOT ? this.#last!.vy : this.store.vy[this.slot]!;
  }

  /** Radians, unwrapped, as the last step or `setRotation` left it. */
  get rotation(): number {
    return this.slot === NO_SLOT ? this.#last!.rotation : this.store.rotation[this.slot]!;
  }

  /** Whether its shapes are flipped left to right, before its rotation. */
  get mirrored(): boolean {
    return this.#hasFlag(MIRRORED);
  }

  /** While true, it neither pushes other bodies nor is pushed. Walls still stop it. */
  get passesThroughBodies(): boolean {
    return this.#hasFlag(PASSES_THROUGH_BODIES);
  }

  set passesThroughBodies(passes: boolean) {
    this.#setFlag(PASSES_THROUGH_BODIES, passes);
    this.store.crowdRadius[this.slot] = passes ? 0 : this.store.radius[this.slot]!;
  }

  /** True after `remove`, or once its world is disposed. */
  get isRemoved(): boolean {
    return this.slot === NO_SLOT;
  }

  /** Teleports it at once, with no sweep, and cancels a `moveTo`. */
  setPosition(x: number, y: number): void {
    const { store } = this;
    this.#setPair(store.x, store.y, requireCoordinate(x, "setPosition's x"), requireCoordinate(y, "setPosition's y"));
    store.flags[this.slot]! &= ~HAS_TARGET;
    store.noteMoved(this.slot);
  }

  /** Sweeps it there during the next step, instead of its velocity. `x` and `y` change in that step. */
  moveTo(x: number, y: number): void {
    const { store } = this;
    this.#setPair(store.nextX, store.nextY, requireCoordinate(x, "moveTo's x"), requireCoordinate(y, "moveTo's y"));
    store.flags[this.slot]! |= HAS_TARGET;
  }

  /** Pixels per second, until set again. */
  setVelocity(vx: number, vy: number): void {
    const { store } = this;
    this.#setPair(store.vx, store.vy, requireCoordinate(vx, "A body's vx"), requireCoordinate(vy, "A body's vy"));
  }

  /** Turns it at once, with no sweep, and cancels a `rotateTo`. */
  setRotation(angle: number): void {
    const rotation = requireAngle(angle, "setRotation's angle");
    this.#setPair(this.store.rotation, this.store.nextRotation, rotation, rotation);
  }

  /**
   * Sweeps it through the whole arc to this angle, unwrapped. `rotation` changes in the next step.
   * Walls end the turn of a solid body that has no room for it.
   */
  rotateTo(angle: number): void {
    this.requireLive();
    this.store.nextRotation[this.slot] = requireAngle(angle, "rotateTo's angle");
  }

  /** Flips its shapes at once, with no sweep. */
  setMirrored(mirrored: boolean): void {
    this.#setFlag(MIRRORED, mirrored);
  }

  /** Makes its actor hittable there. */
  addHurtbox(options: HurtboxOptions): Hurtbox<Actor> {
    this.requireLive();
    const hurtbox = new Hurtbox(this, options);
    this.setHurtboxes(this.store.hurtboxes[this.slot] ? [...this.hurtboxes, hurtbox] : [hurtbox]);
    return hurtbox;
  }

  /** Adds a hitbox, closed. */
  addHitbox(options: HitboxOptions): Hitbox<Actor> {
    this.requireLive();
    const hitbox = new Hitbox(this, options);
    this.hitboxes = this.hitboxes.toSpliced(Infinity, 0, hitbox);
    return hitbox;
  }

  /** Takes it and its boxes out of the world. A second call does nothing. */
  remove(): void {
    if (this.isRemoved) return;
    const { x, y, vx, vy, rotation, store, slot } = this;
    for (const hitbox of this.hitboxes) hitbox.remove();
    this.#last = { x, y, vx, vy, rotation, flags: store.flags[slot]! };
    this.slot = NO_SLOT;
    store.remove(slot);
  }

  /** @internal A new list. They are kept as a chain, which a step can follow without reading the body. */
  get hurtboxes(): readonly Hurtbox<Actor>[] {
    const all: Hurtbox<Actor>[] = [];
    for (let each = this.isRemoved ? undefined : this.store.hurtboxes[this.slot]; each; each = each.next)
      all.push(each);
    return all;
  }

  /** @internal */
  setHurtboxes(hurtboxes: readonly Hurtbox<Actor>[]): void {
    this.store.hurtboxes[this.slot] = hurtboxes[0];
    let player = 0;
    let enemy = 0;
    for (let i = 0; i < hurtboxes.length; i++) {
      const hurtbox = hurtboxes[i]!;
      hurtbox.next = hurtboxes[i + 1];
      if (hurtbox.team === 'player') player = Math.max(player, hurtbox.part.reach);
      else enemy = Math.max(enemy, hurtbox.part.reach);
    }
    this.store.setReach(this.slot, player, enemy);
  }

  /** @internal */
  requireLive(): void {
    if (this.slot === NO_SLOT) throw this.removedError('body');
  }

  /** @internal */
  removedError(what: string): ScabbardError {
    this.store.requireUsable();
    const owner = this.actor ? ` of "${this.actor.actorId}"` : '';
    return new ScabbardError('REMOVED', `This ${what}${owner} has been removed. Check isRemoved before using it.`);
  }

  #setPair(first: Float64Array, second: Float64Array, a: number, b: number): void {
    this.requireLive();
    first[this.slot] = a;
    second[this.slot] = b;
  }

  #hasFlag(flag: number): boolean {
    return ((this.slot === NO_SLOT ? this.#last!.flags : this.store.flags[this.slot]!) & flag) !== 0;
  }

  #setFlag(flag: number, isOn: boolean): void {
    this.requireLive();
    if (isOn) this.store.flags[this.slot]! |= flag;
    else this.store.flags[this.slot]! &= ~flag;
  }
}
