import { Horde } from '../horde/horde.js';
import { scabbardFight } from '../horde/scabbard.js';
import type { Row, Section, Table } from '../section.js';
import { interleave } from '../timing.js';
import { UnitHorde } from '../units/unit-horde.js';

const WARM_UP_ENEMIES = 400;
/** A run that asks for the first also gets the second, which only units can reach. */
const [LARGE, LARGEST] = [20_000, 50_000];
const HOMING_SIZES = [500, 5000];
/** Radians per second. */
const HOMING_TURN_RATE = 4;

async function measure(enemies: number, ticks: number): Promise<Row> {
  const units = await UnitHorde.start(enemies);
  const fights = [units, await scabbardFight(new Horde(enemies, 'crowd'))];
  const [whole, alone] = interleave(
    ticks,
    fights.map((fight) => (tick) => fight.tick(tick)),
  );
  for (const fight of fights) fight.dispose();
  const { p50, p99 } = whole!;
  return { enemies, p50, p99, spread: p99 / p50, physics: alone!.p50, ratio: p50 / alone!.p50, ...units.counts };
}

async function homing(ticks: number): Promise<Table> {
  const fights = await Promise.all(HOMING_SIZES.map((enemies) => UnitHorde.start(enemies, HOMING_TURN_RATE)));
  const timings = interleave(
    ticks,
    fights.map((fight) => (tick) => fight.tick(tick)),
  );
  const rows = timings.map(({ p50 }, i) => {
    const shots = fights[i]!.combat.shots.length;
    return { enemies: HOMING_SIZES[i], shots, p50, ratio: p50 / timings[0]!.p50 };
  });
  for (const fight of fights) fight.dispose();
  const columns = [
    { key: 'enemies', heading: 'Enemies' },
    { key: 'shots', heading: 'Homing shots' },
    { key: 'p50', heading: 'p50 ms', digits: 3 },
    { key: 'ratio', heading: '÷ the first', digits: 1, suffix: '×' },
  ];
  return { id: 'homing', title: 'Units, with shots that home', columns, rows };
}

export const unitsSection: Section = async ({ sizes, ticks, progress }) => {
  await measure(WARM_UP_ENEMIES, ticks);
  const rows: Row[] = [];
  for (const enemies of new Set(sizes.includes(LARGE) ? [...sizes, LARGEST] : sizes)) {
    progress(`Units, ${enemies} enemies`);
    rows.push(await measure(enemies, ticks));
  }
  const columns = [
    { key: 'enemies', heading: 'Enemies' },
    { key: 'p50', heading: 'p50 ms', digits: 3 },
    { key: 'p99', heading: 'p99 ms', digits: 3 },
    { key: 'spread', heading: 'p99 ÷ p50', digits: 1, suffix: '×' },
    { key: 'physics', heading: 'Physics alone, p50 ms', digits: 3 },
    { key: 'ratio', heading: 'Units ÷ physics', digits: 2, suffix: '×' },
    { key: 'deaths', heading: 'Deaths' },
  ];
  return [{ id: 'units', title: 'A whole tick of units', columns, rows }, await homing(ticks)];
};
