// The JSON Schema of a move file, for a text editor's hints. Combat's own checks have the last word, and hold the rules
// that span several fields. `satisfies` fails to compile when an option is added there and not here.
import * as z from 'zod';
import type { AttackOptions, ProjectileOptions } from '../../core/combat/attack-options.js';
import type { FrameOptions } from '../../core/combat/frames.js';
import { amountField, angleField, ratioField, ticksField } from '../../core/foundation/fields.js';
import { MAX_POLYGON_POINTS, MAX_SIZE, MIN_SIZE } from '../../core/physics/limits.js';
import { MOVE_FORMAT, MOVE_VERSION } from '../../core/foundation/move-format.js';
import type { Sheet } from '../../engine-plugin/moves/sheet.js';

const point = z.object({ x: z.number(), y: z.number() });
const size = z.number().min(MIN_SIZE).max(MAX_SIZE);
const speed = z.number().min(0);
const count = z.int().min(0);
const flag = z.boolean();
const names = z.array(z.string());

const shape = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('box'), width: size, height: size }),
    z.object({ kind: z.literal('circle'), radius: size }),
    z.object({ kind: z.literal('capsule'), radius: size, length: z.number().min(0) }),
    z.object({ kind: z.literal('polygon'), points: z.array(point).min(3).max(MAX_POLYGON_POINTS) }),
  ])
  .meta({ id: 'shape', description: 'A convex outline around its own centre, in pixels.' });

const placement = {
  offset: point.optional().describe("From the sheet's anchor to the shape's centre, with x forward and y down."),
  rotation: z.number().optional().describe("Radians, about the shape's own centre."),
};
const boxes = z.array(z.strictObject({ shape, ...placement }).meta({ id: 'box' }));
const damageMultiplier = z.number().min(0).optional().describe('Multiplies the damage of a hit on this box.');
const hurtboxes = z.array(z.strictObject({ shape, ...placement, damageMultiplier }));

const damageAndPush = {
  baseDamage: amountField.describe('The damage of one hit.'),
  skillMultiplier: amountField.describe('Multiplies the base damage. Default: 1.'),
  knockback: speed.describe('Knockback away from the attacker, in pixels per second, on a target of mass 1.'),
  launch: point.describe('Extra knockback, with x forward and y down, as for a launcher.'),
};

const frame = z
  .strictObject({
    ticks: ticksField.min(1).describe('How long it lasts, at 60 ticks a second.'),
    boxes: boxes.describe('Its hitboxes. All the frames share one window, so each target is hit once.'),
    hurtboxes: hurtboxes.describe("Replaces its owner's hurtboxes."),
    newWindow: flag.describe('Starts a new hit window, for a multi-hit move.'),
    launches: flag.describe("The attack's projectiles or summons come out on this frame."),
    ...damageAndPush,
    cancels: names.describe('Combo cancels: the attacks that can interrupt this one during this frame.'),
    cancelsOn: z.enum(['hit', 'block', 'contact']).describe('Allows its cancels only after a hit, a block, or either.'),
    invulnerable: flag.describe('Its owner takes no hits.'),
    superArmour: flag.describe('Hits do their damage, but cause no stagger or knockback.'),
    move: point.describe('Moves its owner, in pixels per second, with x forward.'),
    signal: z.string().describe('Sent as a signal event when the frame begins.'),
    hold: z
      .strictObject({ fullTicks: ticksField.min(1), multiplier: z.number().min(0) })
      .describe('It waits here until released. Damage rises to multiplier times over fullTicks.'),
  } satisfies Record<keyof FrameOptions, z.ZodType>)
  .partial()
  .required({ ticks: true });

const projectile = z
  .strictObject({
    speed: speed.describe('Pixels per second.'),
    lifeTicks: ticksField.min(1).describe('How long it flies.'),
    count: count.min(1).describe('Shots in the fan. Default: 1.'),
    spread: angleField.describe('Radians between neighbours.'),
    turnRate: speed.describe('Homing: radians per second that it turns toward the nearest opponent.'),
    gravity: z.number().describe('Pixels per second squared, downward.'),
    bounces: count.describe('How many times it bounces off walls.'),
    chains: count.describe('How many times it jumps to another target after a hit.'),
    chainRange: amountField.describe('How far it can jump. Default: its range.'),
  } satisfies Record<keyof ProjectileOptions, z.ZodType>)
  .partial()
  .required({ speed: true, lifeTicks: true });

const status = z.union([z.string(), z.looseObject({ id: z.string() })]);
const summon = z.strictObject({
  kind: z.string(),
  count: count.optional(),
  distance: speed.optional(),
  limit: count.optional(),
});

