import * as z from 'zod';
import type { Status, Trigger } from '../combat/status-definition.js';
import {
  amountField,
  angleField,
  distanceField,
  idField,
  multiplierField,
  nameField,
  ownIdField,
  ratioField,
  reference,
  sizeField,
  tagsField,
  textField,
  ticksField,
} from '../foundation/fields.js';

const perStack = z.number().min(-1).max(100).default(0);
const stacksField = z.int().min(1).max(1000).default(1).describe('How many stacks.');

export const statusSchema = z.strictObject({
  id: ownIdField,
  displayName: nameField.optional(),
  description: textField.optional(),
  durationTicks: ticksField.min(1).describe('How long it lasts. Applying it again starts the time afresh.'),
  maxStacks: stacksField.describe('Applying it again adds stacks, up to this many.'),
  periodTicks: ticksField.min(1).default(30).describe('Ticks between two doses of damage.'),
  baseDamage: amountField.default(0).describe("Damage of a dose, per stack. The player's bonuses apply to their own."),
  tags: tagsField.describe('Damage tags of each dose.'),
  modifiers: z
    .strictObject({
      speed: perStack.describe('Added to movement speed per stack: -0.2 is a fifth slower.'),
      vulnerability: perStack.describe('Added to damage taken per stack: 0.1 is a tenth more.'),
      damage: perStack.describe('Added to damage dealt per stack, as a conditional modifier.'),
    })
    .prefault({})
    .describe('What it changes while it lasts.'),
}) satisfies z.ZodType<Status>;

export const inflictionsField = z
  .array(z.strictObject({ status: reference('statuses', 'The status to apply.'), stacks: stacksField }))
  .max(8)
  .default([])
  .describe('Statuses given to whoever is hit.');

const placeField = z
  .enum(['player', 'target'])
  .describe('The target is the other party of the event; where there is none, the player stands in.');
const skillMultiplier = multiplierField.describe("Times the player's attack.");

const opcodeSchema = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('deal_damage'), skillMultiplier, tags: tagsField.describe('Damage tags.') }),
  z.strictObject({
    op: z.literal('burst'),
    at: placeField.default('target'),
    radius: sizeField.describe('Every enemy within this many pixels is struck.'),
    skillMultiplier,
    knockback: distanceField.default(0).describe('The push, in pixels per second, on a target of mass 1.'),
    stopsAtWalls: z.boolean().optional().describe('It hits nothing behind a wall. Default: true.'),
    inflicts: inflictionsField,
    tags: tagsField.describe('Damage tags.'),
  }),
  z.strictObject({
    op: z.literal('projectile'),
    projectile: reference('projectiles', 'What to launch.'),
    at: placeField.default('player'),
    count: z.int().min(1).max(64).default(1).describe('How many in the fan.'),
    spread: angleField.default(0).describe('Radians between neighbours.'),
  }),
  z.strictObject({
    op: z.literal('heal'),
    amount: amountField.default(0).describe('HP restored.'),
    ratio: ratioField.default(0).describe('A share of max HP, on top of the amount.'),
  }),
  z.strictObject({ op: z.literal('restore_stamina'), amount: amountField.describe('Stamina restored.') }),
  z.strictObject({
    op: z.literal('apply_status'),
    status: reference('statuses', 'The status to apply.'),
    stacks: stacksField,
    to: z.enum(['player', 'target']).default('target').describe('Who gets it.'),
  }),
  z.strictObject({
    op: z.literal('add_modifier'),
    amount: z.number().min(-1).max(100).describe('A conditional modifier: 0.3 is 30% more damage.'),
    durationTicks: ticksField.min(1).describe('Firing again starts the time afresh, and does not stack.'),
  }),
]);

export const triggerSchema = z.strictObject({
  on: z
    .enum(['hit', 'crit', 'kill', 'hurt', 'dodge', 'block', 'parry', 'stage_start'])
    .describe('The event that sets it off.'),
  when: z
    .strictObject({
      chance: ratioField.optional().describe('Rolled last, and only if all else holds.'),
      hpAtMost: ratioField.optional().describe("The player's HP ratio."),
      hpAtLeast: ratioField.optional().describe("The player's HP ratio."),
      targetHpAtMost: ratioField.optional().describe("The target's HP ratio, after the hit."),
      tag: idField.optional().describe('The damage must carry this tag.'),
      status: reference('statuses', 'The target must have this status.').optional(),
      cooldownTicks: ticksField.optional().describe('The least time between two firings.'),
    })
    .optional()
    .describe('Conditions, all of which must hold.'),
  do: z.array(opcodeSchema).min(1).max(8).describe('What happens, in order.'),
}) satisfies z.ZodType<Trigger>;
