import { Profiler } from 'excalibur-scabbard/core';
import { MAX_ENEMIES } from '../../../core/run/roster.js';
import { ArenaHorde } from '../arena/arena-horde.js';
import type { Build } from '../builds.js';
import { Horde } from '../horde/horde.js';
import { scabbardFight } from '../horde/scabbard.js';
import type { Row, Section } from '../section.js';
import { interleave } from '../timing.js';

const WARM_UP_ENEMIES = 400;

async function measure(enemies: number, ticks: number, release?: Build): Promise<Row> {
  const arena = await ArenaHorde.start(enemies);
  const physics = await scabbardFight(new Horde(enemies, 'crowd'));
  const profiling = { clock: () => performance.now(), window: ticks };
  const profiler = (arena.run.profiler = new Profiler(profiling));
  const earlier = release && (await ArenaHorde.start(enemies, release));
  if (earlier) earlier.run.profiler = new release.core.Profiler(profiling);
  const fights = [arena, physics, ...(earlier ? [earlier] : [])];
  const [whole, alone, released] = interleave(
    ticks,
    fights.map((fight) => (tick) => fight.tick(tick)),
  );
  for (const fight of fights) fight.dispose();
  const { p50, p99 } = whole!;
  const { decide, move, detect, resolve } = profiler.report().steps;
  const steps = { decide: decide.p50, moveAndDetect: move.p50 + detect.p50, resolve: resolve.p50 };
  const ratios = { ratio: p50 / alone!.p50, gain: released && released.p50 / p50 };
  return { enemies, p50, p99, ...steps, physics: alone!.p50, ...ratios, ...arena.counts };
}

export const arenaSection: Section = async ({ sizes, ticks, release, progress }) => {
  await measure(WARM_UP_ENEMIES, ticks, release);
  const rows: Row[] = [];
  for (const enemies of sizes.filter((size) => size <= MAX_ENEMIES)) {
    progress(`The whole Arena, ${enemies} enemies`);
    rows.push(await measure(enemies, ticks, release));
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
    ...(release ? [{ key: 'gain', heading: 'The release ÷ this', digits: 2, suffix: '×' }] : []),
    { key: 'hits', heading: 'Hits dealt' },
    { key: 'deaths', heading: 'Deaths' },
    { key: 'events', heading: 'Events' },
  ];
  return [{ id: 'arena', title: 'The whole Arena tick', columns, rows }];
};
