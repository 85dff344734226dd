// The bodies of one world, a column for each property. A body's slot is its row. Rows stay in creation
// order: a removal leaves a gap, which every pass skips, until there are enough gaps to be worth closing.
import { ScabbardError } from '../foundation/errors.js';
import { clamp } from '../foundation/maths.js';
import { TICK_RATE } from '../foundation/vocabulary.js';
import { WorkMeter } from '../foundation/work-meter.js';
import type { Damageable } from '../foundation/damage.js';
import type { Body } from './body.js';
import { GROWTH, withRoom } from './columns.js';
import type { Hurtbox } from './hurtbox.js';
import { sharedKernel } from './kernel/kernel.js';
import { MAX_COORDINATE } from './limits.js';
import { OpenHitboxes } from './open-hitboxes.js';
import { PartCache } from './part.js';

// The bits of `flags`.
export const MIRRORED = 1;
/** `moveTo` has set where the next step ends. */
export const HAS_TARGET = 2;
export const PASSES_THROUGH_BODIES = 4;
/** Its solid shape is not a circle. */
export const ANGULAR = 8;

const NUMBER_COLUMNS = [
  'x',
  'y',
  'rotation',
  'nextX',
  'nextY',
  'nextRotation',
  'vx',
  'vy',
  'radius',
  'crowdRadius',
  'inverseMass',
  'playerReach',
  'enemyReach',
] as const;
const INTEGER_COLUMNS = ['flags', 'groups', 'link'] as const;
const COLUMNS = [...NUMBER_COLUMNS, ...INTEGER_COLUMNS];

/** With more changes than this since the hurtboxes were indexed, indexing them afresh is quicker than checking each. */
const MOST_CHANGED = 128;

/** Closing gaps writes to every later body, so it waits until they are this share of the slots. */
const MOST_GAPS = 1 / 32;

export function withinWorld(coordinate: number): number {
  return clamp(coordinate, -MAX_COORDINATE, MAX_COORDINATE);
}

export class BodyStore<Actor extends Damageable = Damageable> {
  // Where each body is. During a step, where it started.
  x = new Float64Array(0);
  y = new Float64Array(0);
  rotation = new Float64Array(0);
  // Where it will be when the step ends.
  nextX = new Float64Array(0);
  nextY = new Float64Array(0);
  nextRotation = new Float64Array(0);
  vx = new Float64Array(0);
  vy = new Float64Array(0);
  /** Of the circle around its solid shape; 0 if it has none. */
  radius = new Float64Array(0);
  /** The same, but 0 while it passes through bodies. */
  crowdRadius = new Float64Array(0);
  inverseMass = new Float64Array(0);
  // How far its hurtboxes of each team extend; 0 if it has none.
  playerReach = new Float64Array(0);
  enemyReach = new Float64Array(0);
  flags = new Int32Array(0);
  /** The interaction groups of its solid shape. */
  groups = new Int32Array(0);
  /** A number that its owner keeps with it, so that the owner's own columns can be read in step; 0 if none. */
  link = new Int32Array(0);

  /** By slot, with the removed still in their gaps. */
  readonly bodies: Body<Actor>[] = [];
  /** The actor of each, so that one that has been hit already is passed over without reading its body. */
  readonly actors: (Actor | undefined)[] = [];
  /** The first hurtbox of each, which leads to its others. */
  readonly hurtboxes: (Hurtbox<Actor> | undefined)[] = [];
  readonly parts = new PartCache();
  readonly openHitboxes = new OpenHitboxes<Actor>();
  readonly kernel = sharedKernel();
  /** Goes up whenever an index of the hurtboxes is out of date for more than the `changed` slots. */
  revision = 0;
  /** The slots whose hurtboxes have been moved or changed since then. */
  readonly changed: number[] = [];
  /** How many bodies have a hurtbox of each side. */
  readonly hittable = { player: 0, enemy: 0 };
  steps = 0;
  hitboxesMade = 0;
  isDisposed = false;
  work = new WorkMeter();
  readonly #maxBodies: number;
  readonly #gaps: number[] = [];

  constructor(maxBodies: number) {
    this.#maxBodies = maxBodies;
  }

  get liveCount(): number {
    return this.bodies.length - this.#gaps.length;
  }

  requireUsable(): void {
    if (this.isDisposed) throw new ScabbardError('DISPOSED', 'This CombatWorld has been disposed. Create a new one.');
  }

  /** Gives a body the last slot, with every column at 0. */
  add(body: Body<Actor>): number {
    if (this.liveCount >= this.#maxBodies) {
      const message = `This world holds its limit of ${this.#maxBodies} bodies. Remove some, or raise maxBodies.`;
      throw new ScabbardError('LIMIT_EXCEEDED', message);
    }
    if (this.bodies.length === this.x.length) this.#makeRoom();
    this.actors.push(body.actor);
    this.hurtboxes.push(undefined);
    return this.bodies.push(body) - 1;
  }

