import * as z from 'zod';
import { inflictionsField } from '../../rules/effect-schemas.js';
import {
  amountField,
  angleField,
  distanceField,
  idField,
  multiplierField,
  nameField,
  offsetField,
  ownIdField,
  reference,
  sizeField,
  tagsField,
  ticksField,
} from '../../foundation/fields.js';
import { boxSchema } from '../../physics/shape-schema.js';

/** What landing does, the same for a blade and an arrow. */
const impactSchema = z.strictObject({
  skillMultiplier: multiplierField.default(1).describe("Times the attacker's attack stat."),
  tags: tagsField.describe('Damage tags, for resistances and triggers.'),
  knockback: distanceField.default(0).describe('The push, in pixels per second, on a target of mass 1.'),
  stagger: amountField.default(0).describe('Interrupts an enemy whose poise is lower.'),
  hitStopTicks: ticksField.default(0).describe('How long the fight freezes when it first lands.'),
  unblockable: z.boolean().default(false).describe('Passes guards and parries.'),
  givesGrace: z.boolean().default(true).describe('A player whom it hurts is invulnerable for a moment. Off for pools.'),
  inflicts: inflictionsField,
});

export type Impact = z.output<typeof impactSchema>;

export const projectileSchema = impactSchema.extend({
  id: ownIdField,
  displayName: nameField.optional(),
  look: idField.optional().describe('A name for the game to draw it by.'),
  radius: sizeField.describe('Pixels.'),
  speed: distanceField.default(0).describe('Pixels per second. 0 makes a zone on the ground.'),
  turnRate: z.number().min(0).max(100).default(0).describe('Radians per second that it turns toward its prey.'),
  armTicks: ticksField.default(0).describe('How long it waits, still and harmless, as a warning.'),
  lifeTicks: ticksField.min(1).describe('How long it lasts once armed.'),
  maxHits: z.int().min(1).max(100_000).optional().describe('It ends after this many hits. Without it, it pierces all.'),
  repeatTicks: ticksField.min(1).optional().describe('Opens a new window this often, as a pool does.'),
  stopsAtWalls: z.boolean().default(true).describe('It hits nothing behind a wall, and a wall ends its flight.'),
});

/** A shot, or a zone on the ground. */
export type ProjectileConfig = z.output<typeof projectileSchema>;

export const volleySchema = z.strictObject({
  projectile: reference('projectiles', 'What to launch.'),
  count: z.int().min(1).max(256).default(1).describe('How many in one fan.'),
  spread: angleField.default(0).describe('Radians between neighbours; the fan is centred on the aim.'),
  at: z.enum(['self', 'target']).default('self').describe('Starts from the attacker, or from where its foe stands.'),
  distance: distanceField.default(0).describe('How far out from there each one starts.'),
  repeats: z.int().min(1).max(256).default(1).describe('Volleys, spaced evenly over the active ticks.'),
  turn: angleField.default(0).describe('Radians that each repeat turns further, for spirals.'),
  advance: offsetField.default(0).describe('Pixels that each repeat starts further out, for lines.'),
});

export type VolleyConfig = z.output<typeof volleySchema>;

export const summonSchema = z.strictObject({
  enemy: reference('enemies', 'Who is summoned.'),
  count: z.int().min(1).max(256).default(1).describe('How many rise at once.'),
  distance: distanceField.default(0).describe('The radius of the ring they rise on.'),
  limit: z.int().min(1).max(10_000).describe('Nobody is summoned while this many of that enemy are alive.'),
});

export const attackSchema = impactSchema.extend({
  id: ownIdField,
  displayName: nameField.optional(),
  windupTicks: ticksField.default(0).describe('The warning before it can hit. There are 60 ticks to a second.'),
  activeTicks: ticksField.min(1).describe('How long it can hit.'),
  recoveryTicks: ticksField.default(0).describe('How long the attacker is still busy afterwards.'),
  trackTicks: ticksField.default(0).describe('For how much of the wind-up the aim still follows.'),
  boxes: z.array(boxSchema).max(8).default([]).describe('Its hit shapes, with x along the aim. They share one window.'),
  stopsAtWalls: z.boolean().optional().describe('It hits nothing behind a wall. Default: true.'),
  arc: angleField.default(0).describe('Radians that the boxes swing through while active, centred on the aim.'),
  lunge: offsetField.default(0).describe('Pixels per second along the aim while active.'),
  passesThroughBodies: z.boolean().default(false).describe('The lunge goes through the crowd.'),
  staminaCost: amountField.default(0).describe('Only the player pays it.'),
  projectiles: z.array(volleySchema).max(8).default([]).describe('Volleys, launched while it is active.'),
  summons: z.array(summonSchema).max(8).default([]).describe('Only enemies summon.'),
});

/** An attack of the player or an enemy. */
export type AttackConfig = z.output<typeof attackSchema>;
