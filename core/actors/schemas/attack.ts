import * as z from 'zod';
import { createAttack } from '../../combat/attack.js';
import { hashOf } from '../../foundation/hash.js';
import { inflictionsField, summonSchema, teamField } from '../../rules/effect-schemas.js';
import {
  amountField,
  angleField,
  distanceField,
  idField,
  multiplierField,
  nameField,
  offsetField,
  ownIdField,
  ratioField,
  reference,
  sizeField,
  tagsField,
  ticksField,
} from '../../foundation/fields.js';
import { boxSchema } from '../../physics/shape-schema.js';
import { frameSchema, velocityField } from './frames.js';

/** What landing does, the same for a blade and an arrow. */
export const impactSchema = z.strictObject({
  skillMultiplier: multiplierField.default(1).describe("Multiplies the attacker's attack stat."),
  tags: tagsField.describe('Damage tags, for resistances and triggers.'),
  knockback: distanceField.default(0).describe('Knockback, in pixels per second, on a target of mass 1.'),
  stagger: amountField.default(0).describe('Interrupts an enemy whose poise is lower.'),
  hitStopTicks: ticksField.default(0).describe('Hit stop: how long the fight freezes on its first hit.'),
  unblockable: z.boolean().default(false).describe('It cannot be blocked or parried.'),
  givesGrace: z
    .boolean()
    .default(true)
    .describe('Gives the player i-frames on hit. Turn it off for pools, or they protect the player.'),
  inflicts: inflictionsField,
  baseDamage: amountField.optional().describe("Replaces the attacker's attack stat."),
  critRate: ratioField.optional().describe("The chance of a critical hit, instead of the attacker's."),
  critDamage: multiplierField.optional().describe('The multiplier of a critical hit.'),
  armourPenetration: amountField.optional().describe("Subtracted from the target's armour."),
  falloff: z
    .strictObject({
      range: sizeField.describe('Pixels.'),
      min: ratioField.default(0).describe('The share that is left at that range.'),
    })
    .optional()
    .describe('Damage and knockback fall with distance, as for an explosion.'),
  launch: velocityField.optional().describe('Extra knockback, with x forward and y down.'),
  hitStunTicks: ticksField
    .optional()
    .describe('Hit stun: how long a staggered target cannot act. It implies a stagger of 1.'),
  blockStunTicks: ticksField.optional().describe('Block stun: how long a target that blocked it cannot act.'),
  hitStopFor: z
    .enum(['all', 'pair'])
    .optional()
    .describe('With pair, hit stop freezes only the attacker and its target. Default: all.'),
  priority: z
    .number()
    .min(-1e6)
    .max(1e6)
    .optional()
    .describe('When two attacks with a priority clash, the lower is cancelled, or both if equal.'),
  teams: z.array(teamField).max(32).optional().describe("The teams that it hits. Default: its owner's opponents."),
  minSpeed: distanceField.optional().describe('It hits only while it moves this fast.'),
  upright: z.boolean().optional().describe('Aimed left, its boxes are mirrored. Default: true with frames.'),
  data: z.record(z.string().max(64), z.unknown()).optional().describe('Your own data, which interceptors can read.'),
});

export type Impact = z.output<typeof impactSchema>;

export const projectileSchema = impactSchema.extend({
  id: ownIdField,
  displayName: nameField.optional(),
  look: idField.optional().describe('A name for the game to draw it by.'),
  radius: sizeField.describe('Pixels.'),
  speed: distanceField.default(0).describe('Pixels per second. 0 makes a zone on the ground.'),
  turnRate: z
    .number()
    .min(0)
    .max(100)
    .default(0)
    .describe('Homing: radians per second that it turns toward its target.'),
  armTicks: ticksField.default(0).describe('How long it waits, still and harmless, as a warning.'),
  lifeTicks: ticksField.min(1).describe('How long it lasts once armed.'),
  maxHits: z.int().min(1).max(100_000).optional().describe('It ends after this many hits. Without it, it pierces all.'),
  repeatTicks: ticksField.min(1).optional().describe('It can hit the same targets again this often, as a pool does.'),
  stopsAtWalls: z.boolean().default(true).describe('It hits nothing behind a wall, and a wall ends its flight.'),
  box: boxSchema.optional().describe('Its hitbox, instead of a circle of its radius.'),
  gravity: offsetField.optional().describe('Pixels per second squared, downward.'),
  bounces: z.int().min(0).max(1000).optional().describe('How many times it bounces off walls.'),
  chains: z
    .int()
    .min(0)
    .max(1000)
    .optional()
    .describe('Chain lightning: how many times it jumps to the nearest new target after a hit.'),
  chainRange: distanceField.optional().describe('How far it can jump. Default: its range.'),
});

/** A shot, or a zone on the ground. */
export type ProjectileConfig = z.output<typeof projectileSchema>;

