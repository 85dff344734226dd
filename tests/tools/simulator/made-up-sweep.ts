// Sweeps of a game that is only dice, so that the true effect of every card is known.
import { RNGService } from 'excalibur-scabbard/core';

/**
 * Altars and fights alternate. A fight is lost with chance `risk`, times the effect of each card held.
 * @param cards By id: `effect`, and the first altar at which it is offered.
 */
export function madeUpSweep({ runs, seed = 1, cards, fights = 5, risk = 0.15 }) {
  const random = new RNGService(seed).stream('dice');
  const places = Array.from({ length: fights }, (_, i) => i);
  const ids = Object.keys(cards);
  const rows = Array.from({ length: runs }, (_, index) => {
    const altars = [];
    const row = { index, seed: index, ticks: 100 + index, kills: 0, integrity: 0.5, dps: 10, hash: '0', altars };
    for (const i of places) {
      const pool = ids.filter((id) => (cards[id].from ?? 0) <= i && !altars.some(({ taken }) => taken === id));
      const offered = [0, 1, 2].flatMap(() => pool.splice(random.randiRange(0, pool.length - 1), 1));
      altars.push({ stageId: `altar_${i}`, offered, taken: offered[0] });
      const chance = altars.reduce((product, { taken }) => product * (cards[taken].effect ?? 1), risk);
      if (random.randf() < chance) return { ...row, outcome: 'defeat', stageId: `fight_${i}`, killedBy: 'dice' };
    }
    return { ...row, outcome: 'victory', stageId: `fight_${fights - 1}`, killedBy: null };
  });
  const named = (id) => ({ id, name: id });
  return {
    plan: {
      runs,
      seed,
      skill: 'middling',
      cards: 'random',
      loadoutId: null,
      tickLimit: 1000,
      engineVersion: '0.1.0',
      rulesVersion: 1,
      packs: [{ id: 'dice', version: '1.0.0', hash: 'aa' }],
      modules: [],
    },
    legend: {
      stages: places.flatMap((i) => [
        { ...named(`altar_${i}`), kind: 'sacrifice' },
        { ...named(`fight_${i}`), kind: 'wave' },
      ]),
      cards: ids.map(named),
      causes: [named('dice')],
    },
    rows,
  };
}

export const idleCards = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`idle_${i}`, {}]));
