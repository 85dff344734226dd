import { describe, expect, it } from 'vitest';
import { summarise } from '../../../tools/simulator/summary.js';
import { idleCards, madeUpSweep } from './made-up-sweep.js';

const cardOf = (summary, id) => summary.cards.find((card) => card.id === id);

const seeds = (count) => Array.from({ length: count }, (_, i) => i);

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