  remove(slot: number): void {
    this.setReach(slot, 0, 0);
    this.link[slot] = this.radius[slot] = this.crowdRadius[slot] = this.vx[slot] = this.vy[slot] = 0;
    this.actors[slot] = this.hurtboxes[slot] = undefined;
    this.#gaps.push(slot);
  }

  /** Says how far a body's hurtboxes of each side extend. */
  setReach(slot: number, player: number, enemy: number): void {
    this.hittable.player += Math.sign(player) - Math.sign(this.playerReach[slot]!);
    this.hittable.enemy += Math.sign(enemy) - Math.sign(this.enemyReach[slot]!);
    this.playerReach[slot] = player;
    this.enemyReach[slot] = enemy;
    this.noteMoved(slot);
  }

  noteMoved(slot: number): void {
    if (this.playerReach[slot] === 0 && this.enemyReach[slot] === 0) return;
    if (this.changed.at(-1) !== slot && this.changed.push(slot) > MOST_CHANGED) this.#outdate();
  }

  /** Has these bodies trade slots, so that they stand in this order. */
  reorder(ordered: readonly Body<Actor>[]): void {
    const from = Int32Array.from(ordered, ({ slot }) => slot);
    const to = from.toSorted();
    const move = <T>(column: { [slot: number]: T; slice(): ArrayLike<T> }) => {
      const before = column.slice();
      for (let i = 0; i < from.length; i++) column[to[i]!] = before[from[i]!]!;
    };
    for (const name of COLUMNS) move(this[name]);
    move(this.bodies);
    move(this.actors);
    move(this.hurtboxes);
    for (const [i, body] of ordered.entries()) body.slot = to[i]!;
    this.#outdate();
  }

  /** Removes every body, and lets go of them. */
  dispose(): void {
    for (const body of this.bodies) body.remove();
    this.#closeGaps();
    this.isDisposed = true;
  }

  /** Copies the bodies into the kernel, and there works out where velocity takes each one that has no target. */
  beginStep(): void {
    if (this.#gaps.length > MOST_GAPS * this.bodies.length) this.#closeGaps();
    this.#outdate();
    this.steps++;
    const { kernel } = this;
    kernel.resize(this.bodies.length);
    kernel.copyIn('x', this.x);
    kernel.copyIn('y', this.y);
    kernel.copyIn('vx', this.vx);
    kernel.copyIn('vy', this.vy);
    kernel.copyIn('nextX', this.nextX);
    kernel.copyIn('nextY', this.nextY);
    kernel.copyIntegersIn('flags', this.flags);
    kernel.passes.integrate(1 / TICK_RATE, MAX_COORDINATE);
    kernel.copyIntegersOut('flags', this.flags);
  }

  /** Takes from the kernel where each body will end the step. */
  endMove(): void {
    this.kernel.copyOut('nextX', this.nextX);
    this.kernel.copyOut('nextY', this.nextY);
  }

  endStep(): void {
    [this.x, this.nextX] = [this.nextX, this.x];
    [this.y, this.nextY] = [this.nextY, this.y];
    this.rotation.set(this.nextRotation.subarray(0, this.bodies.length));
  }

  #outdate(): void {
    this.revision++;
    this.changed.length = 0;
  }

  #makeRoom(): void {
    this.#closeGaps();
    const length = Math.max(16, Math.ceil(GROWTH * this.bodies.length));
    for (const name of NUMBER_COLUMNS) this[name] = withRoom(this[name], length);
    for (const name of INTEGER_COLUMNS) this[name] = withRoom(this[name], length);
  }

  #closeGaps(): void {
    if (this.#gaps.length === 0) return;
    const { bodies, actors, hurtboxes } = this;
    const gaps = Int32Array.from(this.#gaps).sort();
    const count = bodies.length;
    for (const name of COLUMNS) {
      const column = this[name];
      for (let i = 0; i < gaps.length; i++) {
        const from = gaps[i]! + 1;
        const to = gaps[i + 1] ?? count;
        if (from < to) column.copyWithin(from - i - 1, from, to);
      }
      column.fill(0, count - gaps.length, count);
    }
    let kept = gaps[0]!;
    for (let slot = kept; slot < count; slot++) {
      if (slot === gaps[slot - kept]) continue;
      const body = bodies[slot]!;
      bodies[kept] = body;
      actors[kept] = actors[slot];
      hurtboxes[kept] = hurtboxes[slot];
      body.slot = kept++;
    }
    bodies.length = actors.length = hurtboxes.length = kept;
    this.#gaps.length = 0;
    this.#outdate();
  }
}
