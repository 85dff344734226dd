import { z } from 'zod';
import { parseOrThrow } from '../../core/foundation/problems.js';
import type { Point } from '../../core/foundation/vocabulary.js';

/** Where an attack points. */
export interface AimOptions {
  /** Radians in the world, or a direction. Without it, or with one of no length, the attack goes the way its actor faces. */
  readonly aim?: number | Point;
}

const optionsSchema = z.strictObject({
  aim: z.union([z.number(), z.object({ x: z.number(), y: z.number() })], 'Expected an angle or a direction').optional(),
});

/** @internal */
export function angleOf(options: AimOptions | undefined): number | undefined {
  if (options === undefined) return undefined;
  const { aim } = parseOrThrow(optionsSchema, options, 'INVALID_ARGUMENT', "An attack's { aim }");
  if (typeof aim !== 'object') return aim;
  return aim.x === 0 && aim.y === 0 ? undefined : Math.atan2(aim.y, aim.x);
}
