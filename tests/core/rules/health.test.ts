import { describe, expect, it } from 'vitest';
import { Health } from '../../../core/combat/health.js';
import { CombatResolver } from '../../../core/rules/index.js';
import { balance, countedRolls, freshState } from './support.js';

const resolver = new CombatResolver(balance);
const ghoul = (options = {}) => new Health({ id: 'ghoul', resolver, maxHp: 30, ...options });

describe('Health', () => {
  it("uses its own armour and HP, and leaves the attacker's context as it was", () => {
    const health = ghoul({ armour: 100 });
    const context = Object.freeze({ baseDamage: 20, targetArmour: 0, targetCurrentHp: 1 });
    expect(health.receiveDamage(context)).toMatchObject({ finalDamage: 10, isLethal: false });
    expect(health.currentHp).toBe(20);
  });

  it('dies once under two lethal hits, and cannot be healed back', () => {
    const health = ghoul();
    const [first, second] = [99, 99].map((baseDamage) => health.receiveDamage({ baseDamage }));
    expect(first.isLethal).toBe(true);
    expect(second).toMatchObject({ isLethal: false, finalDamage: 0, rejected: 'dead' });
    expect(health.heal(10)).toBe(0);
    expect(health).toMatchObject({ currentHp: 0, isAlive: false });
  });

  it('rejects hits for exactly its ticks of grace, and draws nothing for them', () => {
    const rolls = countedRolls(0.9);
    const health = ghoul({ resolver: new CombatResolver(balance, rolls), invulnerabilityTicks: 2 });
    const outcomes = [0, 1, 2].map(() => {
      const { rejected } = health.receiveDamage({ baseDamage: 1, critRate: 0.5 });
      health.tick();
      return rejected;
    });
    expect(outcomes).toEqual([undefined, 'invulnerable', undefined]);
    expect(rolls.draws).toBe(2);
  });

  it('gives no grace for a hit that did no damage, and lets a game shorten it', () => {
    const health = ghoul({ invulnerabilityTicks: 9 });
    health.receiveDamage({ baseDamage: 0 });
    expect(health.isInvulnerable).toBe(false);
    health.receiveDamage({ baseDamage: 1 });
    health.setInvulnerable(3);
    expect(health.invulnerableTicks).toBe(3);
  });

  it.each([
    [['flame'], 0],
    [['blade'], 10],
    [['blade', 'blade'], 10],
    [['frost'], 40],
    [['blade', 'frost'], 20],
    [['constructor'], 20],
  ])('resists %j through the vulnerability stage', (tags, expected) => {
    const health = ghoul({ resistances: { flame: 1, blade: 0.5, frost: -1 } });
    const { rawDamage, finalDamage } = health.receiveDamage({ baseDamage: 10, vulnerability: 2, tags });
    expect([rawDamage, finalDamage]).toEqual([10, expected]);
  });

  it("follows a run's state as sacrifices change it", () => {
    const state = freshState();
    const health = new Health({ id: 'player', resolver, state });
    state.setArmour(0);
    state.scaleMaxHp(0.5);
    health.receiveDamage({ baseDamage: 20 });
    expect(state.currentHp).toBe(30);
    expect(health.heal(99)).toBe(20);
  });

  it.each([{ maxHp: 0 }, { maxHp: Number.NaN }, { armour: -1 }, { id: '' }, { resistances: { flame: 2 } }])(
    'refuses %j',
    (options) => expect(() => ghoul(options)).toThrow(Object.keys(options)[0]),
  );
});
