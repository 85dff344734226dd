// A checked Box: one shape at its place on a body. A body mirrors its parts first, then rotates them.
import { cos, hypot, sin } from '../foundation/maths.js';
import { Geometry } from './geometry.js';
import { requireAngle, requireObject, requireOffset } from './limits.js';
import type { Pose } from './pose.js';
import type { Box } from './shape.js';

export class Part {
  readonly geometry: Geometry;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly rotation: number;
  readonly hasOffset: boolean;
  /** How far it extends from the body's position, at any rotation. */
  readonly reach: number;
  /** How far its outline can move for each radian that the body turns. */
  readonly lever: number;

  constructor(box: Box) {
    const { shape, offset, rotation = 0 } = requireObject(box, 'A box');
    this.geometry = new Geometry(shape);
    this.offsetX = offset === undefined ? 0 : requireOffset(offset?.x, "A box's offset.x");
    this.offsetY = offset === undefined ? 0 : requireOffset(offset.y, "A box's offset.y");
    this.rotation = requireAngle(rotation, "A box's rotation");
    const distance = hypot(this.offsetX, this.offsetY);
    this.hasOffset = distance > 0;
    this.reach = distance + this.geometry.radius;
    this.lever = this.geometry.isCircle ? distance : this.reach;
  }

  /** Puts a pose where this part is on a body at the given place. */
  place(pose: Pose, x: number, y: number, rotation: number, mirrored: boolean): Pose {
    if (mirrored) pose.set(this.geometry.mirrorImage, x, y, rotation - this.rotation);
    else pose.set(this.geometry, x, y, rotation + this.rotation);
    if (this.hasOffset) {
      const offsetX = mirrored ? -this.offsetX : this.offsetX;
      const cosine = rotation === pose.angle ? pose.cos : cos(rotation);
      const sine = rotation === pose.angle ? pose.sin : sin(rotation);
      pose.x += offsetX * cosine - this.offsetY * sine;
      pose.y += offsetX * sine + this.offsetY * cosine;
    }
    return pose;
  }
}

const MAX_CACHED_PARTS = 256;

function isDeeplyFrozen(value: unknown): boolean {
  return typeof value !== 'object' || !value || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));
}

/**
 * Most boxes are plain circles of a few sizes, or belong to a frozen definition. Sharing their parts makes spawning and
 * attacking cheap, and keeps a horde in cache.
 */
export class PartCache {
  readonly #circles = new Map<number, Part>();
  readonly #frozen = new WeakMap<Box, Part>();

  of(box: Box): Part {
    const { shape, offset, rotation } = requireObject(box, 'A box');
    if (shape?.kind !== 'circle' || offset !== undefined || rotation !== undefined) return this.#ofAny(box);
    let part = this.#circles.get(shape.radius);
    if (part) return part;
    if (this.#circles.size === MAX_CACHED_PARTS) this.#circles.clear();
    this.#circles.set(shape.radius, (part = new Part(box)));
    return part;
  }

  #ofAny(box: Box): Part {
    let part = this.#frozen.get(box);
    if (part) return part;
    part = new Part(box);
    if (isDeeplyFrozen(box)) this.#frozen.set(box, part);
    return part;
  }
}
