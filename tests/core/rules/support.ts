import fc from 'fast-check';
import file from '../../../data/base/balance.json';
import { defineSacrifice, RunState, SacrificeService } from '../../../core/rules/index.js';

export const { balance } = file;
export const seeded = { seed: 7, numRuns: 150 };
export const ROLES = ['CONTINUATION', 'RISK_ESCALATION', 'PIVOT_STABILIZE'];

export const freshState = () => RunState.create(balance, 1);
export const newService = (events?) => new SacrificeService(balance, events);

/** A cheap, valid card, with whatever a test cares about on top. */
export function card(id, fields = {}) {
  const cheap = { strength: 1, roles: ['CONTINUATION'], costMaxHpMultiplier: 0.95, rewardAdditive: 0.1 };
  return defineSacrifice({ id, displayName: id, ...cheap, ...fields });
}

/** A roll provider that counts its draws. */
export function countedRolls(value = 0) {
  const rolls = { draws: 0, randf: () => (rolls.draws++, value) };
  return rolls;
}

export const between = (min, max) => fc.double({ min, max, noNaN: true });
const multiplier = fc.oneof(fc.constant(1), fc.constant(0), between(0, 1));
const cardId = fc.constantFrom(...'abcdefghijkl'.split(''));

export const anyCard = fc
  .record({
    id: cardId,
    strength: fc.integer({ min: 1, max: 5 }),
    roles: fc.subarray(ROLES, { minLength: 1 }),
    tags: fc.subarray(['blade', 'flame', 'wax']),
    exclusiveGroup: fc.option(fc.constant('heart'), { nil: undefined, freq: 2 }),
    prerequisiteMinSacrifices: fc.constantFrom(0, 0, 0, 2),
    bannedWith: fc.array(cardId, { maxLength: 1 }),
    costMaxHpMultiplier: between(0, 0.99),
    costMaxStaminaMultiplier: multiplier,
    costArmourMultiplier: multiplier,
    costStaminaRecoveryMultiplier: multiplier,
    costStructuralLocks: fc.subarray(['dodge', 'block', 'heal'], { maxLength: 1 }),
    costActionTaxes: fc.subarray(['p', 'q', 'r', 's'], { maxLength: 2 }),
    imbalanceFlat: fc.constantFrom(0, 0, 90),
    rewardAdditive: between(0.01, 3),
    rewardGenericMore: fc.boolean(),
    rewardCritRate: between(0, 1),
    rewardCritDamage: between(0, 3),
    rewardAttackSpeedMultiplier: between(0.5, 2),
  })
  .map((fields) => card(fields.id, fields));
