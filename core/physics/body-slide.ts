// Keeps solid bodies out of walls. It runs after the crowd has pushed, so no crowd can press a body in.
import { ANGULAR, type BodyStore, MIRRORED, withinWorld } from './body-store.js';
import { Bounds } from './bounds.js';
import { withRoom } from './columns.js';
import { bodyLayer } from './layer.js';
import { markNearTiles } from './tiles.js';
import type { WallCast } from './wall-cast.js';
import type { WallSet } from './wall-set.js';
import { MAX_PUSHES, MAX_STRIDES, STRIDE as WALL_STRIDE, WallSlide } from './wall-slide.js';

// A constant of this module, which V8 folds into the loops below as it does not fold an import.
const STRIDE = WALL_STRIDE;

export class BodySlide {
  readonly #store: BodyStore;
  readonly #walls: WallSet;
  readonly #mover: WallSlide;
  readonly #bounds = new Bounds();
  // By slot: the last place that each body is known to have reached.
  #fromX = new Float64Array(0);
  #fromY = new Float64Array(0);
  #isNearWall = new Uint8Array(0);
  /** The few slots that need work. Listing them first keeps calls out of the loops over a whole horde. */
  #listed = new Int32Array(0);

  constructor(store: BodyStore, walls: WallSet, wallCast: WallCast) {
    this.#store = store;
    this.#walls = walls;
    this.#mover = new WallSlide(walls, wallCast);
  }

  /** Before the crowd pushes: turns bodies and moves fast ones as walls allow, so that none pushes through one. */
  lead(): void {
    if (this.#walls.isEmpty) return;
    const { x, y, nextX, nextY, radius, flags, bodies } = this.#store;
    const { thinnest } = this.#walls;
    const fromX = (this.#fromX = withRoom(this.#fromX, bodies.length));
    const fromY = (this.#fromY = withRoom(this.#fromY, bodies.length));
    fromX.set(x.subarray(0, bodies.length));
    fromY.set(y.subarray(0, bodies.length));
    this.#listed = withRoom(this.#listed, bodies.length);
    for (let i = 0, count = this.#listFastOrAngular(thinnest); i < count; i++) {
      const slot = this.#listed[i]!;
      if (flags[slot]! & ANGULAR) this.#turn(slot);
      const travel = Math.abs(nextX[slot]! - x[slot]!) + Math.abs(nextY[slot]! - y[slot]!);
      if (travel <= Math.min(radius[slot]!, thinnest)) continue;
      this.#slide(slot);
      fromX[slot] = nextX[slot]!;
      fromY[slot] = nextY[slot]!;
    }
  }

  /** After the crowd has pushed: adjusts where the solid bodies will end the step. */
  constrain(): void {
    if (this.#walls.isEmpty) return;
    const { nextX, nextY, radius, bodies } = this.#store;
    const count = bodies.length;
    this.#isNearWall = withRoom(this.#isNearWall, count).fill(0, 0, count);
    // Most of a horde is cleared here, in a few reads each.
    const circles = { count, x: nextX, y: nextY, radius };
    const walls = this.#walls;
    if (walls.singles.size > 0) markNearTiles(walls.indexed(), circles, this.#isNearWall);
    for (const grid of walls.grids) markNearTiles(grid, circles, this.#isNearWall);
    for (let i = 0, listed = this.#listUnclear(); i < listed; i++) this.#slide(this.#listed[i]!);
  }

  #listFastOrAngular(thinnest: number): number {
    const { x, y, nextX, nextY, radius, flags, bodies } = this.#store;
    const listed = this.#listed;
    let length = 0;
    for (let slot = 0, count = bodies.length; slot < count; slot++) {
      const r = radius[slot]!;
      const travel = Math.abs(nextX[slot]! - x[slot]!) + Math.abs(nextY[slot]! - y[slot]!);
      listed[length] = slot;
      length += +(r > 0) & (+(travel > r) | +(travel > thinnest) | +((flags[slot]! & ANGULAR) > 0));
    }
    return length;
  }

  /** All solid bodies but the circles that arrive in one stride and end clear of walls. */
  #listUnclear(): number {
    const { nextX, nextY, radius, flags, bodies } = this.#store;
    const fromX = this.#fromX;
    const fromY = this.#fromY;
    const isNearWall = this.#isNearWall;
    const listed = this.#listed;
    let length = 0;
    for (let slot = 0, count = bodies.length; slot < count; slot++) {
      const dx = nextX[slot]! - fromX[slot]!;
      const dy = nextY[slot]! - fromY[slot]!;
      const stride = STRIDE * radius[slot]!;
      listed[length] = slot;
      length +=
        +(stride > 0) & (isNearWall[slot]! | +(dx * dx + dy * dy > stride * stride) | +((flags[slot]! & ANGULAR) > 0));
    }
    return length;
  }

  /** Turns a body where it starts, in strides too. Walls push it aside, and end the turn where it has no room. */
  #turn(slot: number): void {
    const { rotation, nextRotation, flags, bodies } = this.#store;
    const start = rotation[slot]!;
    const turn = nextRotation[slot]! - start;
    if (turn === 0) return;
    const solid = bodies[slot]!.solid!;
    const [fromX, fromY] = [this.#fromX, this.#fromY];
    if (this.#walls.findInBox(this.#bounds.around(fromX[slot]!, fromY[slot]!, solid.reach, solid.reach)) === 0) return;

    const isMirrored = (flags[slot]! & MIRRORED) !== 0;
    const strides = Math.ceil((Math.abs(turn) * solid.lever) / (STRIDE * solid.geometry.halfThickness));
    for (let taken = 0; taken < strides; taken++) {
      const angle = start + (turn * (taken + 1)) / strides;
      const pose = solid.place(this.#mover.pose, fromX[slot]!, fromY[slot]!, angle, isMirrored);
      if (taken === MAX_STRIDES || this.#mover.pushOut() > MAX_PUSHES) {
        nextRotation[slot] = start + (turn * taken) / strides;
        return;
      }
      fromX[slot] = pose.x;
      fromY[slot] = pose.y;
    }
  }

  #slide(slot: number): void {
    const { nextX, nextY, nextRotation, flags, bodies } = this.#store;
    const { solid, team } = bodies[slot]!;
    const isMirrored = (flags[slot]! & MIRRORED) !== 0;
    const pose = solid!.place(
      this.#mover.pose,
      this.#fromX[slot]!,
      this.#fromY[slot]!,
      nextRotation[slot]!,
      isMirrored,
    );
    if (!this.#mover.advance(nextX[slot]! - pose.x, nextY[slot]! - pose.y, bodyLayer(team))) return;
    nextX[slot] = withinWorld(pose.x);
    nextY[slot] = withinWorld(pose.y);
  }
}
