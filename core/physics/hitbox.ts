// A hitbox hits only while its window is open, and each actor at most once in a window.
import { invalidArgument, requireInteger } from '../foundation/checks.js';
import type { Damageable } from '../foundation/damage.js';
import { Emitter } from '../foundation/emitter.js';
import type { Side } from '../foundation/vocabulary.js';
import type { Body } from './body.js';
import type { Hurtbox } from './hurtbox.js';
import { hitboxLayer, type Layer, opponentOf, teamsOn } from './layer.js';
import { requireObject, requireTeam } from './limits.js';
import type { Part } from './part.js';
import type { Box } from './shape.js';
import { Struck } from './struck.js';

/** Options for `Body.addHitbox`: one box, or several that share a window. */
export type HitboxOptions = (Box | { readonly boxes: readonly Box[] }) & {
  /** Default: the body's team. */
  readonly team?: Side;
  /** It hits nothing behind a wall, and a wall in its way stops a body that is not solid. */
  readonly stopsAtWalls?: boolean;
  /** Orders the hits of a tick. Unless given, hitboxes are numbered as they are made. */
  readonly id?: number;
};

/** A hitbox touched an actor for the first time in its hit window. */
export interface Hit<Actor extends Damageable = Damageable> {
  /** The hitbox that hit. */
  readonly hitbox: Hitbox<Actor>;
  /** The first of the actor's hurtboxes that it touched. */
  readonly hurtbox: Hurtbox<Actor>;
  /** Who was hit. */
  readonly actor: Actor;
  /** The time of impact, from 0 to 1 in the tick. */
  readonly time: number;
  /** The point of impact, on the hurtbox. */
  readonly x: number;
  /** The point of impact, on the hurtbox. */
  readonly y: number;
  /** @internal From the origin of the hitbox's body to that of the hurtbox's, when they met. */
  readonly dx: number;
  /** @internal */
  readonly dy: number;
  /** @internal Where the origin of the hitbox's body was then. */
  readonly fromX: number;
  /** @internal */
  readonly fromY: number;
  /** @internal Out of the hitbox's surface where they met. */
  readonly normalX: number;
  /** @internal */
  readonly normalY: number;
}

/** A hitbox's events. They are emitted for each hit, after the step. */
export interface HitboxEvents<Actor extends Damageable = Damageable> {
  /** Who was hit. */
  hit_actor: Actor;
  /** Follows `hit_actor`, with the time and place. */
  hit: Hit<Actor>;
}

/** Where an attack lands, on the hurtboxes of the other team. */
export class Hitbox<Actor extends Damageable = Damageable> extends Emitter<HitboxEvents<Actor>> {
  /** The body that carries it. */
  readonly body: Body<Actor>;
  /** Its place in the order of the hits of a tick. */
  readonly id: number;
  /** It hits the hurtboxes of the other team. */
  readonly team: Side;
  /** Its team's hitbox layer. */
  readonly layer: Layer;
  /** Whether walls hide targets from it and block its travel. */
  readonly stopsAtWalls: boolean;
  /** @internal */
  parts: readonly Part[];
  /** @internal Creation order, for hitboxes that share an id. */
  readonly serial: number;
  /** @internal The number of the last step in which a wall stopped it. */
  blockedInStep = -1;
  /** @internal The share of that step after which it met the wall. */
  wallTime = 0;
  /** @internal The normal of that wall. */
  wallNormalX = 0;
  /** @internal */
  wallNormalY = 0;
  /** @internal Whether a wall in its way is looked for. Without that, walls only hide targets from it. */
  bumpsIntoWalls: boolean;
  /** @internal The teams that it hits, as a mask. */
  targets: number;
  /** @internal If it can clash with another hitbox, whose it is, as a mask; otherwise 0. */
  clashesAs = 0;
  /** @internal Of the actors that it meets at the same time, the nearest comes first. */
  prefersNearest = false;
  /** @internal It passes through what it touches at less than this, in pixels per second. */
  minSpeed = 0;
  /** @internal The speed of what carries it, before a collision in this step could stop that short. */
  speedBefore = 0;
  /** @internal The number of the last step in which it touched something too slowly. */
  slowInStep = -1;
  /** @internal Whether it has the two rotations below, in place of its body's. */
  isAimed = false;
  /** @internal While it is aimed, in place of its body's. */
  isMirrored = false;
  /** @internal Where the next step's turn begins. */
  rotation = 0;
  /** @internal Where it ends. */
  nextRotation = 0;
  /** @internal Whether its world's `OpenHitboxes` holds it, which may be so for a while after it closes. */
  isListed = false;
  /** @internal What its hits do. Physics never reads it. */
  owner: unknown;
  #struck: Struck<Actor> | undefined;
  #isActive = false;
  #isRemoved = false;

