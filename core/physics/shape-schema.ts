// Shapes as packs write them. Whatever these accept, a world accepts.
import * as z from 'zod';
import { angleField, distanceField, offsetField, sizeField } from '../foundation/fields.js';
import { MAX_POLYGON_POINTS } from './limits.js';
import { CONVEX_POLYGON, convexOutline } from './polygon.js';

const pointSchema = z.strictObject({ x: offsetField, y: offsetField });

export const shapeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('circle'), radius: sizeField }),
  z.strictObject({ kind: z.literal('box'), width: sizeField, height: sizeField }),
  z.strictObject({
    kind: z.literal('capsule'),
    radius: sizeField,
    length: distanceField.describe('Along x, between the centres of the caps.'),
  }),
  z.strictObject({
    kind: z.literal('polygon'),
    points: z
      .array(pointSchema)
      .min(3, { abort: true })
      .max(MAX_POLYGON_POINTS, { abort: true })
      .refine((points) => convexOutline(points) !== undefined, `Expected ${CONVEX_POLYGON}`),
  }),
]);

export const boxSchema = z.strictObject({
  shape: shapeSchema,
  offset: pointSchema.optional().describe("From the body's position, before its rotation."),
  rotation: angleField.optional().describe("Radians, about the shape's own origin."),
});
