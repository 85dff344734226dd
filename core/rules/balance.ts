// Every number that the rules use. The bounds keep each formula finite: whatever is divided by stays above 0.
import * as z from 'zod';
import { amountField, distanceField, multiplierField, ratioField } from '../foundation/fields.js';
import { parseOrThrow } from '../foundation/problems.js';

/** The stats that a sacrifice can cut. */
export const STRUCTURAL_STATS = ['maxHp', 'maxStamina', 'armour', 'staminaRecovery'] as const;

const divisor = amountField.min(0.001);
const factor = z.number().min(0).max(10);
const scale = factor.min(0.1);
const slots = z.int().min(0).max(16);
const WEIGHT_TOLERANCE = 1e-9;

function group<Shape extends z.ZodRawShape>(description: string, shape: Shape) {
  return z.strictObject(shape).describe(description);
}

function softCapOf(stat: string) {
  return group(`The soft cap of ${stat}.`, {
    knee: multiplierField.min(1).describe('Up to here a value counts in full.'),
    slope: ratioField.describe('The share of the excess that counts past the knee.'),
  });
}

export const balanceSchema = z
  .strictObject({
    start: group("The player's stats when a run begins.", {
      maxHp: divisor.describe('Maximum HP.'),
      maxStamina: divisor.describe('Maximum stamina.'),
      armour: amountField.describe('Armour.'),
      staminaRecovery: divisor.describe('Stamina regained each second.'),
      attack: amountField.describe("The base damage of the player's hits."),
      critRate: ratioField.describe('The chance of a critical hit.'),
      critDamage: multiplierField.describe('What a critical hit multiplies by.'),
      attackSpeed: scale.describe('How fast attacks play; 1 is as written.'),
    }),
    floors: group('No sacrifice takes a stat below its floor.', {
      maxHp: divisor.describe('The least maximum HP.'),
      maxStamina: divisor.describe('The least maximum stamina.'),
      armour: amountField.describe('The least armour.'),
      staminaRecovery: amountField.describe('The least stamina regained each second.'),
    }),
    caps: group('Hard limits.', {
      critRate: ratioField.describe('The highest chance of a critical hit that counts.'),
      imbalance: amountField.describe('The most imbalance.'),
      locks: slots.describe('How many locks a run can hold.'),
      taxes: slots.describe('How many taxes a run can hold.'),
    }),
    softCaps: group('Past its knee, a value counts as knee + excess × slope.', {
      critDamage: softCapOf('crit damage'),
      attackSpeed: softCapOf('attack speed'),
      more: softCapOf('the product of more modifiers'),
    }),
    damage: group('The damage formula.', {
      armourScale: divisor.describe('The armour that halves damage.'),
    }),
    guttering: group('The bonus for being close to death.', {
      hpRatio: ratioField.describe('The low-HP bonus applies at or below this share of maximum HP.'),
      damageBonus: factor.describe('The extra damage at low HP: 0.2 is 20% more.'),
    }),
    integrity: group('How much of the body is left.', {
      weights: group('The share of each component. They add up to 1.', {
        maxHp: ratioField.describe('The weight of maximum HP.'),
        maxStamina: ratioField.describe('The weight of maximum stamina.'),
        armour: ratioField.describe('The weight of armour.'),
        staminaRecovery: ratioField.describe('The weight of stamina recovery.'),
        freedom: ratioField.describe('The weight of freedom from locks and taxes.'),
      }).superRefine((weights, context) => {
        const sum = Object.values(weights).reduce((total, weight) => total + weight, 0);
        if (Math.abs(sum - 1) <= WEIGHT_TOLERANCE) return;
        context.addIssue(`Expected weights that add up to 1, but they add up to ${Number(sum.toPrecision(12))}`);
      }),
      lockPenalty: ratioField.describe('What each lock takes from freedom.'),
      taxPenalty: ratioField.describe('What each tax takes from freedom.'),
    }),
    gain: group('What a card with rewardGenericMore pays.', {
      byStrength: z.array(factor).length(5).describe('The base gain (g) for strengths 1 to 5.'),
      base: factor.describe('The share of g paid at full integrity.'),
      scale: factor.describe('The further share of g paid at no integrity.'),
      exponent: scale.describe('The curve between the two.'),
    }),
    quality: group('How tags already held change the gain.', {
      heldTagBonus: factor.describe("Added for each of the card's tags that is already held."),
      repeatPenalty: factor.describe('Taken for each time that a tag is held beyond freeRepeats.'),
      freeRepeats: z.int().min(0).max(1000).describe('How often a tag can be held without penalty.'),
      min: factor.describe('The lowest quality.'),
      max: factor.describe('The highest quality.'),
    }),
    costScore: group('Points for losing the whole of a component of integrity.', {
      maxHp: multiplierField.describe('Points for maximum HP.'),
      maxStamina: multiplierField.describe('Points for maximum stamina.'),
      armour: multiplierField.describe('Points for armour.'),
      staminaRecovery: multiplierField.describe('Points for stamina recovery.'),
    }),
    imbalance: group('How a cost score becomes imbalance.', {
      base: factor.describe('Imbalance for each point of cost score.'),
      perStrength: factor.describe("Added to base for each level of the card's strength."),
    }),
    elite: group('Imbalance turns enemies into elites.', {
      imbalanceDivisor: divisor.describe('The chance of an elite is the imbalance divided by this.'),
      hpMultiplier: scale.describe("Multiplies an elite's HP."),
      attackMultiplier: scale.describe("Multiplies an elite's damage."),
      speedMultiplier: scale.describe("Multiplies an elite's speed."),
      sizeMultiplier: scale.describe("Multiplies an elite's size."),
    }),
    triggers: group('Limits on triggers that fire each other.', {
      depthLimit: z.int().min(1).max(16).describe('The longest chain of triggers.'),
      perTickLimit: z.int().min(1).max(10_000).describe('The most triggers that fire in one tick.'),
    }),
    knockback: group('How knockback slows down.', {
      decay: z.number().min(0).max(0.99).describe('The share of the speed that is left after each tick.'),
      restSpeed: distanceField.min(0.001).describe('Below this many pixels a second, knockback ends.'),
    }),
    hitStop: group('Hit stop: the freeze when a hit lands.', {
      maxTicks: z.int().min(0).max(600).describe('The longest hit stop.'),
    }),
  })
  .superRefine(({ start, floors, quality }, context) => {
    const expectAtMost = (path: string[], input: number, name: string, limit: number) => {
      if (input <= limit) return;
      context.addIssue({ code: 'custom', path, input, message: `Expected at most ${name}, which is ${limit}` });
    };
    for (const stat of STRUCTURAL_STATS) expectAtMost(['floors', stat], floors[stat], `start.${stat}`, start[stat]);
    expectAtMost(['quality', 'min'], quality.min, 'quality.max', quality.max);
  });

/** Every number that the rules use. `defaultBalance` in `excalibur-scabbard/packs` is the bundled one. */
export type BalanceConfig = z.infer<typeof balanceSchema>;

export function requireBalance(balance: BalanceConfig): BalanceConfig {
  parseOrThrow(balanceSchema, balance, 'INVALID_ARGUMENT', 'The balance');
  return balance;
}
