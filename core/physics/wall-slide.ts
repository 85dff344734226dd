// Moves a shape along walls, and never into one.
//
// It advances in strides too short to carry it across any wall, and after each is pushed out of the
// wall that it is deepest in, until it is in none. Deepest first is what makes seams smooth: a face is
// always deeper than the corner of the tile next to it.
import { cos, hypot, sin, TAU } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { Bounds } from './bounds.js';
import { Contact } from './contact.js';
import type { Geometry } from './geometry.js';
import { bodyLayer, type Layer } from './layer.js';
import { Pose } from './pose.js';
import { SLOP, type WallCast } from './wall-cast.js';
import type { WallSet } from './wall-set.js';

/** As a share of half the body's thickness. */
export const STRIDE = 0.5;
export const MAX_STRIDES = 1024;
/** A move of more strides than this skips to the first wall. */
const FEW_STRIDES = 4;
export const MAX_PUSHES = 12;
const ESCAPE_DIRECTIONS = 16;
const ESCAPE_GROWTH = 1.25;

export class WallSlide {
  /** The shape that `advance` and `pushOut` move. */
  readonly pose = new Pose();
  readonly #walls: WallSet;
  readonly #wallCast: WallCast;
  readonly #contact = new Contact();
  readonly #bounds = new Bounds();

  constructor(walls: WallSet, wallCast: WallCast) {
    this.#walls = walls;
    this.#wallCast = wallCast;
  }

  /** Where walls let a move end, for a shape that is no body. One that starts inside a wall goes through. */
  move(geometry: Geometry, from: Point, by: Point): Point {
    const pose = this.pose.set(geometry, from.x, from.y, 0);
    const count = this.#walls.findInBox(this.#bounds.around(from.x, from.y, 0, 0));
    const isInside = this.#walls.found.slice(0, count).some((wall) => wall.distanceTo(from.x, from.y) <= 0);
    const isHeld = !isInside && !this.#walls.isEmpty && this.advance(by.x, by.y, bodyLayer('enemy'));
    return isHeld ? { x: pose.x, y: pose.y } : { x: from.x + by.x, y: from.y + by.y };
  }

  /** Moves the pose as far as walls allow. False if none was in its way. */
  advance(dx: number, dy: number, layer: Layer): boolean {
    const pose = this.pose;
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
      const pushes = this.pushOut();
      wasPushed ||= pushes > 0;
      if (pushes <= MAX_PUSHES) continue;
      // It is wedged, so it stays where it last was, unless that is in a wall too.
      pose.x = x;
      pose.y = y;
      if (this.pushOut() > MAX_PUSHES) this.#escape(x, y);
      break;
    }
    return wasPushed;
  }

  /** Returns how many pushes took the pose clear, or more than MAX_PUSHES if they did not. */
  pushOut(): number {
    const pose = this.pose;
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
    const pose = this.pose;
    for (let distance = pose.geometry.halfThickness; ; distance *= ESCAPE_GROWTH) {
      for (let direction = 0; direction < ESCAPE_DIRECTIONS; direction++) {
        pose.x = x + distance * cos((TAU * direction) / ESCAPE_DIRECTIONS);
        pose.y = y + distance * sin((TAU * direction) / ESCAPE_DIRECTIONS);
        if (this.pushOut() <= MAX_PUSHES) return;
        if (!this.#walls.isOverworked) continue;
        [pose.x, pose.y] = [x, y];
        return;
      }
    }
  }
}
