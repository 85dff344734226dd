import * as z from 'zod';
import {
  amountField,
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
} from '../../foundation/fields.js';
import { MAX_TICKS } from '../../foundation/vocabulary.js';
import { summonSchema } from '../../rules/effect-schemas.js';
import { volleySchema } from './attack.js';
import { traitsSchema } from './traits.js';

const moveSchema = z.strictObject({
  attack: reference('attacks', 'The attack to make.'),
  minRange: distanceField.default(0).describe('It is not used when the target is nearer than this.'),
  maxRange: distanceField.describe('It is used when the target is this near, centre to centre, and in sight.'),
  weight: multiplierField.default(1).describe('Its share among the moves that are ready.'),
  cooldownTicks: ticksField.default(0).describe('The least time from one start of it to the next.'),
  followUps: z
    .array(reference('attacks', 'An attack that follows at once.'))
    .max(8)
    .default([])
    .describe('Attacks that follow at once, in order.'),
});

/** When an enemy may make an attack. */
export type Move = z.output<typeof moveSchema>;

const movesField = z.array(moveSchema).max(16).describe('Its attacks, and when it may make each.');
const behaviourField = idField.describe('melee, ranged, stationary, or one that the game registers.');

const creatureSchema = z.strictObject({
  id: ownIdField,
  displayName: nameField,
  description: textField.optional(),
  look: idField.optional().describe('A name for the game to draw it by, if not its id.'),
  tags: tagsField.describe("Labels for the game's own use."),
  behaviour: behaviourField.default('melee'),
  maxHp: amountField.min(1).describe("Before a stage's or an elite's multiplier."),
  armour: amountField.default(0).describe("At the balance's armourScale, it halves the damage taken."),
  attack: amountField.default(0).describe('The base damage of its attacks.'),
  resistances: z
    .record(idField, z.number().min(-100).max(1))
    .default({})
    .describe('By damage tag, the share removed: 1 is immune, below 0 a weakness.'),
  speed: distanceField.default(0).describe('Pixels per second.'),
  turnRate: z.number().min(0).max(1000).optional().describe('Radians per second. Without it, it turns at once.'),
  radius: sizeField.describe('The radius of its solid body.'),
  hurtRadius: sizeField.optional().describe('The radius of its hurtbox. Default: radius.'),
  mass: z.number().min(0.01).max(10_000).default(1).describe('Resists knockback and the crowd.'),
  poise: amountField.default(0).describe('Only a hit with more stagger than this interrupts it.'),
  hurtTicks: ticksField.default(0).describe('Hit stun: how long an interruption lasts.'),
  spawnTicks: ticksField.default(0).describe('How long it stands idle after it appears.'),
  restTicks: ticksField.default(0).describe('The least time from the end of one attack to the next.'),
  keepDistance: distanceField.default(0).describe('How near it comes to a target that it can see.'),
  strafe: ratioField.default(0).describe('The share of its speed that goes sideways.'),
  strafeTicks: ticksField.min(1).default(MAX_TICKS).describe('The longest time before it chooses a side again.'),
  guard: z
    .strictObject({
      arc: z.number().min(0).max(7).describe('Radians of its front that are covered.'),
      damageMultiplier: ratioField.describe('Chip damage: the share of damage that gets through.'),
    })
    .optional()
    .describe('A shield, up unless it is attacking, recovering or hurt.'),
  onDeath: z
    .strictObject({
      projectiles: z.array(volleySchema).max(8).default([]).describe('Volleys that it launches.'),
      summons: z
        .array(summonSchema)
        .max(8)
        .default([])
        .describe('Enemies that spawn when it dies. They may not summon each other in a cycle.'),
    })
    .optional()
    .describe('Effects on death.'),
  params: z.record(idField, z.number()).default({}).describe("Numbers for a game's own behaviour."),
  team: reference('sides', 'enemy (the default), player, neutral, or one that a pack lists.').optional(),
  retargetTicks: ticksField
    .min(1)
    .optional()
    .describe('Among several teams, how often it picks the nearest opponent. Default: 30.'),
  invulnerabilityTicks: ticksField.optional().describe('Invulnerability frames (i-frames) after a hit.'),
  ...traitsSchema.shape,
});

export const enemySchema = creatureSchema.extend({
  moves: movesField.default([]),
  pools: z
    .record(idField, multiplierField)
    .default({})
    .describe('The spawn pools that it joins, with its weight in each.'),
  canBeElite: z.boolean().default(true).describe('Imbalance can make it an elite.'),
  intangible: z
    .boolean()
    .optional()
    .describe('Nothing hits it or collides with it, as for a floor trap. Its team must be neutral or player.'),
});

/** An enemy archetype. */
export type EnemyConfig = z.output<typeof enemySchema>;

const bossPhaseSchema = z.strictObject({
  hpAtMost: ratioField.default(1).describe('The HP ratio at which the phase begins.'),
  moves: movesField.min(1),
  opener: reference('attacks', 'The attack that the phase opens with.').optional(),
  behaviour: behaviourField.optional(),
  speedMultiplier: multiplierField.default(1).describe("Multiplies the boss's speed."),
  restTicks: ticksField.optional().describe("Replaces the boss's own."),
  invulnerableTicks: ticksField.default(0).describe('Its i-frames when the phase begins.'),
});

export const bossSchema = creatureSchema.extend({
  phases: z
    .array(bossPhaseSchema)
    .min(1)
    .max(8)
    .refine(
      (phases) => phases.every((phase, i) => (i ? phase.hpAtMost < phases[i - 1]!.hpAtMost : phase.hpAtMost === 1)),
      'Expected hpAtMost to be 1 for the first phase and to fall with each one after it',
    )
    .describe('In order, from full HP down.'),
});

/** A boss: an enemy whose moves change by phase. */
export type BossConfig = z.output<typeof bossSchema>;

/** What enemies and bosses have in common. */
export type CreatureConfig = z.output<typeof creatureSchema>;
