import { type Interval, shareOf, wilsonInterval } from './proportion.js';
import type { Sweep } from './sweep.js';

export interface DoorFigures {
  readonly id: string;
  readonly name: string;
  readonly offered: number;
  readonly taken: number;
  /** The share of the times that it was taken in which the run went on to win. */
  readonly winRate: number | null;
  readonly winRateInterval: Interval;
  /** The same for the times that the door beside it was taken. With doors drawn by lot, the two compare fairly. */
  readonly winRateIfPassed: number | null;
}

export function doorFiguresOf({ legend, rows }: Sweep): DoorFigures[] {
  const choices = rows.flatMap(({ altars, outcome }) =>
    altars.map(({ doors, door }) => ({ doors, door, isWon: outcome === 'victory' })),
  );
  const winsIn = (some: typeof choices) => some.filter(({ isWon }) => isWon).length;
  return (legend.routes ?? []).map(({ id, name }) => {
    const offered = choices.filter(({ doors }) => doors?.includes(id));
    const taken = offered.filter(({ door }) => door === id);
    return {
      id,
      name,
      offered: offered.length,
      taken: taken.length,
      winRate: shareOf(winsIn(taken), taken.length),
      winRateInterval: wilsonInterval(winsIn(taken), taken.length),
      winRateIfPassed: shareOf(winsIn(offered) - winsIn(taken), offered.length - taken.length),
    };
  });
}
