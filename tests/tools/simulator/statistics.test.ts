import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wilsonInterval } from '../../../tools/simulator/proportion.js';
import { riskOf } from '../../../tools/simulator/risk.js';
import { summarise } from '../../../tools/simulator/summary.js';
import { idleCards, madeUpSweep } from './made-up-sweep.js';

const cardOf = (summary, id) => summary.cards.find((card) => card.id === id);
const seeds = (count) => Array.from({ length: count }, (_, i) => i);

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

describe('outlier cards', () => {
  it('does not credit a late card with the survival that came before it', () => {
    const cards = { ...idleCards(10), late: { from: 4 } };
    const summaries = seeds(10).map((seed) => summarise(madeUpSweep({ runs: 1000, seed, cards })));
    const meanOf = (read) => summaries.reduce((sum, summary) => sum + read(cardOf(summary, 'late'), summary), 0) / 10;
    expect(meanOf((late, { winRate }) => late.winRate - winRate)).toBeGreaterThan(0.3);
    expect(meanOf((late) => late.winRate - late.par)).toBeCloseTo(0, 1);
    expect(Math.abs(meanOf((late) => late.risk.ratio) - 1)).toBeLessThan(0.25);
    expect(summaries.flatMap(({ outliers }) => outliers)).not.toContain('late');
  });

  it('flags a harmful late card, though its holders win more often than the average run', () => {
    const summary = summarise(madeUpSweep({ runs: 3000, cards: { ...idleCards(10), trap: { from: 4, effect: 3 } } }));
    expect(cardOf(summary, 'trap').winRate).toBeGreaterThan(summary.winRate);
    expect(cardOf(summary, 'trap').outlier).toBe('weak');
    expect(summary.outliers).toEqual(['trap']);
  });

  it('does not call the rest of a small deck weak because one card is far too strong', () => {
    const cards = { ...idleCards(4), ruin: { effect: 0 } };
    const summary = summarise(madeUpSweep({ runs: 3000, cards, fights: 3, risk: 0.3 }));
    expect(summary.outliers).toEqual(['ruin']);
    expect(cardOf(summary, 'ruin')).toMatchObject({ outlier: 'strong', risk: { ratio: 0, losses: 0 } });
    for (const id of Object.keys(idleCards(4))) expect(Math.abs(cardOf(summary, id).risk.ratio - 1)).toBeLessThan(0.2);
  });

  it('leaves a slight effect unflagged, however sure it is', () => {
    const cards = { ...idleCards(8), mild: { effect: 0.75 } };
    const mild = cardOf(summarise(madeUpSweep({ runs: 6000, cards })), 'mild');
    expect(mild.risk.pValue).toBeLessThan(0.001);
    expect(mild.outlier).toBeNull();
  });

  it('raises a false alarm in no more than 5 sweeps of 100', () => {
    const alarms = seeds(100).filter((seed) => {
      return summarise(madeUpSweep({ runs: 100, seed, cards: idleCards(20) })).outliers.length > 0;
    });
    expect(alarms.length).toBeLessThanOrEqual(5);
  });

  it('holds the true effect in about 95 intervals of 100', () => {
    const covering = seeds(100).filter((seed) => {
      const cards = { ...idleCards(12), good: { effect: 0.5 } };
      const { risk } = cardOf(summarise(madeUpSweep({ runs: 150, seed, cards })), 'good');
      return risk.low <= 0.5 && 0.5 <= risk.high;
    });
    expect(covering.length).toBeGreaterThanOrEqual(90);
    expect(covering.length).toBeLessThan(100);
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
