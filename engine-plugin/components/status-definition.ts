import { z } from 'zod';
import { statusSchema } from '../../core/effects/schemas.js';

/** A status written in code, with the fields that it has in a pack. Only `id` and `durationTicks` are required. */
export type StatusDefinition = z.input<typeof statusSchema>;

/** @internal The id of a status in the packs, or a definition. */
export const statusField = z.unknown().transform((status, context) => {
  if (typeof status === 'string') return status;
  // A union would only say that neither fits.
  const { data, error } = statusSchema.safeParse(status, { reportInput: true });
  for (const { path, message, input } of error?.issues ?? []) {
    context.issues.push({ code: 'custom', path, message, input });
  }
  return data ?? z.NEVER;
});

/** @internal */
export const stacksField = z.int().min(1).max(1000).default(1);
