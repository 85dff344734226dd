// Bounds on a saved fight, so that an edited file cannot hand the physics a number that it would refuse later.
import * as z from 'zod';
import { MAX_SPEED } from '../combat/unit-columns.js';

export const savedCoordinate = z.number().min(-1e6).max(1e6);
export const savedSpeed = z.number().min(-MAX_SPEED).max(MAX_SPEED);
export const savedAngle = z.number().min(-1e6).max(1e6);
/** Above all that packs can multiply up to: a recovery under 16 taxes, or a clock at the highest attack speed. */
export const savedAmount = z.number().min(0).max(1e60);
export const savedCount = z.int().min(0).max(1e15);
export const savedCredit = z.strictObject({ sourceId: z.string(), cause: z.string(), depth: z.int().min(0) });
