import { type Interval, shareOf, wilsonInterval } from './proportion.js';
import { namer, type Row, type Sweep } from './sweep.js';

export interface CauseFigures {
  readonly id: string;
  readonly name: string;
  readonly deaths: number;
}

export interface StageFigures {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly reached: number;
  readonly deaths: number;
  readonly timeouts: number;
  /** Of the runs that reached it. */
  readonly deathRate: number | null;
  readonly deathRateInterval: Interval;
  readonly causes: readonly CauseFigures[];
}

/** What killed these runs, the deadliest first. */
export function causesOf(rows: readonly Row[], nameOf: (id: string) => string): CauseFigures[] {
  const deaths = new Map<string, number>();
  for (const { outcome, killedBy } of rows) {
    const id = killedBy ?? 'unknown';
    if (outcome === 'defeat') deaths.set(id, (deaths.get(id) ?? 0) + 1);
  }
  return Array.from(deaths, ([id, count]) => ({ id, name: nameOf(id), deaths: count })).sort(
    (a, b) => b.deaths - a.deaths || (a.id < b.id ? -1 : 1),
  );
}

/** Each fight, in the order it is played. */
export function stageFiguresOf({ legend, rows }: Sweep): StageFigures[] {
  const causeName = namer(legend.causes);
  const endings = new Map(legend.stages.map(({ id }) => [id, [] as Row[]]));
  for (const row of rows) endings.get(row.stageId)!.push(row);

  let stillGoing = rows.length;
  return legend.stages.flatMap((stage) => {
    const ended = endings.get(stage.id)!;
    const reached = stillGoing;
    stillGoing -= ended.length;
    if (stage.kind === 'sacrifice') return [];
    const deaths = ended.filter(({ outcome }) => outcome === 'defeat').length;
    return {
      id: stage.id,
      name: stage.name,
      kind: stage.kind,
      reached,
      deaths,
      timeouts: ended.filter(({ outcome }) => outcome === 'timeout').length,
      deathRate: shareOf(deaths, reached),
      deathRateInterval: wilsonInterval(deaths, reached),
      causes: causesOf(ended, causeName),
    };
  });
}
