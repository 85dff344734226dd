import { type Judgement, judgeCards } from './outliers.js';
import { type Interval, shareOf, wilsonInterval } from './proportion.js';
import type { Sweep } from './sweep.js';

export interface CardFigures extends Judgement {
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
  readonly par: number | null;
}

/** From the safest card to the riskiest, and then those that could not be compared. */
export function cardFiguresOf(sweep: Sweep): CardFigures[] {
  const { legend, rows } = sweep;
  const altars = new Map(legend.stages.map(({ id }) => [id, { runs: 0, wins: 0 }]));
  const cards = new Map(legend.cards.map(({ id }) => [id, { offered: 0, wins: 0, takenAt: [] as string[] }]));
  for (const row of rows) {
    const won = Number(row.outcome === 'victory');
    for (const { stageId, offered, taken } of row.altars) {
      const [altar, card] = [altars.get(stageId)!, cards.get(taken)!];
      altar.runs++;
      altar.wins += won;
      card.wins += won;
      card.takenAt.push(stageId);
      for (const id of offered) cards.get(id)!.offered++;
    }
  }

  const judgements = judgeCards(sweep);
  const figures = legend.cards.map(({ id, name }) => {
    const { offered, wins, takenAt } = cards.get(id)!;
    const taken = takenAt.length;
    const expectedWins = takenAt.map((at) => altars.get(at)!).reduce((sum, altar) => sum + altar.wins / altar.runs, 0);
    return {
      id,
      name,
      offered,
      taken,
      pickRate: shareOf(taken, offered),
      wins,
      winRate: shareOf(wins, taken),
      winRateInterval: wilsonInterval(wins, taken),
      par: shareOf(expectedWins, taken),
      ...judgements.get(id)!,
    };
  });
  const rank = ({ risk }: Judgement) => risk?.ratio ?? Number.MAX_VALUE;
  return figures.sort((a, b) => rank(a) - rank(b) || b.taken - a.taken);
}
