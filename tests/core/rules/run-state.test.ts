import fc from 'fast-check';
import { setAutoFreeze } from 'immer';
import { describe, expect, it, onTestFinished } from 'vitest';
import { IntegrityService, RunState } from '../../../core/rules/index.js';
import { balance, between, freshState, seeded } from './support.js';

const MOMENTARY = ['applyDamage', 'heal', 'setCurrentHp', 'spendStamina', 'regenerateStamina', 'restoreStamina'];
const STRUCTURAL = [
  'scaleMaxHp',
  'scaleMaxStamina',
  'setArmour',
  'setStaminaRecovery',
  'addAdditive',
  'multiplyMore',
  'addCritRate',
  'addCritDamage',
  'multiplyAttackSpeed',
  'addImbalance',
];
const commands = (names) => fc.array(fc.tuple(fc.constantFrom(...names), fc.oneof(between(0.01, 2), between(1, 150))));

describe('RunState', () => {
  it('starts whole', () => {
    expect(RunState.create(balance, 0)).toMatchObject({
      ...balance.start,
      currentHp: 100,
      integrity: 1,
      effectiveHp: expect.closeTo(110),
      dpsEstimate: expect.closeTo(10.25),
      runSeed: 0,
      runStatus: 'idle',
    });
  });

  it('returns the HP that really moved', () => {
    const state = freshState();
    expect([state.applyDamage(30), state.heal(50), state.applyDamage(500)]).toEqual([30, 30, 100]);
    expect(state).toMatchObject({ isAlive: false, isGuttering: false });
  });

  it('spends all of a stamina cost or none, and recovers by the second', () => {
    const state = freshState();
    expect([state.spendStamina(70), state.spendStamina(31), state.spendStamina(30)]).toEqual([true, false, true]);
    state.regenerateStamina(0.5);
    expect(state.currentStamina).toBe(6);
  });

  it('stops at floors and limits, and keeps raw values past the caps', () => {
    const state = freshState();
    state.scaleMaxHp(0);
    state.scaleMaxStamina(0);
    state.setArmour(-5);
    state.addImbalance(999);
    state.addCritRate(2);
    state.multiplyAttackSpeed(4.4);
    expect(state).toMatchObject({ maxHp: 10, currentHp: 10, maxStamina: 15, armour: 0, imbalance: 200 });
    expect(state).toMatchObject({ critRate: 2.05, attackSpeed: 4.4, effectiveAttackSpeed: expect.closeTo(3.1) });
    expect(state.dpsEstimate).toBeCloseTo(10 * (0.2 + 0.8 * 1.5) * 3.1);
    expect(['a', 'a', 'b', 'c'].map((id) => state.addStructuralLock(id))).toEqual([true, false, true, false]);
    expect(['a', 'b', 'c', 'd'].map((id) => state.addActionTax(id))).toEqual([true, true, true, false]);
  });

  it('keeps its lists frozen, and replaces one only when it changes', () => {
    setAutoFreeze(false);
    onTestFinished(() => setAutoFreeze(true));
    const state = freshState();
    state.recordSacrifice('first', ['blade', 'blade']);
    const { sacrificeHistory, structuralLocks } = state;
    state.applyDamage(1);
    state.addActionTax('tax');
    expect(state.sacrificeHistory).toBe(sacrificeHistory);
    state.recordSacrifice('second', ['blade']);
    expect(state.structuralLocks).toBe(structuralLocks);
    expect([sacrificeHistory, state.buildTags, state.tagCount('blade')]).toEqual([['first'], ['blade'], 2]);
    expect(() => state.sacrificeHistory.push('third')).toThrow(TypeError);
  });

  it('shares nothing that can change with a clone or a snapshot', () => {
    const state = freshState();
    const hash = state.snapshotHash();
    state.clone().addStructuralLock('dodge');
    state.snapshot().actionTaxes.push('tax');
    const snapshot = state.snapshot();
    state.restore(snapshot);
    snapshot.structuralLocks.push('block');
    expect(state.snapshotHash()).toBe(hash);
  });

  it.each([...MOMENTARY, ...STRUCTURAL, 'setRunStatus', 'addStructuralLock', 'recordSacrifice', 'restore'])(
    '%s throws for NaN and infinity, and changes nothing',
    (command) => {
      const state = freshState();
      const before = state.snapshot();
      for (const value of [Number.NaN, Infinity]) {
        expect(() => state[command](value)).toThrow(expect.objectContaining({ name: 'ScabbardError' }));
      }
      expect(state.snapshot()).toEqual(before);
    },
  );

  it('refuses a stat that would overflow', () => {
    const state = freshState();
    state.multiplyMore(1e200);
    expect(() => state.multiplyMore(1e200)).toThrow('moreProduct must be a finite number');
    expect(state.moreProduct).toBe(1e200);
  });

  it.each([{ currentHp: 101 }, { maxHp: 1 }, { structuralLocks: ['a', 'b', 'c'] }, { armour: null }, { extra: 1 }])(
    'refuses a snapshot with %j',
    (fields) => {
      const state = freshState();
      const restore = () => state.restore({ ...state.snapshot(), runSeed: 99, ...fields });
      expect(restore).toThrow(expect.objectContaining({ code: 'INVALID_SNAPSHOT' }));
      expect(restore).toThrow(Object.keys(fields)[0]);
      expect(state.runSeed).toBe(1);
    },
  );

  it('stays within its maxima, and comes back from JSON the same, after any commands', () => {
    fc.assert(
      fc.property(commands([...MOMENTARY, ...STRUCTURAL]), (list) => {
        const [state, copy] = [freshState(), freshState()];
        for (const [command, value] of list) state[command](value);
        for (const ratio of [state.hpRatio, state.staminaRatio, state.integrity]) {
          expect(ratio >= 0 && ratio <= 1).toBe(true);
        }
        copy.restore(JSON.parse(JSON.stringify(state.snapshot())));
        const identity = (s) => [s.snapshotHash(), s.integrity, s.effectiveHp, s.dpsEstimate];
        expect(identity(copy)).toEqual(identity(state));
      }),
      seeded,
    );
  });
});

describe('integrity', () => {
  it('weighs five components', () => {
    const structural = {
      maxHp: 50,
      maxStamina: 25,
      armour: 0,
      staminaRecovery: 24,
      structuralLocks: ['a'],
      actionTaxes: ['b', 'c'],
    };
    const components = { h: 0.5, s: 0.25, a: 100 / 110, r: 1, f: 0.76 };
    expect(IntegrityService.componentsOf(structural, balance)).toEqual(components);
    expect(IntegrityService.compute(structural, balance)).toBeCloseTo(0.17 + 0.06 + 16 / 110 + 0.14 + 0.0912, 12);
  });

  it('is blind to current HP and stamina', () => {
    fc.assert(
      fc.property(commands(MOMENTARY), (list) => {
        const state = freshState();
        state.scaleMaxHp(0.5);
        for (const [command, value] of list) state[command](value);
        state.recalculateDerived();
        expect(state.integrity).toBeCloseTo(0.83, 12);
      }),
      seeded,
    );
  });
});
