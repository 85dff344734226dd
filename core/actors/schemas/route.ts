// Routes and ranks both change a fight stage from outside, so a pack can vary the stages of one that it depends on.
import * as z from 'zod';
import {
  idField,
  multiplierField,
  nameField,
  ownIdField,
  ratioField,
  reference,
  textField,
} from '../../foundation/fields.js';
import { SACRIFICE_ROLES } from '../../rules/sacrifice.js';
import { spawnsField, stagesField } from './stage.js';

const difficultySchema = z.strictObject({
  id: ownIdField,
  displayName: nameField,
  description: textField.optional(),
  hpMultiplier: multiplierField.min(0.001).default(1).describe("Multiplies every enemy's max HP, but not a boss's."),
  attackMultiplier: multiplierField.default(1).describe("Multiplies every enemy's attack, but not a boss's."),
  bossHpMultiplier: multiplierField.min(0.001).default(1).describe("On a boss's max HP."),
  bossAttackMultiplier: multiplierField.default(1).describe("On a boss's attack."),
  eliteChance: ratioField.default(0).describe("Added to the chance that a wave's enemy is an elite."),
});

export const routeSchema = difficultySchema.extend({
  look: idField.optional().describe('A name for the game to draw its door by, if not its id.'),
  stages: stagesField.describe('The fights that it can lead to, from the altar before each.'),
  weight: multiplierField.default(1).describe('How often its door is drawn. At 0 it never is.'),
  spawns: spawnsField.optional().describe("Replaces the stage's own."),
  healRatio: ratioField.optional().describe("Replaces the stage's own."),
  refillHeals: z.int().min(0).max(99).optional().describe("Replaces the stage's own."),
  offer: z
    .strictObject({
      cards: z
        .array(reference('sacrifices', 'A card, which may have a baseWeight of 0.'))
        .min(1)
        .max(256)
        .describe('Each is as likely as any other.'),
      count: z.int().min(1).max(SACRIFICE_ROLES.length).default(1).describe('How many places of the offer they take.'),
    })
    .optional()
    .describe('Cards for the altar after the fight.'),
});

/** What lies behind a door: another way to play the next fight. */
export type Route = z.output<typeof routeSchema>;

export const rankSchema = difficultySchema.extend({
  healMultiplier: multiplierField.default(1).describe('Multiplies the HP that is restored as a fight begins.'),
});

/** A level of difficulty, for a whole run. */
export type Rank = z.output<typeof rankSchema>;
