import { type Interval, shareOf, wilsonInterval } from './proportion.js';
import { type Risk, riskOf } from './risk.js';
import type { StageFigures } from './stage-figures.js';
import type { Sweep } from './sweep.js';

/** The chance that a sweep of cards with no effect flags any of them. */
export const FALSE_ALARM_CHANCE = 0.05;
/** A large sweep proves even slight effects, so an outlier must also change the risk by this factor. */
export const OUTLIER_FACTOR = 1.5;

export interface CardFigures {
  readonly id: string;
  readonly name: string;
  readonly offered: number;
  readonly taken: number;
  readonly pickRate: number | null;
  /** Of the runs that took it. */
  readonly wins: number;
  readonly winRate: number | null;
  readonly winRateInterval: Interval;
  /** The win rate of all runs at the altars where it was taken: what `winRate` is to be held against. */
  readonly expectedWinRate: number | null;
  readonly risk: Risk | null;
  readonly outlier: 'strong' | 'weak' | null;
}

/** Where a run took a card and where it ended, as places in the order of stages. */
interface Holding {
  readonly takenAt: number;
  readonly endedAt: number;
  readonly won: boolean;
}

function recordsOf({ legend, rows }: Sweep) {
  const placeOf = new Map(legend.stages.map(({ id }, place) => [id, place]));
  const cards = new Map(legend.cards.map(({ id }) => [id, { offered: 0, holdings: [] as Holding[] }]));
  const altars = legend.stages.map(() => ({ runs: 0, wins: 0 }));
  for (const row of rows) {
    const won = row.outcome === 'victory';
    for (const { stageId, offered, taken } of row.altars) {
      const takenAt = placeOf.get(stageId)!;
      altars[takenAt]!.runs++;
      altars[takenAt]!.wins += Number(won);
      for (const id of offered) cards.get(id)!.offered++;
      cards.get(taken)!.holdings.push({ takenAt, endedAt: placeOf.get(row.stageId)!, won });
    }
  }
  return { cards, altars, placeOf };
}

function verdictOn(risk: Risk | null, comparisons: number): CardFigures['outlier'] {
  // Bonferroni's correction: among forty cards, two would pass a plain 5% test by luck.
  if (!risk || risk.pValue * comparisons >= FALSE_ALARM_CHANCE) return null;
  if (risk.ratio <= 1 / OUTLIER_FACTOR) return 'strong';
  return risk.ratio >= OUTLIER_FACTOR ? 'weak' : null;
}

/** From the safest card to the riskiest, and then those that could not be compared. */
export function cardFiguresOf(sweep: Sweep, fights: readonly StageFigures[]): CardFigures[] {
  const { cards, altars, placeOf } = recordsOf(sweep);
  const figures = sweep.legend.cards.map(({ id, name }) => {
    const { offered, holdings } = cards.get(id)!;
    const taken = holdings.length;
    const wins = holdings.filter(({ won }) => won).length;
    const expectedWins = holdings.reduce((sum, { takenAt }) => sum + altars[takenAt]!.wins / altars[takenAt]!.runs, 0);
    const strata = fights.map((fight) => {
      const place = placeOf.get(fight.id)!;
      const holders = holdings.filter(({ takenAt, endedAt }) => takenAt < place && place <= endedAt);
      const holdersLost = holders.filter(({ endedAt, won }) => endedAt === place && !won).length;
      const othersLost = fight.deaths + fight.timeouts - holdersLost;
      return { holders: holders.length, holdersLost, others: fight.reached - holders.length, othersLost };
    });
    return {
      ...{ id, name, offered, taken, pickRate: shareOf(taken, offered), wins, winRate: shareOf(wins, taken) },
      winRateInterval: wilsonInterval(wins, taken),
      expectedWinRate: shareOf(expectedWins, taken),
      risk: riskOf(strata),
    };
  });
  const comparisons = figures.filter(({ risk }) => risk).length;
  const rank = ({ risk }: { risk: Risk | null }) => risk?.ratio ?? Number.MAX_VALUE;
  return figures
    .map((card) => ({ ...card, outlier: verdictOn(card.risk, comparisons) }))
    .sort((a, b) => rank(a) - rank(b));
}
