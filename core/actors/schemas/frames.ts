// Frame data as packs write it.
import * as z from 'zod';
import type { FrameOptions } from '../../combat/frames.js';
import {
  amountField,
  distanceField,
  multiplierField,
  offsetField,
  reference,
  ticksField,
} from '../../foundation/fields.js';
import { boxSchema } from '../../physics/shape-schema.js';

export const velocityField = z.strictObject({ x: offsetField, y: offsetField });

const flag = z.boolean().optional();
const OWN = "Replaces the attack's.";

const hurtboxSchema = boxSchema.extend({
  damageMultiplier: multiplierField.optional().describe('Multiplies the damage of a hit here, as for a weak point.'),
});

export const frameSchema = z.strictObject({
  ticks: ticksField.min(1).describe('How long it lasts.'),
  boxes: z.array(boxSchema).max(8).optional().describe('Its hitboxes. All the frames share one window.'),
  newWindow: flag.describe('Starts a new hit window, for a multi-hit move.'),
  launches: flag.describe("The attack's projectiles and summons come out on this frame."),
  baseDamage: amountField.optional().describe(OWN),
  skillMultiplier: multiplierField.optional().describe(OWN),
  knockback: distanceField.optional().describe(OWN),
  launch: velocityField.optional().describe(OWN),
  cancels: z
    .array(reference('attacks', 'An attack that can interrupt this one.'))
    .max(64)
    .optional()
    .describe('Combo cancels: the attacks that can interrupt this one during this frame.'),
  cancelsOn: z
    .enum(['hit', 'block', 'contact'])
    .optional()
    .describe('Allows its cancels only after a hit, a block, or either (contact).'),
  hurtboxes: z.array(hurtboxSchema).max(8).optional().describe("Replaces its owner's hurtboxes."),
  invulnerable: flag.describe('Its owner has i-frames.'),
  superArmour: flag.describe('Hits do their damage, but cause no stagger or knockback.'),
  move: velocityField.optional().describe('Moves its owner, in pixels per second, with x forward.'),
  signal: z.string().max(120).optional().describe('Sent as attack_signalled when the frame begins.'),
  hold: z
    .strictObject({
      fullTicks: ticksField.min(1).describe('The time to a full charge.'),
      multiplier: multiplierField.describe('Multiplies the damage, at a full charge.'),
    })
    .optional()
    .describe('A charged attack waits here: the player until the button is up, an enemy until the charge is full.'),
} satisfies Record<keyof FrameOptions, unknown>);