export const volleySchema = z.strictObject({
  projectile: reference('projectiles', 'What to launch.'),
  count: z.int().min(1).max(256).default(1).describe('How many in one fan.'),
  spread: angleField.default(0).describe('Radians between neighbours; the fan is centred on the aim.'),
  at: z.enum(['self', 'target']).default('self').describe('Where it starts: at the attacker (self), or at its target.'),
  distance: distanceField.default(0).describe('How far out from there each one starts.'),
  repeats: z.int().min(1).max(256).default(1).describe('Volleys, spaced evenly over the active ticks.'),
  turn: angleField.default(0).describe('Radians that each repeat turns further, for spirals.'),
  advance: offsetField.default(0).describe('Pixels that each repeat starts further out, for lines.'),
  offset: velocityField.optional().describe('The muzzle, from the attacker, with x along the aim.'),
});

export type VolleyConfig = z.output<typeof volleySchema>;

const attackFields = impactSchema.extend({
  id: ownIdField,
  displayName: nameField.optional(),
  windupTicks: ticksField
    .default(0)
    .describe('Startup: the warning before it can hit. There are 60 ticks to a second.'),
  activeTicks: ticksField.optional().describe('How long it can hit. Without frames, it is needed, and at least 1.'),
  recoveryTicks: ticksField.default(0).describe('How long the attacker is still busy afterwards.'),
  trackTicks: ticksField.default(0).describe('For how much of the wind-up the aim still follows.'),
  boxes: z
    .array(boxSchema)
    .max(8)
    .default([])
    .describe('Its hitboxes, with x along the aim. Together they hit each target once.'),
  stopsAtWalls: z.boolean().optional().describe('It hits nothing behind a wall. Default: true.'),
  arc: angleField.default(0).describe('Radians that the boxes swing through while active, centred on the aim.'),
  lunge: offsetField.default(0).describe('Pixels per second along the aim while active.'),
  passesThroughBodies: z.boolean().default(false).describe('The lunge goes through the crowd.'),
  staminaCost: amountField.default(0).describe('Only the player pays it.'),
  projectiles: z.array(volleySchema).max(8).default([]).describe('Volleys, launched while it is active.'),
  summons: z.array(summonSchema).max(8).default([]).describe("They fight for the attacker's team."),
  frames: z.array(frameSchema).min(1).max(1000).optional().describe('Replaces boxes and the three tick counts.'),
  followsAim: z.boolean().optional().describe('The aim follows for all of it, as for a swept beam.'),
  maxHits: z.int().min(1).max(100_000).optional().describe('The most hits in one window, nearest first.'),
  repeatTicks: ticksField.min(1).optional().describe('A target can be hit again this long after its last hit.'),
  costs: z.record(idField, amountField).optional().describe('Resource costs by name, such as mana.'),
  cooldownTicks: ticksField.optional().describe('From one start until the next is allowed.'),
});

type AttackFields = z.output<typeof attackFields>;

/** What follows from its frames. It is filled in, so that bots and telegraphs read every attack alike. */
function outlineOf(frames: NonNullable<AttackFields['frames']>) {
  const { windupTicks, activeTicks, recoveryTicks } = createAttack({ frames });
  return { windupTicks, activeTicks, recoveryTicks, boxes: frames.find(({ boxes }) => boxes?.length)?.boxes ?? [] };
}

function checkTiming({ value: attack, issues }: z.core.ParsePayload<AttackFields>): void {
  const { frames, activeTicks, projectiles, summons } = attack;
  const report = (field: string, message: string) =>
    issues.push({ code: 'custom', path: [field], message, input: undefined, continue: true });
  if (!frames) {
    if (!activeTicks) report('activeTicks', `Expected at least 1, or frames (found ${activeTicks ?? 'neither'})`);
    return;
  }
  for (const [field, follows] of Object.entries(outlineOf(frames))) {
    const given = attack[field as 'boxes' | 'activeTicks'];
    const isGiven = Array.isArray(given) ? given.length > 0 : Boolean(given);
    if (isGiven && hashOf(given) !== hashOf(follows)) report(field, `Expected frames or ${field}, not both`);
  }
  if (frames.some(({ launches }) => launches) !== projectiles.length + summons.length > 0)
    report('frames', 'Expected a frame with launches: true if, and only if, it has projectiles or summons');
}

export const attackSchema = attackFields
  .check(checkTiming)
  .overwrite((attack) => (attack.frames ? { ...attack, ...outlineOf(attack.frames) } : attack)) as z.ZodType<
  Omit<AttackFields, 'activeTicks'> & { activeTicks: number },
  z.input<typeof attackFields>
>;

/** An attack of the player or an enemy. */
export type AttackConfig = z.output<typeof attackSchema>;
