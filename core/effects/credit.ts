import { z } from 'zod';

/** Who and what some damage is owed to. It travels with projectiles and statuses, so it outlives its source. */
export interface Credit {
  /** The actor behind it. */
  readonly sourceId: string;
  /** The attack or card behind it. */
  readonly cause: string;
  /** How many triggers lie between it and a plain attack. */
  readonly depth: number;
}

export const creditSchema = z.strictObject({ sourceId: z.string(), cause: z.string(), depth: z.int().min(0) });
