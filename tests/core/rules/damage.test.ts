import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Health } from '../../../core/combat/health.js';
import { CombatResolver, explainDamage } from '../../../core/rules/index.js';
import { damageContextSchema } from '../../../tools/cli/damage-schema.js';
import { balance, between, countedRolls, freshState, seeded } from './support.js';

const resolver = new CombatResolver(balance);
const damageOf = (context) => resolver.resolve({ baseDamage: 10, ...context }).finalDamage;

describe('the damage pipeline', () => {
  it('leaves the base damage alone when nothing else is given', () => {
    expect(resolver.resolve({ baseDamage: 12 })).toMatchObject({
      rawDamage: 12,
      finalDamage: 12,
      mitigation: 0,
      isCritical: false,
      isLethal: false,
    });
  });

  it('sums additive modifiers, and multiplies more and conditional ones', () => {
    expect(damageOf({ additiveModifiers: [0.5, 0.5] })).toBe(20);
    expect(damageOf({ moreModifiers: [0.5, 0.5] })).toBe(22.5);
    expect(damageOf({ conditionalModifiers: [0.5, 0.5] })).toBe(22.5);
  });

  it('softens more and crit damage past their knees, but not conditional modifiers', () => {
    expect(damageOf({ moreModifiers: [21] })).toBeCloseTo(10 * (12 + 10 * 0.3));
    expect(damageOf({ forceCrit: true, critDamage: 6.5 })).toBeCloseTo(10 * (4.5 + 2 * 0.35));
    expect(damageOf({ conditionalModifiers: [21] })).toBe(220);
  });

  it('applies armour less penetration, then vulnerability, and gives nothing for excess penetration', () => {
    const result = resolver.resolve({ baseDamage: 10, targetArmour: 130, armourPenetration: 30, vulnerability: 1.5 });
    expect(result).toMatchObject({ rawDamage: 10, finalDamage: 7.5, mitigation: 2.5 });
    expect(damageOf({ targetArmour: 10, armourPenetration: 500 })).toBe(10);
  });

  it('never heals, under huge armour or bonuses that total −150%', () => {
    const health = new Health({ id: 'wall', resolver, maxHp: 10, armour: 1e300 });
    health.setCurrentHp(5);
    expect(health.receiveDamage({ baseDamage: 1 }).finalDamage).toBeGreaterThanOrEqual(0);
    expect(health.receiveDamage({ baseDamage: 1, additiveModifiers: [-1, -0.5] }).finalDamage).toBe(0);
    expect(damageOf({ moreModifiers: [-3, -3] })).toBe(0);
    expect(health.currentHp).toBe(5);
  });

  it('is lethal from exactly the HP that is left, and rejects a hit on the dead', () => {
    expect(resolver.resolve({ baseDamage: 10, targetCurrentHp: 10 }).isLethal).toBe(true);
    expect(resolver.resolve({ baseDamage: 10, targetCurrentHp: 10.01 }).isLethal).toBe(false);
    const onTheDead = resolver.resolve({ baseDamage: 10, targetCurrentHp: 0 });
    expect(onTheDead).toMatchObject({ rejected: 'dead', finalDamage: 0, isLethal: false });
  });

  it('gives a finite breakdown whose product is exactly the final damage, and which survives JSON', () => {
    const modifiers = fc.array(between(-2, 20), { maxLength: 4 });
    const contexts = fc.record(
      {
        baseDamage: between(0, 1e9),
        skillMultiplier: between(0, 100),
        additiveModifiers: modifiers,
        moreModifiers: modifiers,
        conditionalModifiers: modifiers,
        forceCrit: fc.boolean(),
        critDamage: between(0, 20),
        targetArmour: between(-100, 1e12),
        armourPenetration: between(0, 1e3),
        vulnerability: between(0, 5),
        targetCurrentHp: fc.integer({ min: 0, max: 20 }),
      },
      { requiredKeys: ['baseDamage'] },
    );
    fc.assert(
      fc.property(contexts, (context) => {
        const result = resolver.resolve(damageContextSchema.parse(context));
        expect(result.breakdown.reduce((product, { factor }) => product * factor, 1)).toBe(result.finalDamage);
        expect(result.finalDamage).toBeGreaterThanOrEqual(0);
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
      }),
      seeded,
    );
  });

  it.each([
    [{ baseDamage: Number.NaN }, 'baseDamage must be'],
    [{ baseDamage: -1 }, 'baseDamage must be'],
    [{ baseDamage: '3' }, 'but is "3"'],
    [{ moreModifiers: [1, Infinity] }, 'moreModifiers[1]'],
    [{ additiveModifiers: 0.5 }, 'additiveModifiers must be a list'],
    [{ targetArmour: Number.NaN }, 'targetArmour'],
    [{ forceCrit: 'yes' }, 'forceCrit'],
    [{ baseDamage: 1e308, skillMultiplier: 1e308 }, 'overflow'],
  ])('names what is wrong with %j, and draws nothing', (fields, message) => {
    const rolls = countedRolls();
    const resolve = () => new CombatResolver(balance, rolls).resolve({ baseDamage: 1, critRate: 0.5, ...fields });
    expect(resolve).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENT' }));
    expect(resolve).toThrow(message);
    expect(rolls.draws).toBe(0);
  });

  it('refuses a balance that would divide by zero', () => {
    expect(() => new CombatResolver({ ...balance, damage: { armourScale: 0 } })).toThrow('damage.armourScale');
  });
});

