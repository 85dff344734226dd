// Boxes as a game writes them in code. Unlike a pack's, their points may be `ex.Vector`s.
import * as ex from 'excalibur';
import { z } from 'zod';
import { Geometry } from '../../core/physics/geometry.js';
import { MAX_SIZE } from '../../core/physics/limits.js';
import type { Shape } from '../../core/physics/shape.js';

const NO_COLLIDER =
  "Expected a shape such as { kind: 'circle', radius: 8 }, not a collider. Leave it out to use the actor's own collider";

const shapeField = z.custom<Shape>().transform((shape, context) => {
  try {
    if (shape instanceof ex.Collider) throw new Error(NO_COLLIDER);
    return new Geometry(shape).shape;
  } catch (error) {
    context.issues.push({ code: 'custom', message: (error as Error).message, input: undefined });
    return z.NEVER;
  }
});

const offsetField = z.number().min(-MAX_SIZE).max(MAX_SIZE);

export const boxField = z.strictObject({
  shape: shapeField,
  offset: z.object({ x: offsetField, y: offsetField }).optional(),
  rotation: z.number().optional(),
});

export const teamOrNeutralField = z.enum(['player', 'enemy', 'neutral']);

type BoxOrBoxes = Partial<z.output<typeof boxField>> & { readonly boxes?: unknown };

/** For options that take one box by its fields, or `boxes`, or neither. */
export function checkOneWayOfBoxes({ value, issues }: z.core.ParsePayload<BoxOrBoxes>): void {
  const report = (message: string) => issues.push({ code: 'custom', message, input: undefined });
  if (value.shape && value.boxes) report('Expected a shape or boxes, not both');
  if (!value.shape && (value.offset || value.rotation !== undefined)) {
    report('Expected a shape to go with the offset or rotation');
  }
}
