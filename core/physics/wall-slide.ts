// Keeps solid bodies out of walls. It runs after the crowd has pushed, so no crowd can press a body in.
//
// A body advances in strides too short to carry it across any wall, and after each is pushed out of the
// wall that it is deepest in, until it is in none. Deepest first is what makes seams smooth: a face is
// always deeper than the corner of the tile next to it.
import { cos, hypot, sin, TAU } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { ANGULAR, type BodyStore, MIRRORED, withinWorld } from './body-store.js';
import { Bounds } from './bounds.js';
import { withRoom } from './columns.js';
import { Contact } from './contact.js';
import type { Geometry } from './geometry.js';
import { bodyLayer, type Layer } from './layer.js';
import { Pose } from './pose.js';
import { SLOP, type WallCast } from './wall-cast.js';
import type { WallSet } from './wall-set.js';

/** As a share of half the body's thickness. */
const STRIDE = 0.5;
const MAX_STRIDES = 1024;
/** A move of more strides than this skips to the first wall. */
const FEW_STRIDES = 4;
const MAX_PUSHES = 12;
const ESCAPE_DIRECTIONS = 16;
const ESCAPE_GROWTH = 1.25;

export class WallSlide {
  readonly #store: BodyStore;
  readonly #walls: WallSet;
  readonly #wallCast: WallCast;
  readonly #pose = new Pose();
  readonly #contact = new Contact();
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
    this.#wallCast = wallCast;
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
    this.#walls.markNear({ count, x: nextX, y: nextY, radius }, this.#isNearWall);
    for (let i = 0, listed = this.#listUnclear(); i < listed; i++) this.#slide(this.#listed[i]!);
  }

  /** Where walls let a move end, for a shape that is no body. One that starts inside a wall goes through. */
  move(geometry: Geometry, from: Point, by: Point): Point {
    const pose = this.#pose.set(geometry, from.x, from.y, 0);
    const count = this.#walls.findInBox(this.#bounds.around(from.x, from.y, 0, 0));
    const isInside = this.#walls.found.slice(0, count).some((wall) => wall.distanceTo(from.x, from.y) <= 0);
    const isHeld = !isInside && !this.#walls.isEmpty && this.#advance(by.x, by.y, bodyLayer('enemy'));
    return isHeld ? { x: pose.x, y: pose.y } : { x: from.x + by.x, y: from.y + by.y };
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
      const pose = solid.place(this.#pose, fromX[slot]!, fromY[slot]!, angle, isMirrored);
      if (taken === MAX_STRIDES || this.#pushOut() > MAX_PUSHES) {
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
    const pose = solid!.place(this.#pose, this.#fromX[slot]!, this.#fromY[slot]!, nextRotation[slot]!, isMirrored);
    if (!this.#advance(nextX[slot]! - pose.x, nextY[slot]! - pose.y, bodyLayer(team))) return;
    nextX[slot] = withinWorld(pose.x);
    nextY[slot] = withinWorld(pose.y);
  }

  /** Moves the pose as far as walls allow. False if none was in its way. */
  #advance(dx: number, dy: number, layer: Layer): boolean {
    const pose = this.#pose;
    const strides = Math.max(1, Math.ceil(hypot(dx, dy) / (STRIDE * pose.geometry.halfThickness)));
    let wasPushed = false;
    for (let left = strides, taken = 0; left > 0; left--, taken++) {
      if (taken === MAX_STRIDES || this.#walls.isOverworked) return true;
      if (left > FEW_STRIDES && !wasPushed) {
        const clear = Math.min(1, this.#wallCast.cast(pose, layer, (dx * left) / strides, (dy * left) / strides));
        const skipped = Math.max(0, Math.floor(clear * left) - 1);
        pose.x += (dx * skipped) / strides;
        pose.y += (dy * skipped) / strides;
        left -= skipped;
      }
      const { x, y } = pose;
      pose.x += dx / strides;
      pose.y += dy / strides;
      const pushes = this.#pushOut();
      wasPushed ||= pushes > 0;
      if (pushes <= MAX_PUSHES) continue;
      // It is wedged, so it stays where it last was, unless that is in a wall too.
      pose.x = x;
      pose.y = y;
      if (this.#pushOut() > MAX_PUSHES) this.#escape(x, y);
      break;
    }
    return wasPushed;
  }

  /** Returns how many pushes took the pose clear, or more than MAX_PUSHES if they did not. */
  #pushOut(): number {
    const pose = this.#pose;
    const walls = this.#walls;
    const contact = this.#contact;
    const { extentX, extentY } = pose;
    for (let pushes = 0; pushes <= MAX_PUSHES; pushes++) {
      const count = walls.findInBox(this.#bounds.around(pose.x, pose.y, extentX, extentY));
      let deepest = 0;
      let normalX = 0;
      let normalY = 0;
      for (let i = 0; i < count; i++) {
        if (-contact.measure(pose, walls.found[i]!).distance <= deepest) continue;
        deepest = -contact.distance;
        normalX = contact.normalX;
        normalY = contact.normalY;
      }
      if (deepest <= SLOP) return pushes;
      pose.x += normalX * deepest;
      pose.y += normalY * deepest;
    }
    return MAX_PUSHES + 1;
  }

  /** For a body put inside walls: looks in widening rings for the nearest place with room. */
  #escape(x: number, y: number): void {
    const pose = this.#pose;
    for (let distance = pose.geometry.halfThickness; ; distance *= ESCAPE_GROWTH) {
      for (let direction = 0; direction < ESCAPE_DIRECTIONS; direction++) {
        pose.x = x + distance * cos((TAU * direction) / ESCAPE_DIRECTIONS);
        pose.y = y + distance * sin((TAU * direction) / ESCAPE_DIRECTIONS);
        if (this.#pushOut() <= MAX_PUSHES) return;
        if (!this.#walls.isOverworked) continue;
        [pose.x, pose.y] = [x, y];
        return;
      }
    }
  }
}
