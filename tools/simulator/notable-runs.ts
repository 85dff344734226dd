import type { Row, Sweep } from './sweep.js';

export interface NotableRun extends Omit<Row, 'altars'> {
  readonly reason: string;
  readonly cards: readonly string[];
}

/** The runs most worth watching. Of equals, the first is taken. */
export function notableRunsOf({ legend, rows }: Sweep): NotableRun[] {
  const placeOf = new Map(legend.stages.map(({ id }, place) => [id, place]));
  const ending = (outcome: Row['outcome']) => rows.filter((row) => row.outcome === outcome);
  const [victories, defeats] = [ending('victory'), ending('defeat')];
  const further = (a: Row, b: Row) => placeOf.get(b.stageId)! - placeOf.get(a.stageId)! || b.ticks - a.ticks;
  const searches: [reason: string, among: readonly Row[], order: (a: Row, b: Row) => number][] = [
    ['Fastest victory', victories, (a, b) => a.ticks - b.ticks],
    ['Slowest victory', victories, (a, b) => b.ticks - a.ticks],
    ['Victory with least integrity', victories, (a, b) => a.integrity - b.integrity],
    ['Highest DPS', rows, (a, b) => b.dps - a.dps],
    ['Earliest death', defeats, (a, b) => further(b, a)],
    ['Latest death', defeats, further],
    ['First timeout', ending('timeout'), () => 0],
  ];
  return searches.flatMap(([reason, among, order]) => {
    if (among.length === 0) return [];
    const { altars, ...row } = among.reduce((best, each) => (order(each, best) < 0 ? each : best));
    return { reason, ...row, cards: altars.map(({ taken }) => taken) };
  });
}
