import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wilsonInterval } from '../../../tools/simulator/proportion.js';
import { riskOf } from '../../../tools/simulator/risk.js';
import { summarise } from '../../../tools/simulator/summary.js';
import { idleCards, madeUpSweep } from './made-up-sweep.js';

describe('intervals', () => {
  it('ends where the count seen is 1.96 standard deviations away, and never leaves 0 to 1', () => {
    for (const bound of Object.values(wilsonInterval(30, 100)))
      expect(Math.abs(30 - 100 * bound) / Math.sqrt(100 * bound * (1 - bound))).toBeCloseTo(1.96, 3);
    expect(wilsonInterval(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.2775, 4) });
    expect(wilsonInterval(10, 10)).toEqual({ low: expect.closeTo(0.7225, 4), high: 1 });
  });

  it('gives the ratio of risks, and the exact chance, for one fight', () => {
    const risk = riskOf([{ holders: 4, holdersLost: 3, others: 4, othersLost: 1 }]);
    // Of the 70 ways to choose 4 losers from 8, 17 have three or four holders.
    expect(risk).toMatchObject({ ratio: 3, losses: 3, expectedLosses: 2, pValue: expect.closeTo(34 / 70, 12) });
  });

  it('adds fights up exactly', () => {
    const coin = { holders: 1, holdersLost: 1, others: 1, othersLost: 0 };
    expect(riskOf(Array(10).fill(coin)).pValue).toBeCloseTo(2 / 1024, 12);
  });

  it('has nothing to say of fights that all lose, all win, or all enter alike', () => {
    expect(riskOf([{ holders: 5, holdersLost: 5, others: 5, othersLost: 5 }])).toBeNull();
    expect(riskOf([{ holders: 5, holdersLost: 0, others: 5, othersLost: 0 }])).toBeNull();
    expect(riskOf([{ holders: 5, holdersLost: 2, others: 0, othersLost: 0 }])).toBeNull();
  });

  it('keeps a ratio inside its interval, and a chance inside 0 to 1', () => {
    const stratum = fc
      .tuple(fc.nat(300), fc.nat(300), fc.nat(3000), fc.nat(3000))
      .map(([a, b, c, d]) => ({ holders: a + b, holdersLost: a, others: c + d, othersLost: c }));
    fc.assert(
      fc.property(fc.array(stratum, { maxLength: 5 }), (strata) => {
        const risk = riskOf(strata);
        return !risk || (risk.low <= risk.ratio && risk.ratio <= risk.high && risk.pValue >= 0 && risk.pValue <= 1);
      }),
      { seed: 1 },
    );
  });
});

it('accounts for every run, stage by stage', () => {
  const sweep = madeUpSweep({ runs: 200, cards: idleCards(8) });
  const stuck = sweep.rows.find(({ outcome }) => outcome === 'defeat');
  Object.assign(stuck, { outcome: 'timeout', killedBy: null });
  const { stages, wins, defeats, timeouts, causes, notableRuns } = summarise(sweep);

  const leaving = stages.map(({ reached, deaths, timeouts }) => reached - deaths - timeouts);
  expect([...stages.map(({ reached }) => reached), wins]).toEqual([200, ...leaving]);
  expect([wins + defeats, timeouts]).toEqual([199, 1]);
  expect(causes).toEqual([{ id: 'dice', name: 'dice', deaths: defeats }]);
  const seedOf = (reason) => notableRuns.find((run) => run.reason === reason).seed;
  expect(seedOf('First timeout')).toBe(stuck.seed);
  expect(seedOf('Fastest victory')).toBe(sweep.rows.find(({ outcome }) => outcome === 'victory').seed);
  expect(seedOf('Earliest death')).toBe(sweep.rows.find((row) => row.killedBy && row.stageId === 'fight_0').seed);
});
