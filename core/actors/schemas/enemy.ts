import { z } from 'zod';
import {
  amountField,
  distanceField,
  idField,
  MAX_TICKS,
  multiplierField,
  nameField,
  ratioField,
  reference,
  sizeField,
  tagsField,
  textField,
  ticksField,
} from '../../foundation/fields.js';
import { summonSchema, volleySchema } from './attack.js';

const moveSchema = z.strictObject({
  attack: reference('attacks', 'The attack to make.'),
  minRange: distanceField.default(0),
  maxRange: distanceField.describe('It is used when the target is this near, centre to centre, and in sight.'),
  weight: multiplierField.default(1).describe('Its share among the moves that are ready.'),
  cooldownTicks: ticksField.default(0).describe('The least time from one start of it to the next.'),
  followUps: z.array(reference('attacks', 'An attack that follows at once.')).max(8).default([]),
});

/** When an enemy may make an attack. */
export type Move = z.output<typeof moveSchema>;

const movesField = z.array(moveSchema).max(16);
const behaviourField = idField.describe('melee, ranged, stationary, or one that the game registers.');

const creatureSchema = z.strictObject({
  id: idField,
  displayName: nameField,
  description: textField.optional(),
  look: idField.optional().describe('A name for the game to draw it by, if not its id.'),
  tags: tagsField,
  behaviour: behaviourField.default('melee'),
  maxHp: amountField.min(1),
  armour: amountField.default(0),
  attack: amountField.default(0).describe('The base damage of its attacks.'),
  resistances: z
    .record(idField, z.number().min(-100).max(1))
    .default({})
    .describe('By damage tag, the share removed: 1 is immune, below 0 a weakness.'),
  speed: distanceField.default(0).describe('Pixels per second.'),
  turnRate: z.number().min(0).max(1000).optional().describe('Radians per second. Without it, it turns at once.'),
  radius: sizeField.describe('Of its solid body.'),
  hurtRadius: sizeField.optional().describe('Of its hurtbox, if not the same.'),
  mass: z.number().min(0.01).max(10_000).default(1).describe('Resists knockback and the crowd.'),
  poise: amountField.default(0).describe('Only a blow with more stagger than this interrupts it.'),
  hurtTicks: ticksField.default(0).describe('How long an interruption lasts.'),
  spawnTicks: ticksField.default(0).describe('How long it stands idle after it appears.'),
  restTicks: ticksField.default(0).describe('The least time from the end of one attack to the next.'),
  keepDistance: distanceField.default(0).describe('How near it comes to a target that it can see.'),
  strafe: ratioField.default(0).describe('The share of its speed that goes sideways.'),
  strafeTicks: ticksField.min(1).default(MAX_TICKS).describe('The longest time before it chooses a side again.'),
  guard: z
    .strictObject({
      arc: z.number().min(0).max(7).describe('Radians of its front that are covered.'),
      damageMultiplier: ratioField,
    })
    .optional()
    .describe('A shield, up unless it is attacking, recovering or hurt.'),
  onDeath: z
    .strictObject({
      projectiles: z.array(volleySchema).max(8).default([]),
      summons: z.array(summonSchema).max(8).default([]),
    })
    .optional(),
  params: z.record(idField, z.number()).default({}).describe("Numbers for a game's own behaviour."),
});

export const enemySchema = creatureSchema.extend({
  moves: movesField.default([]),
  pools: z
    .record(idField, multiplierField)
    .default({})
    .describe('The spawn pools that it joins, with its weight in each.'),
  canBeElite: z.boolean().default(true),
});

/** An enemy archetype. */
export type EnemyConfig = z.output<typeof enemySchema>;

const bossPhaseSchema = z.strictObject({
  hpAtMost: ratioField.default(1).describe('The HP ratio at which the phase begins.'),
  moves: movesField.min(1),
  opener: reference('attacks', 'The attack that the phase opens with.').optional(),
  behaviour: behaviourField.optional(),
  speedMultiplier: multiplierField.default(1),
  restTicks: ticksField.optional(),
  invulnerableTicks: ticksField.default(0).describe('Its grace as the phase begins.'),
});

export const bossSchema = creatureSchema.extend({
  phases: z
    .array(bossPhaseSchema)
    .min(1)
    .max(8)
    .refine(
      (phases) => phases.every((phase, i) => (i ? phase.hpAtMost < phases[i - 1]!.hpAtMost : phase.hpAtMost === 1)),
      'Expected hpAtMost to be 1 for the first phase and to fall with each one after it',
    ),
});

/** A boss: an enemy whose moves change by phase. */
export type BossConfig = z.output<typeof bossSchema>;

/** What enemies and bosses have in common. */
export type CreatureConfig = z.output<typeof creatureSchema>;