describe('a critical hit', () => {
  it.each([
    [{ critAllowed: false, forceCrit: true, critRate: 1 }, false, 0],
    [{ forceCrit: true, critRate: 0 }, true, 0],
    [{ forceCrit: false, critRoll: 0, critRate: 1 }, false, 0],
    [{ critRoll: 0.29, critRate: 0.3 }, true, 0],
    [{ critRoll: 0.3, critRate: 0.3 }, false, 0],
    [{ critRoll: 0.85, critRate: 5 }, false, 0],
    [{ critRate: 0 }, false, 0],
    [{ critRate: 0.6 }, true, 1],
    [{ critRate: 0.4 }, false, 1],
  ])('under %j is %s, after %i draws', (fields, isCritical, draws) => {
    const rolls = countedRolls(0.5);
    expect(new CombatResolver(balance, rolls).resolve({ baseDamage: 1, ...fields }).isCritical).toBe(isCritical);
    expect(rolls.draws).toBe(draws);
  });
});

describe("the player's attack", () => {
  it('carries the stats of the run and the armour of the target', () => {
    const state = freshState();
    state.addAdditive(0.5);
    state.multiplyMore(2);
    const target = new Health({ id: 'ghoul', resolver, maxHp: 30, armour: 100 });
    expect(resolver.resolve(resolver.playerAttackContext(state, target, 2))).toMatchObject({
      finalDamage: 30,
      isLethal: true,
    });
  });

  it('gains a fifth while guttering, which the DPS estimate leaves out', () => {
    const state = freshState();
    const hit = () => resolver.resolve(resolver.playerAttackContext(state, undefined, 1)).finalDamage;
    state.setCurrentHp(15.01);
    expect(hit()).toBe(10);
    state.setCurrentHp(15);
    state.recalculateDerived();
    expect(hit()).toBe(12);
    expect(state.dpsEstimate).toBeCloseTo(10.25);
  });
});

describe('the working of a hit', () => {
  it('shows the stages that changed something, and ends at the final damage', () => {
    const context = { baseDamage: 10, sourceId: 'knight', forceCrit: true, critDamage: 2, targetArmour: 25 };
    expect(explainDamage(context, resolver.resolve(context))).toMatchObject({
      scene: 'knight strikes a target.',
      steps: ['base: 10', 'critical: 10 × 2 = 20', 'armour: 20 × 0.8 = 16'],
      result: { value: 16 },
      verdict: 'A critical hit for 16.',
    });
  });
});
