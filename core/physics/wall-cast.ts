// How far a shape or a ray gets before the first wall.
import { hypot } from '../foundation/maths.js';
import { Bounds } from './bounds.js';
import { Contact } from './contact.js';
import { RAY } from './geometry.js';
import { Layer } from './layer.js';
import { Pose } from './pose.js';
import { Span } from './span.js';
import { CULL_MARGIN, NEVER, type Sweep } from './sweep.js';
import type { WallSet } from './wall-set.js';

/** An overlap with a wall of up to this many pixels counts as touching. */
export const SLOP = 0.005;

/** A long move is searched in stretches, nearest first, so that it meets only the walls along its line. */
const STRETCH = 64;
const MAX_STRETCHES = 4096;
/** Heading into a wall by less than this share of a move is moving along it. */
const PARALLEL = 1e-4;

/** In closed form, for shots in a maze; a test holds it against Rapier. */
function castCircleAtBox(circle: Pose, dx: number, dy: number, box: Pose, span: Span): number {
  const { radius } = circle.geometry;
  const { halfWidth, halfHeight } = box.geometry;
  const x = circle.x - box.x;
  const y = circle.y - box.y;
  span.reset(1);
  if (!span.keepWithin(x, dx, halfWidth + radius) || !span.keepWithin(y, dy, halfHeight + radius)) return NEVER;
  const enterX = x + dx * span.from;
  const enterY = y + dy * span.from;
  if (Math.abs(enterX) <= halfWidth || Math.abs(enterY) <= halfHeight) return span.from;
  // It enters the grown box at a corner, which is round.
  const cornerX = enterX < 0 ? -halfWidth : halfWidth;
  const cornerY = enterY < 0 ? -halfHeight : halfHeight;
  return span.keepInCircle(x - cornerX, y - cornerY, dx, dy, radius) ? span.from : NEVER;
}

export class WallCast {
  /** The wall that ended the last cast. */
  readonly wall = new Pose();
  /** Out of that wall. */
  normalX = 0;
  normalY = 0;
  readonly #walls: WallSet;
  readonly #sweep: Sweep;
  readonly #ray = new Pose();
  readonly #bounds = new Bounds();
  readonly #span = new Span();
  readonly #contact = new Contact();

  constructor(walls: WallSet, sweep: Sweep) {
    this.#walls = walls;
    this.#sweep = sweep;
  }

  /** The share of a move after which a shape runs into a wall. A wall that it is leaving does not count. */
  cast(pose: Pose, layer: Layer, dx: number, dy: number): number {
    const length = hypot(dx, dy);
    if (length === 0) return NEVER;
    const walls = this.#walls;
    if (walls.isOverworked) return 0;
    const stretches = Math.min(MAX_STRETCHES, Math.ceil(length / STRETCH));
    const halfWidth = pose.extentX + Math.abs(dx) / (2 * stretches) + CULL_MARGIN;
    const halfHeight = pose.extentY + Math.abs(dy) / (2 * stretches) + CULL_MARGIN;
    let first = NEVER;
    for (let stretch = 0; stretch < stretches && first > stretch / stretches; stretch++) {
      const x = pose.x + (dx * (stretch + 0.5)) / stretches;
      const y = pose.y + (dy * (stretch + 0.5)) / stretches;
      const count = walls.findInBox(this.#bounds.around(x, y, halfWidth, halfHeight));
      for (let i = 0; i < count; i++) {
        const wall = walls.found[i]!;
        const time = this.#castAt(pose, layer, dx, dy, wall);
        if (time >= first) continue;
        first = time;
        this.normalX = this.#contact.normalX;
        this.normalY = this.#contact.normalY;
        this.wall.set(wall.geometry, wall.x, wall.y, wall.angle);
      }
    }
    return first;
  }

  /** Whether a wall crosses the line between two points. */
  isHidden(fromX: number, fromY: number, toX: number, toY: number): boolean {
    return this.cast(this.#ray.set(RAY, fromX, fromY, 0), Layer.player_hitbox, toX - fromX, toY - fromY) < 1;
  }

  #castAt(pose: Pose, layer: Layer, dx: number, dy: number, wall: Pose): number {
    const { isCircle, halfThickness } = pose.geometry;
    const time =
      isCircle && wall.isUprightBox
        ? castCircleAtBox(pose, dx, dy, wall, this.#span)
        : this.#sweep.cast(pose, layer, wall, Layer.world, dx, dy, 1);
    if (time === NEVER) return NEVER;

    // A touch stops only what is heading into the wall, or is already half-way in.
    // A corner that meets the corner of the next tile faces both ways, so it is judged a hair further on.
    const { x, y } = pose;
    const length = hypot(dx, dy);
    const judged = isCircle ? time : time + Math.min(2 * SLOP, halfThickness) / length;
    pose.x += dx * judged;
    pose.y += dy * judged;
    const contact = this.#contact.measure(pose, wall);
    pose.x = x;
    pose.y = y;
    if (contact.distance < -halfThickness - SLOP) return time;
    return contact.normalX * dx + contact.normalY * dy < -PARALLEL * length ? time : NEVER;
  }
}
