// Keeps solid bodies out of walls. It runs after the crowd has pushed, so no crowd can press a body in.
import { ANGULAR, type BodyStore, MIRRORED, withinWorld } from './body-store.js';
import { Bounds } from './bounds.js';
import { bodyLayer } from './layer.js';
import { markNearTiles } from './tiles.js';
import type { WallCast } from './wall-cast.js';
import type { WallSet } from './wall-set.js';
import { MAX_PUSHES, MAX_STRIDES, STRIDE, WallSlide } from './wall-slide.js';

/** Where the bodies are going, and how far they have come, in the kernel's memory. */
type Moves = Readonly<Record<'fromX' | 'fromY' | 'nextX' | 'nextY', Float64Array>>;

export class BodySlide {
  readonly #store: BodyStore;
  readonly #walls: WallSet;
  readonly #mover: WallSlide;
  readonly #bounds = new Bounds();

  constructor(store: BodyStore, walls: WallSet, wallCast: WallCast) {
    this.#store = store;
    this.#walls = walls;
    this.#mover = new WallSlide(walls, wallCast);
  }

  /** Before the crowd pushes: turns bodies and moves fast ones as walls allow, so that none pushes through one. */
  lead(): void {
    if (this.#walls.isEmpty) return;
    const { kernel, x, y, radius, flags } = this.#store;
    const { thinnest } = this.#walls;
    kernel.copyIn('radius', radius);
    const count = kernel.passes.listFastOrAngular(thinnest);
    const moves = this.#moves;
    const { fromX, fromY, nextX, nextY } = moves;
    const listed = kernel.integers('listed');
    for (let i = 0; i < count; i++) {
      const slot = listed[i]!;
      if (flags[slot]! & ANGULAR) this.#turn(slot, moves);
      const travel = Math.abs(nextX[slot]! - x[slot]!) + Math.abs(nextY[slot]! - y[slot]!);
      if (travel <= Math.min(radius[slot]!, thinnest)) continue;
      this.#slide(slot, moves);
      fromX[slot] = nextX[slot]!;
      fromY[slot] = nextY[slot]!;
    }
  }

  /** After the crowd has pushed: adjusts where the solid bodies will end the step. */
  constrain(): void {
    if (this.#walls.isEmpty) return;
    const { kernel, radius, bodies } = this.#store;
    const moves = this.#moves;
    // Most of a horde is cleared here, in a few reads each. The tiles stay out of the kernel: there can be millions.
    const circles = { count: bodies.length, x: moves.nextX, y: moves.nextY, radius };
    const isNearWall = kernel.integers('isNearWall').fill(0, 0, circles.count);
    const walls = this.#walls;
    if (walls.singles.size > 0) markNearTiles(walls.indexed(), circles, isNearWall);
    for (const grid of walls.grids) markNearTiles(grid, circles, isNearWall);
    const listed = kernel.integers('listed');
    for (let i = 0, count = kernel.passes.listUnclear(STRIDE); i < count; i++) this.#slide(listed[i]!, moves);
  }

  get #moves(): Moves {
    const { kernel } = this.#store;
    return {
      fromX: kernel.numbers('fromX'),
      fromY: kernel.numbers('fromY'),
      nextX: kernel.numbers('nextX'),
      nextY: kernel.numbers('nextY'),
    };
  }

  /** Turns a body where it starts, in strides too. Walls push it aside, and end the turn where it has no room. */
  #turn(slot: number, { fromX, fromY }: Moves): void {
    const { rotation, nextRotation, flags, bodies } = this.#store;
    const start = rotation[slot]!;
    const turn = nextRotation[slot]! - start;
    if (turn === 0) return;
    const solid = bodies[slot]!.solid!;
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

  #slide(slot: number, { fromX, fromY, nextX, nextY }: Moves): void {
    const { nextRotation, flags, bodies } = this.#store;
    const { solid, team } = bodies[slot]!;
    const isMirrored = (flags[slot]! & MIRRORED) !== 0;
    const pose = solid!.place(this.#mover.pose, fromX[slot]!, fromY[slot]!, nextRotation[slot]!, isMirrored);
    if (!this.#mover.advance(nextX[slot]! - pose.x, nextY[slot]! - pose.y, bodyLayer(team))) return;
    nextX[slot] = withinWorld(pose.x);
    nextY[slot] = withinWorld(pose.y);
  }
}
