// The Arena's fighters as a run's snapshot holds them. Replays hash these, so a new field stays out while it is unused.
import * as v from 'valibot';
import * as z from 'zod';
import { type Status, statusDefinition } from '../combat/status-definition.js';
import { type SavedExtras, savedExtras } from '../combat/unit-health.js';
import { check, fields } from '../foundation/options.js';
import { savedCountdownsSchema } from '../rules/damage-pipeline.js';
import { savedMemory } from './memory.js';
import { savedSchedulerSchema } from './move-scheduler.js';
import { savedSwingSchema } from './saved-attacks.js';
import { savedAmount, savedCoordinate, savedCount, savedCredit, savedSpeed } from './saved-fields.js';

export const ENEMY_STATES = ['IDLE', 'CHASE', 'WINDUP', 'ATTACK', 'RECOVER', 'HURT', 'DEAD'] as const;

const direction = z.number().min(-1.001).max(1.001);

const savedStatusSchema = z.strictObject({
  id: z.string(),
  stacks: z.int().min(1).max(1000),
  ticksLeft: z.int().min(1),
  age: z.int().min(0),
  credit: savedCredit,
  readyAt: z.array(savedCount).optional(),
  /** For one that is in no pack. It is checked as it is restored. */
  definition: z.custom<Status>().optional(),
});

const extrasSchema = fields(savedExtras);

export const savedFighterSchema = z.strictObject({
  x: savedCoordinate,
  y: savedCoordinate,
  facingX: direction,
  facingY: direction,
  knockX: savedSpeed,
  knockY: savedSpeed,
  stateTicks: savedCount,
  invulnerableTicks: savedCount,
  memory: savedMemory,
  statuses: z.array(savedStatusSchema),
  swing: savedSwingSchema.nullable(),
  // These are left out while they are unused, so that older replays keep their hashes.
  extras: z.custom<SavedExtras>((value) => v.is(extrasSchema, value), 'Expected saved stats and stance').optional(),
  cooldowns: z.array(z.tuple([z.string(), savedAmount])).optional(),
});

export type SavedFighter = z.infer<typeof savedFighterSchema>;

export function withCheckedDefinition(held: SavedFighter['statuses'][number]) {
  if (held.definition === undefined) return held;
  return { ...held, definition: check(statusDefinition, held.definition, 'A saved status', 'INVALID_SNAPSHOT') };
}

export const savedEnemySchema = z.strictObject({
  serial: savedCount,
  enemyId: z.string(),
  isElite: z.boolean(),
  hp: savedAmount.positive(),
  state: z.enum(ENEMY_STATES).exclude(['DEAD']),
  stunTicks: savedCount,
  targetId: z.string().nullable(),
  /** Only a boss has one, which is −1 until it wakes. */
  phase: z.int().min(-1).nullable(),
  scheduler: savedSchedulerSchema,
  fighter: savedFighterSchema,
  /** Only if it is not its archetype's. */
  team: z.string().optional(),
});

export type SavedEnemy = z.infer<typeof savedEnemySchema>;

export const savedPlayerSchema = z.strictObject({
  state: z.string(),
  heals: savedCount,
  staminaDelay: savedCount,
  presses: savedCountdownsSchema,
  timers: savedCountdownsSchema,
  fighter: savedFighterSchema,
  /** The HP above the run's maximum, which statuses have made room for. */
  extraHp: savedAmount.optional(),
  /** Only if it is not the usual time. */
  hurtTicks: savedCount.optional(),
});

export type SavedPlayer = z.infer<typeof savedPlayerSchema>;
