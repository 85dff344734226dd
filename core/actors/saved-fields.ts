// Bounds on a saved fight, so that an edited file cannot hand the physics a number that it would refuse later.
import { z } from 'zod';

/** Pixels per second, on each axis. Faster motion is cut to this. */
export const MAX_SPEED = 20_000;

export const savedCoordinate = z.number().min(-1e6).max(1e6);
export const savedSpeed = z.number().min(-MAX_SPEED).max(MAX_SPEED);
export const savedAngle = z.number().min(-1e6).max(1e6);
export const savedAmount = z.number().min(0).max(1e18);
export const savedCount = z.int().min(0).max(1e15);

/** An open window: its hitbox, and the living actors that it has hit. */
export const savedWindowSchema = z.strictObject({ id: savedCount, struck: z.array(z.string()) });

export type SavedWindow = z.infer<typeof savedWindowSchema>;
