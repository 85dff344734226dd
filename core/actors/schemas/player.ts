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
  textField,
  ticksField,
} from '../../foundation/fields.js';
import { traitsSchema } from './traits.js';

const comboField = z
  .array(reference('attacks', 'One hit of the light combo.'))
  .min(1)
  .max(8)
  .describe('The light attacks, in order.');
const heavyAttackField = reference('attacks', 'The heavy attack.');
const healsField = z.int().min(0).max(99).describe('How many times the player can heal.');
const moveMultiplier = ratioField.describe('The share of walking speed that is left during it.');

export const playerSchema = z.strictObject({
  radius: sizeField.describe('The radius of the solid body.'),
  hurtRadius: sizeField.describe('The radius of the hurtbox.'),
  mass: z.number().min(0.01).max(10_000).describe('Resists knockback and the crowd.'),
  speed: distanceField.describe('Pixels per second.'),
  inputBufferTicks: ticksField.min(1).describe('Input buffer: how long a press waits for the player to be free.'),
  staminaDelayTicks: ticksField.describe('The pause in recovery after stamina is spent.'),
  combo: comboField,
  comboTicks: ticksField.describe('How long after a hit the next press still continues the combo.'),
  heavyAttack: heavyAttackField,
  attackMoveMultiplier: moveMultiplier,
  dodge: z
    .strictObject({
      ticks: ticksField.min(1).describe('How long it moves the player.'),
      invulnerableTicks: ticksField.describe('Invulnerability frames (i-frames), from its start.'),
      recoveryTicks: ticksField.describe('The recovery after it, which a tax can lengthen.'),
      speed: distanceField.describe('Pixels per second.'),
      staminaCost: amountField.describe('For each dodge.'),
    })
    .describe('The dodge roll.'),
  block: z
    .strictObject({
      arc: z.number().min(0).max(7).describe('Radians of the front that are covered.'),
      damageMultiplier: ratioField.describe('Chip damage: the share of damage that gets through.'),
      staminaCost: amountField.describe('For each hit blocked. With too little stamina, the hit is not blocked.'),
      moveMultiplier,
      recoveryTicks: ticksField.describe('From lowering the guard until it can be raised again.'),
      parryTicks: ticksField.describe('A hit this soon after raising the guard is parried: no damage, no cost.'),
      parryStaggerTicks: ticksField.describe('How long a parried attacker is staggered.'),
      parryHitStopTicks: ticksField.describe('How long a parry freezes the fight.'),
      reflects: z.boolean().optional().describe('Reflects a parried projectile.'),
    })
    .describe('Blocking and parrying.'),
  heal: z
    .strictObject({
      charges: healsField,
      ticks: ticksField.min(1).describe('The time it takes. A hit interrupts it, and the charge is kept.'),
      ratio: ratioField.describe('The share of max HP restored.'),
      staminaCost: amountField.default(0).describe('For each heal.'),
      moveMultiplier,
    })
    .describe('Healing, which spends a charge.'),
  hurt: z
    .strictObject({
      ticks: ticksField.describe('Hit stun after a hit that staggers.'),
      invulnerableTicks: ticksField.describe('Invulnerability frames (i-frames) after an unblocked hit.'),
    })
    .describe('The reaction to being hit.'),
  ...traitsSchema.shape,
});

/** How the player moves and fights. Their stats are in the balance. */
export type PlayerConfig = z.output<typeof playerSchema>;

const described = { id: ownIdField, displayName: nameField, description: textField.optional() };
const actionField = idField.describe("attack, heavy_attack, dodge, block, heal, or a game's own player state.");

export const lockSchema = z.strictObject({ ...described, action: actionField });

/** A card's cost that removes an action. */
export type Lock = z.output<typeof lockSchema>;

export const taxSchema = z.strictObject({
  ...described,
  action: actionField,
  staminaMultiplier: multiplierField.default(1).describe("Multiplies the action's stamina cost."),
  recoveryMultiplier: multiplierField
    .default(1)
    .describe("Multiplies the action's recovery time; for heal, its whole duration."),
});

/** A card's cost that raises an action's stamina cost or recovery time. */
export type Tax = z.output<typeof taxSchema>;

export const loadoutSchema = z.strictObject({
  ...described,
  combo: comboField.optional(),
  heavyAttack: heavyAttackField.optional(),
  heals: healsField.optional(),
  sacrifices: z
    .array(reference('sacrifices', 'A card that is taken as the run starts.'))
    .max(16)
    .default([])
    .describe('Cards that are taken in turn as the run starts.'),
  ...traitsSchema.shape,
});

/** A starting class or weapon for a run. */
export type Loadout = z.output<typeof loadoutSchema>;

/** The packs' player, with a loadout's changes. Its stats, resources, statuses and interceptors join the player's. */
export function playerWith(player: PlayerConfig, loadout: Loadout | undefined): PlayerConfig {
  if (!loadout) return player;
  const { combo = player.combo, heavyAttack = player.heavyAttack, heals = player.heal.charges } = loadout;
  const { stats, resources, statuses, interceptors, barrier, wholeDamage } = loadout;
  return {
    ...player,
    combo,
    heavyAttack,
    heal: { ...player.heal, charges: heals },
    ...(stats && { stats: { ...player.stats, ...stats } }),
    ...(resources && { resources: { ...player.resources, ...resources } }),
    ...(statuses && { statuses: [...(player.statuses ?? []), ...statuses] }),
    ...(interceptors && { interceptors: [...(player.interceptors ?? []), ...interceptors] }),
    ...(barrier !== undefined && { barrier }),
    ...(wholeDamage !== undefined && { wholeDamage }),
  };
}
