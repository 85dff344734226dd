import { freeze } from 'immer';
import * as z from 'zod';
import { formatProblem } from '../foundation/errors.js';
import { idField, nameField, ratioField, reference, tagsField, textField } from '../foundation/fields.js';
import { parseOrThrow, problemsOf } from '../foundation/problems.js';

export const SACRIFICE_ROLES = ['CONTINUATION', 'RISK_ESCALATION', 'PIVOT_STABILIZE'] as const;

/** The place in an offer that a card can fill. */
export type SacrificeRole = (typeof SACRIFICE_ROLES)[number];

const bonus = z.number().min(0).max(100).default(0);

function costMultiplier(stat: string) {
  return ratioField.default(1).describe(`Cost: multiplies ${stat}, down to its floor.`);
}

function references(kind: string, most: number, description: string) {
  return z.array(reference(kind, description)).max(most).default([]).describe(description);
}

const cardFields = z.strictObject({
  id: idField.describe('Unique among cards.'),
  displayName: nameField.describe('The name that players see.'),
  strength: z.int().min(1).max(5).describe('1 to 5. A stronger card gains more and adds more imbalance.'),
  rarity: idField.default('common').describe('A label for the game to show. The rules go by baseWeight.'),

  tags: tagsField.describe('Tags already held raise the gain, until they are held too often.'),
  roles: z.array(z.enum(SACRIFICE_ROLES)).min(1).max(3).describe('The places in an offer that the card can fill.'),
  exclusiveGroup: idField.optional().describe('A run can take only one card of a group.'),

  baseWeight: z.number().min(0).max(1e6).default(1).describe('How often the card is drawn. At 0 it never is.'),
  prerequisiteMinSacrifices: z.int().min(0).max(1000).default(0).describe('How many cards must be taken first.'),
  bannedWith: references('sacrifices', 64, 'Cards that never share a run with this one, whichever comes first.'),

  costMaxHpMultiplier: costMultiplier('maximum HP'),
  costMaxStaminaMultiplier: costMultiplier('maximum stamina'),
  costArmourMultiplier: costMultiplier('armour'),
  costStaminaRecoveryMultiplier: costMultiplier('stamina recovery'),
  costStructuralLocks: references('locks', 16, 'Cost: locks, each of which removes an action.'),
  costActionTaxes: references('taxes', 16, 'Cost: taxes, each of which makes an action cost more.'),
  imbalanceFlat: z.number().min(0).max(1e6).default(0).describe('Above 0, replaces the computed imbalance.'),

  rewardAdditive: bonus.describe('Reward: added to the additive sum; 0.2 is +20%.'),
  rewardGenericMore: z.boolean().default(false).describe('Reward: multiplies damage by 1 + gain.'),
  rewardCritRate: ratioField.default(0).describe('Reward: added to the crit rate.'),
  rewardCritDamage: bonus.describe('Reward: added to crit damage.'),
  rewardAttackSpeedMultiplier: z.number().min(0.1).max(10).default(1).describe('Reward: multiplies attack speed.'),
  // Triggers belong to a higher layer. The registry checks what is in them.
  triggers: z.array(z.unknown()).max(16).default([]).describe('Reward: what the card does during a fight.'),

  shortText: textField.default('').describe('A line for the face of the card.'),
  previewTemplate: textField
    .default('')
    .describe('Text with placeholders that a preview fills, such as {after.maxHp}.'),
  warningLevel: z
    .enum(['low', 'medium', 'high'])
    .default('low')
    .describe('How strongly the game should warn the player.'),
});

type Frozen<Fields> = { readonly [Name in keyof Fields]: Readonly<Fields[Name]> };

/** A card, with every default filled in. */
export type Sacrifice = Frozen<z.output<typeof cardFields>>;

/** A card as it is written. */
export type SacrificeFields = Frozen<z.input<typeof cardFields>>;

function hasCost(card: Sacrifice): boolean {
  const multipliers = [
    card.costMaxHpMultiplier,
    card.costMaxStaminaMultiplier,
    card.costArmourMultiplier,
    card.costStaminaRecoveryMultiplier,
  ];
  return multipliers.some((m) => m !== 1) || card.costStructuralLocks.length + card.costActionTaxes.length > 0;
}

function hasReward(card: Sacrifice): boolean {
  const bonuses = [card.rewardAdditive, card.rewardCritRate, card.rewardCritDamage, card.triggers.length];
  return card.rewardGenericMore || card.rewardAttackSpeedMultiplier > 1 || bonuses.some((b) => b !== 0);
}

export const sacrificeSchema = cardFields
  .refine(hasCost, 'Expected a cost: a multiplier below 1, a lock or a tax (imbalanceFlat alone is no cost)')
  .refine(hasReward, 'Expected a reward: a bonus above 0, rewardGenericMore, faster attacks or a trigger');

/** Checks a card, fills in its defaults and freezes it. Throws with every problem. */
export function defineSacrifice(fields: SacrificeFields): Sacrifice {
  return freeze(parseOrThrow(sacrificeSchema, fields, 'INVALID_ARGUMENT', 'The card'), true);
}

/** What is wrong with a card; nothing if it is valid. Its triggers are checked when its pack is loaded. */
export function validateSacrifice(fields: unknown): string[] {
  const { error } = sacrificeSchema.safeParse(fields, { reportInput: true });
  return error ? problemsOf(error).map(formatProblem) : [];
}
