import { Profiler } from 'excalibur-scabbard/core';
import { ArenaHorde } from '../arena/arena-horde.js';
import { Horde } from '../horde/horde.js';
import { scabbardFight } from '../horde/scabbard.js';
import type { Row, Section } from '../section.js';
import { interleave } from '../timing.js';

const WARM_UP_ENEMIES = 400;

async function measure(enemies: number, ticks: number): Promise<Row> {
  const arena = await ArenaHorde.start(enemies);
  const physics = await scabbardFight(new Horde(enemies, 'crowd'));
  const profiler = (arena.run.profiler = new Profiler({ clock: () => performance.now(), window: ticks }));
  const [whole, alone] = interleave(ticks, [(tick) => arena.tick(tick), (tick) => physics.tick(tick)]);
  arena.dispose();
  physics.dispose();
  const { p50, p99 } = whole!;
  const { decide, move, detect, resolve } = profiler.report().steps;
  const steps = { decide: decide.p50, moveAndDetect: move.p50 + detect.p50, resolve: resolve.p50 };
  return { enemies, p50, p99, ...steps, physics: alone!.p50, ratio: p50 / alone!.p50, ...arena.counts };
}

export const arenaSection: Section = async ({ sizes, ticks, progress }) => {
  await measure(WARM_UP_ENEMIES, ticks);
  const rows: Row[] = [];
  for (const enemies of sizes) {
    progress(`The whole Arena, ${enemies} enemies`);
    rows.push(await measure(enemies, ticks));
  }
  const columns = [
    { key: 'enemies', heading: 'Enemies' },
    { key: 'p50', heading: 'p50 ms', digits: 3 },
    { key: 'p99', heading: 'p99 ms', digits: 3 },
    { key: 'decide', heading: 'Decide', digits: 3 },
    { key: 'moveAndDetect', heading: 'Move and detect', digits: 3 },
    { key: 'resolve', heading: 'Resolve', digits: 3 },
    { key: 'physics', heading: 'Physics alone, p50 ms', digits: 3 },
    { key: 'ratio', heading: 'Arena ÷ physics', digits: 2, suffix: '×' },
    { key: 'hits', heading: 'Hits dealt' },
    { key: 'deaths', heading: 'Deaths' },
    { key: 'events', heading: 'Events' },
  ];
  return [{ id: 'arena', title: 'The whole Arena tick', columns, rows }];
};