  /** @internal */
  constructor(body: Body<Actor>, options: HitboxOptions) {
    super();
    const { team = body.team, id, stopsAtWalls } = requireObject(options, "A hitbox's options");
    this.body = body;
    this.parts = this.#partsOf('boxes' in options ? options.boxes : [options]);
    this.team = requireTeam(team, "A hitbox's team");
    this.layer = hitboxLayer(team);
    this.targets = teamsOn(opponentOf(team));
    this.stopsAtWalls = this.bumpsIntoWalls = Boolean(stopsAtWalls);
    this.id = id === undefined ? body.store.hitboxesMade + 1 : requireInteger(id, "A hitbox's id");
    this.serial = ++body.store.hitboxesMade;
  }

  /** Whether its window is open. */
  get isActive(): boolean {
    return this.#isActive;
  }

  /** Whether its travel ran into a wall in the last step. Only a hitbox that `stopsAtWalls` is ever blocked. */
  get isBlocked(): boolean {
    return this.blockedInStep === this.body.store.steps;
  }

  /** True once it or its body has been removed. */
  get isRemoved(): boolean {
    return this.#isRemoved;
  }

  /** The actors that the open hit window has hit, in order. Empty while closed. */
  get struck(): readonly Actor[] {
    return this.#struck ? [...this.#struck.list] : [];
  }

  /** Opens a new window if it is closed, or closes it. A window covers the whole motion of the next step. */
  setActive(isActive: boolean): void {
    if (this.#isRemoved) throw this.body.removedError('hitbox');
    if (Boolean(isActive) === this.#isActive) return;
    this.#isActive = !this.#isActive;
    if (isActive) {
      this.body.store.openHitboxes.noteOpened(this);
    } else {
      this.body.store.openHitboxes.noteClosed();
      this.#struck = undefined;
    }
  }

  /** Opens a window that has already hit these actors, as a restored one has. */
  resume(struck: readonly Actor[]): void {
    if (!Array.isArray(struck)) throw invalidArgument("resume's struck", 'a list of actors', struck);
    this.setActive(true);
    this.#struck = undefined;
    for (const actor of struck as readonly Actor[]) this.strike(actor);
  }

  /** Changes its shapes and their places at once, with no sweep. An open hit window continues. */
  setBoxes(boxes: readonly Box[]): void {
    if (this.#isRemoved) throw this.body.removedError('hitbox');
    this.parts = this.#partsOf(boxes);
  }

  /** Takes it off its body. Its hits of this tick still reach its listeners. A second call does nothing. */
  remove(): void {
    if (this.#isRemoved) return;
    this.setActive(false);
    this.#isRemoved = true;
    this.body.hitboxes = this.body.hitboxes.filter((other) => other !== this);
  }

  /** @internal Opens it with a memory that its owner keeps, and that may outlive it. */
  openWith(struck: Struck<Actor>): void {
    this.setActive(true);
    this.#struck = struck;
  }

  /** @internal */
  hasStruck(actor: Actor): boolean {
    return this.#struck !== undefined && this.#struck.has(actor);
  }

  /**
   * @internal Notes a hit. False if this window has hit the actor before.
   * @param recent If the actor was new to it a moment ago, the most hits that it can have noted since.
   */
  strike(actor: Actor, recent?: number): boolean {
    return (this.#struck ??= new Struck()).add(actor, recent);
  }

  #partsOf(boxes: readonly Box[]): Part[] {
    if (!Array.isArray(boxes)) throw invalidArgument("A hitbox's boxes", 'a list', boxes);
    return boxes.map((box: Box) => this.body.store.parts.of(box));
  }
}
