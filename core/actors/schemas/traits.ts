// What the player, a loadout, an enemy and a boss can all be given.
import * as z from 'zod';
import { RESISTANCE } from '../../combat/stats.js';
import { amountField, idField, reference, ticksField } from '../../foundation/fields.js';
import { MAX_AMOUNT } from '../../foundation/vocabulary.js';

/** Each is gone through on every tick, for every enemy that has it. */
const MOST_RESOURCES = 8;

const hasOwnField = (stat: string) => ['maxHp', 'armour', 'attack'].includes(stat) || stat.startsWith(RESISTANCE);

const resourceSchema = z.strictObject({
  max: amountField.describe('It begins each fight with this much.'),
  regen: amountField.default(0).describe('Regained each second.'),
  delayTicks: ticksField.default(0).describe('How long regeneration waits after any is spent.'),
});

export const interceptorsField = z.array(idField).max(8).optional();

export const traitsSchema = z.strictObject({
  stats: z
    .record(
      idField.refine((stat) => !hasOwnField(stat), 'Expected a stat that has no field of its own'),
      z.number().min(-MAX_AMOUNT).max(MAX_AMOUNT),
    )
    .optional()
    .describe('Its own named stats, and the bases of the multipliers speed, attackSpeed, damage and vulnerability.'),
  resources: z
    .record(idField, resourceSchema)
    .refine((all) => Object.keys(all).length <= MOST_RESOURCES, `Expected at most ${MOST_RESOURCES} resources`)
    .optional()
    .describe('Up to 8 resources by name, such as mana, for attack costs.'),
  barrier: amountField.optional().describe('A shield that takes damage before HP. It refills for each fight.'),
  statuses: z
    .array(reference('statuses', 'One stack of a status.'))
    .max(16)
    .optional()
    .describe('Its starting statuses. List one twice for two stacks.'),
  wholeDamage: z.boolean().optional().describe('Rounds each hit on it to a whole number, and to at least 1.'),
  interceptors: interceptorsField.describe('Names of interceptors that the game registers, for each hit on it.'),
});

export type Traits = z.output<typeof traitsSchema>;
