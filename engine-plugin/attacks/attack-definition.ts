import * as ex from 'excalibur';
import { z } from 'zod';
import { amountField, angleField, ratioField, ticksField } from '../../core/foundation/fields.js';
import type { Box } from '../../core/physics/shape.js';
import { type StatusDefinition, stacksField, statusField } from '../components/status-definition.js';
import { boxField, checkOneWayOfBoxes } from '../shapes/box-fields.js';

/** How an attack's shape flies. Each shot is an `ex.Actor` that is killed when it is spent. */
export interface ProjectileDefinition {
  /** Pixels per second. */
  readonly speed: number;
  /** How long it flies, so its range is `speed * lifeTicks / 60`. */
  readonly lifeTicks: number;
  /** Drawn pointing right. Without one, the shot is invisible. */
  readonly graphic?: ex.Graphic;
  /** Shots in the fan; 1 unless given. */
  readonly count?: number;
  /** Radians between neighbours. */
  readonly spread?: number;
}

/** One attack, as its actor makes it facing right. Its box is a `shape`, or `boxes`, or else the actor's collider. */
export interface AttackDefinition extends Partial<Box> {
  /** Several boxes that share one window. */
  readonly boxes?: readonly Box[];

  /** The player of a run may leave it out, to use the run's attack stat. */
  readonly baseDamage?: number;
  /** Multiplies the base damage; 1 unless given. */
  readonly skillMultiplier?: number;
  /** From 0 to 1. Unless given it is 0, or the run's for its player. */
  readonly critRate?: number;
  /** The multiplier of a critical hit. Unless given it is the balance's, or the run's for its player. */
  readonly critDamage?: number;
  /** Taken off the target's armour. */
  readonly armourPenetration?: number;
  /** Kinds of damage, which resistances and cards answer to. */
  readonly tags?: readonly string[];
  /** Statuses for whoever is hit: ids from the packs, or definitions. */
  readonly inflicts?: readonly { readonly status: string | StatusDefinition; readonly stacks?: number }[];
  /** The push, in pixels per second, on a target of mass 1. */
  readonly knockback?: number;
  /** How long the scene freezes when it first lands. */
  readonly hitStopTicks?: number;

  /** From `start` until the window opens. */
  readonly windupTicks?: number;
  /** How long `start` keeps the window open; 1 unless given. */
  readonly activeTicks?: number;
  /** From the close of the window until another attack can start. */
  readonly recoveryTicks?: number;
  /** Radians that the boxes swing through while active, clockwise, centred on the facing. */
  readonly arc?: number;
  /** Shown on the actor, and stretched over wind-up, active ticks and recovery. */
  readonly animation?: ex.Animation;

  /** Contact damage: a target can be hit again this long after its last hit. */
  readonly repeatTicks?: number;
  /** The most hits in one window, nearest first. No limit unless given, but 1 for a projectile. */
  readonly maxHits?: number;
  /** It hits nothing behind a wall. False unless given, but true for a projectile. */
  readonly stopsAtWalls?: boolean;
  /** Launches the shape from its offset when the wind-up ends. */
  readonly projectile?: ProjectileDefinition;

  /** Taken from the run's stamina, for its player. */
  readonly staminaCost?: number;
  /** The action whose locks and taxes bear on it, for the player of a run. Its own name unless given. */
  readonly action?: string;
}

const projectileSchema = z.strictObject({
  speed: amountField,
  lifeTicks: ticksField.min(1),
  graphic: z.custom<ex.Graphic>((value) => value instanceof ex.Graphic, 'Expected an ex.Graphic').optional(),
  count: z.int().min(1).max(256).default(1),
  spread: angleField.default(0),
});

/** @internal */
export const attackSchema = boxField
  .partial()
  .extend({
    boxes: z.array(boxField).min(1).optional(),
    baseDamage: amountField.optional(),
    skillMultiplier: amountField.default(1),
    critRate: ratioField.optional(),
    critDamage: amountField.optional(),
    armourPenetration: amountField.optional(),
    tags: z.array(z.string()).default([]),
    inflicts: z.array(z.strictObject({ status: statusField, stacks: stacksField })).default([]),
    knockback: z.number().min(0).max(1_000_000).default(0),
    hitStopTicks: ticksField.default(0),
    windupTicks: ticksField.default(0),
    activeTicks: ticksField.min(1).default(1),
    recoveryTicks: ticksField.default(0),
    arc: angleField.default(0),
    animation: z.instanceof(ex.Animation, { error: 'Expected an ex.Animation' }).optional(),
    repeatTicks: ticksField.min(1).optional(),
    maxHits: z.int().min(1).optional(),
    stopsAtWalls: z.boolean().optional(),
    projectile: projectileSchema.optional(),
    staminaCost: amountField.default(0),
    action: z.string().optional(),
  })
  .check(checkOneWayOfBoxes)
  .refine(({ projectile, shape }) => !projectile || shape, 'Expected a shape for the projectile');

/** @internal A definition that has been checked, with its defaults. */
export type Attack = z.output<typeof attackSchema>;

/** @internal `undefined` stands for the actor's collider. */
export function boxesOf({ boxes, shape, offset, rotation }: Attack): readonly Box[] | undefined {
  return shape ? [{ shape, offset, rotation }] : boxes;
}