const attack = z
  .strictObject({
    frames: z.array(frame).min(1).describe('Frame data, instead of the boxes and the three tick counts.'),
    ...damageAndPush,
    critRate: ratioField.describe('The chance of a critical hit.'),
    critDamage: amountField.describe('The multiplier of a critical hit.'),
    armourPenetration: amountField.describe("Subtracted from the target's armour."),
    tags: names.describe('Damage types, for resistances.'),
    inflicts: z.array(z.strictObject({ status, stacks: count.optional() })).describe('Status effects to apply on hit.'),
    falloff: z
      .strictObject({ range: speed, min: ratioField.optional() })
      .describe('Damage and knockback fall with distance.'),
    data: z.record(z.string(), z.unknown()).describe('Your own data, which interceptors can read.'),
    stagger: amountField.describe("Above the target's poise, it interrupts the target's attack."),
    hitStunTicks: ticksField.describe('Hit stun: how long a staggered target cannot act.'),
    blockStunTicks: ticksField.describe('Block stun: how long a target that blocked it cannot act.'),
    unblockable: flag.describe('It cannot be blocked or parried.'),
    priority: z.number().describe('When two attacks with a priority clash, the lower is cancelled, or both if equal.'),
    hitStopTicks: ticksField.describe('Hit stop: how long the fight freezes when it first lands.'),
    hitStopFor: z.enum(['all', 'pair']).describe('With pair, hit stop freezes only the attacker and its target.'),
    projectile: projectile.describe('Launches the shape from its offset.'),
    shape: shape.describe("The projectile's shape; or without frames, the hitbox."),
    ...placement,
    summons: z.array(summon).describe("Units that it spawns on its owner's team."),
    costs: z.record(z.string(), amountField).describe('Resource costs by name, such as mana.'),
    cooldownTicks: ticksField.describe('From one start until the next is allowed.'),
    staminaCost: amountField.describe("Taken from a run's stamina, for its player."),
    action: z.string().describe('The action whose locks and taxes apply to it, for the player of a run.'),
    upright: flag.describe('Aimed left, its boxes are mirrored and not turned upside down. Default: true with frames.'),
    arc: angleField.describe('Radians that the boxes swing through while active.'),
    repeatTicks: ticksField.min(1).describe('A target can be hit again this long after its last hit.'),
    maxHits: count.min(1).describe('The most hits in one window, nearest first.'),
    minSpeed: speed.describe('It hits only while it moves this fast, in pixels per second.'),
    teams: names.describe("The teams that it hits. Default: its owner's opponents."),
    stopsAtWalls: flag.describe('It hits nothing behind a wall.'),
    boxes: boxes.describe('Without frames: boxes that share one window.'),
    contactMargin: speed.describe("With no boxes, how many pixels past its owner's outline it reaches."),
    windupTicks: ticksField.describe('Without frames: from the start until the window opens.'),
    activeTicks: ticksField.min(1).describe('Without frames: how long the window is open.'),
    recoveryTicks: ticksField.describe('Without frames: from the close of the window until the end.'),
  } satisfies Record<keyof AttackOptions, z.ZodType>)
  .partial();

const cell = z.strictObject({
  x: count,
  y: count,
  width: count.min(1),
  height: count.min(1),
  left: count.optional(),
  top: count.optional(),
});

const sheet = z.strictObject({
  image: z.string().describe('The sprite sheet, relative to this file. Its art faces right.'),
  frameWidth: count.min(1).describe('The width of one cell, before any trimming.'),
  frameHeight: count.min(1).describe('The height of one cell, before any trimming.'),
  anchor: point
    .optional()
    .describe("The actor's position, in pixels from a cell's top left corner. Default: the centre."),
  margin: count.optional().describe('Pixels around the grid.'),
  spacing: count.optional().describe('Pixels between its cells.'),
  cells: z
    .array(cell)
    .optional()
    .describe('For a packed sheet, instead of the grid. Left and top are what trimming took off.'),
} satisfies Record<keyof Sheet, z.ZodType>);

export function moveJsonSchema(): object {
  const file = z.looseObject({
    format: z.literal(MOVE_FORMAT),
    version: z.literal(MOVE_VERSION),
    sheet,
    attacks: z.record(z.string(), attack).describe('By the names that start and queue take.'),
    sprites: z
      .record(z.string(), z.array(count).min(1))
      .describe("By an attack's name, the cell for each of its frames."),
  });
  return { title: 'A Scabbard move file', ...z.toJSONSchema(file, { target: 'draft-7', io: 'input' }) };
}
