// Boxes as a game writes them in code. Unlike a pack's, their points may be any object with an x and a y.
import * as v from 'valibot';
import { messageOf } from '../foundation/errors.js';
import { cos, sin } from '../foundation/maths.js';
import { fields, number } from '../foundation/options.js';
import type { Point } from '../foundation/vocabulary.js';
import { Geometry } from '../physics/geometry.js';
import { MAX_ANGLE, MAX_SIZE } from '../physics/limits.js';
import type { Box, Shape } from '../physics/shape.js';

/** One hurtbox. */
export interface HurtboxBox extends Box {
  /** Multiplies the damage of a hit on this box, as for a weak point. Default: 1. */
  readonly damageMultiplier?: number | undefined;
}

/** @internal Solid bodies end up exactly touching, so an outline that serves as a hitbox reaches this much further. */
export const CONTACT_MARGIN = 0.5;

const NOT_A_SHAPE =
  "Expected a shape such as { kind: 'circle', radius: 8 }, not a collider. Leave it out to use the actor's own collider";

const shape = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    try {
      if (typeof value === 'object' && value && 'localBounds' in value) throw new Error(NOT_A_SHAPE);
      return new Geometry(value as Shape).shape;
    } catch (error) {
      addIssue({ message: messageOf(error) });
      return NEVER;
    }
  }),
);

const offset = number(-MAX_SIZE, MAX_SIZE);
const placement = {
  offset: v.optional(v.object({ x: offset, y: offset }, 'Expected a point')),
  rotation: v.optional(number(-MAX_ANGLE, MAX_ANGLE)),
};

/** @internal */
export const box = fields({ shape, ...placement });

/** @internal */
export const hurtbox = fields({ shape, ...placement, damageMultiplier: v.optional(number(0, 1000)) });

/** @internal For options that take one box by its fields, or `boxes`, or neither. */
export const soleBox = { shape: v.optional(shape), ...placement };

/** @internal */
export function objectionToBoxes({ shape, boxes, offset, rotation }: Partial<Box> & { boxes?: unknown }) {
  if (shape) return boxes !== undefined && 'a shape or boxes, not both';
  return (offset !== undefined || rotation !== undefined) && 'a shape to go with the offset or rotation';
}

/** @internal Frozen, so that a world shares one checked copy among all who carry it. */
export function frozenBox({ shape, offset, rotation, damageMultiplier }: HurtboxBox): HurtboxBox {
  if (shape.kind === 'polygon') Object.freeze(shape.points).forEach(Object.freeze);
  return Object.freeze({
    shape: Object.freeze(shape),
    offset: offset && Object.freeze(offset),
    rotation,
    damageMultiplier,
  });
}

/** @internal A point with x along an angle, in the world's axes. Facing left, it is mirrored, so that up stays up. */
export function inFrameOf(angle: number, { x, y }: Point): Point {
  const along = cos(angle);
  const across = sin(angle);
  const down = along < 0 ? -y : y;
  return { x: x * along - down * across, y: x * across + down * along };
}
