// Rows are reduced in index order and nothing here knows of time or workers, so equal rows give an equal summary.
import { hashOf } from '../../core/foundation/hash.js';
import { type Calculation, readable } from '../../core/rules/calculation.js';
import { type CardFigures, cardFiguresOf } from './card-figures.js';
import { type DoorFigures, doorFiguresOf } from './door-figures.js';
import { counted, percent, percentRange, signalsOf } from './figures.js';
import { type NotableRun, notableRunsOf } from './notable-runs.js';
import { type Interval, wilsonInterval, Z_95 } from './proportion.js';
import { type CauseFigures, causesOf, type StageFigures, stageFiguresOf } from './stage-figures.js';
import { type BotPlan, namer, type Plan, type Row, type Sweep } from './sweep.js';

export interface Summary {
  readonly runs: number;
  readonly wins: number;
  readonly defeats: number;
  readonly timeouts: number;
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly medianTicks: number;
  readonly medianVictoryTicks: number | null;
  readonly stages: readonly StageFigures[];
  readonly causes: readonly CauseFigures[];
  readonly cards: readonly CardFigures[];
  readonly doors: readonly DoorFigures[];
  /** The ids of the cards whose `outlier` is set. */
  readonly outliers: readonly string[];
  readonly notableRuns: readonly NotableRun[];
  /** Of every run's final state. Sweeps with the same hash played the same runs. */
  readonly hash: string;
}

function medianTicksOf(rows: readonly Row[]): number | null {
  const ticks = Float64Array.from(rows, (row) => row.ticks).sort();
  return ticks.length > 0 ? (ticks[(ticks.length - 1) >> 1]! + ticks[ticks.length >> 1]!) / 2 : null;
}

export function summarise(sweep: Sweep): Summary {
  const { rows, legend } = sweep;
  const victories = rows.filter(({ outcome }) => outcome === 'victory');
  const defeats = rows.filter(({ outcome }) => outcome === 'defeat').length;
  const cards = cardFiguresOf(sweep);
  return {
    runs: rows.length,
    wins: victories.length,
    defeats,
    timeouts: rows.length - victories.length - defeats,
    winRate: victories.length / rows.length,
    winRateInterval: wilsonInterval(victories.length, rows.length),
    medianTicks: medianTicksOf(rows)!,
    medianVictoryTicks: medianTicksOf(victories),
    stages: stageFiguresOf(sweep),
    causes: causesOf(rows, namer(legend.causes)),
    cards,
    doors: doorFiguresOf(sweep),
    outliers: cards.filter(({ outlier }) => outlier).map(({ id }) => id),
    notableRuns: notableRunsOf(sweep),
    hash: hashOf(rows.map(({ hash }) => hash)),
  };
}

export function describeBot({ skill, cards, loadoutId, rankId, door }: BotPlan): string {
  const given = Object.entries({ bot: skill, cards, loadout: loadoutId, rank: rankId, door });
  return given.flatMap(([noun, id]) => (id ? `${id} ${noun}` : [])).join(', ');
}

export function explainWinRate(plan: Plan, { runs, wins, winRate, winRateInterval }: Summary): Calculation {
  return {
    scene: `A bot plays ${counted(runs, 'run')} from seed ${plan.seed} (${describeBot(plan)}).`,
    relation: "The win rate is the share of runs won. Wilson's interval says where the bot's true rate lies.",
    signals: signalsOf({ wins, runs, z: Z_95 }),
    equation: 'winRate = wins / runs; interval = (wins + z²/2 ± z × √(wins × (1 − winRate) + z²/4)) / (runs + z²)',
    steps: [
      `winRate: ${wins} / ${runs} = ${readable(winRate)}`,
      `interval: ${readable(winRateInterval.low)} to ${readable(winRateInterval.high)}`,
    ],
    result: { label: 'winRate', value: winRate },
    verdict: `The bot wins ${percent(winRate, 1)} of runs (95% interval ${percentRange(winRateInterval, 1)}).`,
  };
}
