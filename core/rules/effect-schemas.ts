// Statuses and triggers as a pack writes them. `combat/status-definition.ts` checks the same for code, without zod.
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
import { MAX_AMOUNT } from '../foundation/vocabulary.js';

const signedAmount = z.number().min(-MAX_AMOUNT).max(MAX_AMOUNT);
/** Long enough for `resistance.` and a tag. */
const statField = z.string().max(80);
export const teamField = reference('teams', 'player, enemy, or one that a pack lists under teams.');
const perStack = z.number().min(-1).max(100).default(0);
const stacksField = z.int().min(1).max(1000).default(1).describe('How many stacks.');

export const inflictionsField = z
  .array(z.strictObject({ status: reference('statuses', 'The status to apply.'), stacks: stacksField }))
  .max(8)
  .default([])
  .describe('Status effects to apply on hit.');

export const summonSchema = z.strictObject({
  enemy: reference('enemies', "Who is summoned. They fight for their summoner's team."),
  count: z.int().min(1).max(256).default(1).describe('How many spawn at once.'),
  distance: distanceField.default(0).describe('The radius of the ring that they spawn on.'),
  limit: z.int().min(1).max(10_000).describe('Nobody is summoned while that team has this many of them alive.'),
});

const placeField = z
  .enum(['player', 'target'])
  .describe('player is whoever holds the trigger. target is the other unit in the event, or else the holder.');
const skillMultiplier = multiplierField
  .default(1)
  .describe("Multiplies the holder's attack, or the sum of baseDamage and share.");
const baseDamage = amountField.optional().describe("Replaces the holder's attack.");
const share = multiplierField
  .optional()
  .describe('A share of the HP lost to the triggering hit, for lifesteal or thorns.');

const opcodeSchema = z.discriminatedUnion('op', [
  z.strictObject({
    op: z.literal('deal_damage'),
    skillMultiplier,
    tags: tagsField.describe('Damage tags.'),
    baseDamage,
    share,
  }),
  z.strictObject({
    op: z.literal('burst'),
    at: placeField.default('target'),
    radius: sizeField.describe('Every unit within this many pixels that is hostile to the holder is hit.'),
    skillMultiplier,
    knockback: distanceField.default(0).describe('Knockback, in pixels per second, on a target of mass 1.'),
    stopsAtWalls: z.boolean().optional().describe('It hits nothing behind a wall. Default: true.'),
    inflicts: inflictionsField,
    tags: tagsField.describe('Damage tags.'),
    baseDamage,
    share,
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
    share,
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
    durationTicks: ticksField.min(1).describe('Firing again resets the duration, and does not stack.'),
  }),
  z.strictObject({
    op: z.literal('add_barrier'),
    amount: amountField.describe('Added to the barrier, which takes damage ahead of HP.'),
    max: amountField.optional().describe('It does not raise the barrier above this.'),
  }),
  z.strictObject({
    op: z.literal('add_resource'),
    resource: idField.describe("One of the holder's resources."),
    amount: signedAmount.describe('Below 0, it takes some away.'),
  }),
  z.strictObject({ op: z.literal('summon'), ...summonSchema.shape }),
  z.strictObject({
    op: z.literal('call'),
    name: idField.describe('An opcode that the game registers.'),
    params: z
      .record(idField, z.union([z.number(), z.string().max(4000), z.boolean()]))
      .optional()
      .describe('Values for that opcode.'),
  }),
]);

export const triggerSchema = z.strictObject({
  on: z
    .enum(['hit', 'crit', 'kill', 'hurt', 'death', 'dodge', 'block', 'parry', 'stage_start'])
    .describe('The event that fires it.'),
  when: z
    .strictObject({
      chance: ratioField.optional().describe('Rolled last, and only if all else holds.'),
      hpAtMost: ratioField.optional().describe("The holder's HP ratio."),
      hpAtLeast: ratioField.optional().describe("The holder's HP ratio."),
      targetHpAtMost: ratioField.optional().describe("The target's HP ratio, after the hit."),
      tag: idField.optional().describe('The damage must carry this tag.'),
      status: reference('statuses', 'The target must have this status.').optional(),
      cooldownTicks: ticksField.optional().describe('The least time between two firings in one fight.'),
    })
    .optional()
    .describe('Conditions, all of which must hold.'),
  do: z.array(opcodeSchema).min(1).max(8).describe('What happens, in order.'),
}) satisfies z.ZodType<Trigger>;

const statusFields = z.strictObject({
  id: ownIdField,
  displayName: nameField.optional(),
  description: textField.optional(),
  durationTicks: ticksField.min(1).optional().describe('How long it lasts. Applying it again resets the duration.'),
  permanent: z.boolean().optional().describe('It never expires, and survives death, the end of a fight and a save.'),
  maxStacks: stacksField.describe('Applying it again adds stacks, up to this many.'),
  periodTicks: ticksField.min(1).default(30).describe('Ticks between two ticks of damage or healing over time.'),
  baseDamage: amountField
    .default(0)
    .describe("Damage over time, per stack in each period. The player's bonuses apply if the player caused it."),
  tags: tagsField.describe('Damage tags of its damage over time.'),
  heal: amountField.optional().describe('Healing over time: what each stack restores in each period.'),
  add: z.record(statField, signedAmount).optional().describe('By stat, what each stack adds to its base.'),
  multiply: z.record(statField, multiplierField).optional().describe('By stat, what each stack multiplies it by.'),
  modifiers: z
    .strictObject({
      speed: perStack.describe('Added to movement speed per stack: -0.2 is 20% slower.'),
      vulnerability: perStack.describe('Added to damage taken per stack: 0.1 is 10% more.'),
      damage: perStack.describe('Added to damage dealt per stack, as a conditional modifier.'),
    })
    .prefault({})
    .describe('What it changes while it lasts.'),
  control: z
    .enum(['stun', 'root', 'silence'])
    .optional()
    .describe('Crowd control. A root stops walking, a silence stops attacks with costs, and a stun stops everything.'),
  team: teamField.optional().describe('Charm: its holder fights for this team while it lasts.'),
  reflects: z
    .boolean()
    .optional()
    .describe('Reflects projectiles that would hit its holder, unless they are unblockable.'),
  triggers: z.array(triggerSchema).max(16).optional().describe('They fire for whoever holds it.'),
} satisfies Record<keyof Status, unknown>);

export const statusSchema = statusFields
  .refine(({ durationTicks, permanent }) => durationTicks !== undefined || permanent === true, {
    path: ['durationTicks'],
    message: 'Expected a number of ticks, or permanent: true',
  })
  .overwrite((status) => ({ ...status, durationTicks: status.durationTicks ?? 1 })) as z.ZodType<
  Status,
  z.input<typeof statusFields>
>;
