import { TICK_RATE } from 'excalibur-scabbard/core';
import { ArenaHorde } from '../arena/arena-horde.js';
import { Horde } from '../horde/horde.js';
import { scabbardFight } from '../horde/scabbard.js';
import type { Row, Section, Table } from '../section.js';
import { UnitHorde } from '../units/unit-horde.js';

const LARGE_HORDE = 20_000;
const LONG_HORDE = 40;
const READINGS = 6;
const MEGABYTE = 1e6;

/** `external` is the typed arrays and Rapier's WebAssembly memory. */
function liveBytes(): { heap: number; external: number } {
  if (!globalThis.gc) throw new Error('The memory section needs node --expose-gc, which `npm run bench` passes.');
  // Array buffers are given back a collection late.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return { heap: heapUsed, external };
}

async function bytesPerEnemy(start: () => Promise<{ tick(tick: number): unknown; dispose(): void }>): Promise<number> {
  const before = liveBytes();
  const fight = await start();
  for (let tick = 0; tick < 10; tick++) fight.tick(tick);
  const after = liveBytes();
  fight.dispose();
  return (after.heap + after.external - before.heap - before.external) / LARGE_HORDE;
}

async function footprint(): Promise<Table> {
  const horde = new Horde(LARGE_HORDE, 'crowd');
  // This grows the kernel's scratch memory, which all worlds share, so that no row depends on what ran before it.
  await bytesPerEnemy(() => scabbardFight(horde));
  const rows = [
    { name: 'A CombatWorld, with a Health for each enemy', bytes: await bytesPerEnemy(() => scabbardFight(horde)) },
    { name: 'Units', bytes: await bytesPerEnemy(() => UnitHorde.start(LARGE_HORDE)) },
    { name: 'The whole Arena', bytes: await bytesPerEnemy(() => ArenaHorde.start(LARGE_HORDE)) },
  ];
  const columns = [
    { key: 'name', heading: 'At 20,000 enemies' },
    { key: 'bytes', heading: 'Bytes for each' },
  ];
  return { id: 'footprint', title: 'Memory for each enemy', columns, rows };
}

async function longRun(minutes: number): Promise<Table> {
  const arena = await ArenaHorde.start(LONG_HORDE);
  const rows: Row[] = [];
  for (let reading = 1, tick = 0; reading <= READINGS; reading++) {
    const minute = (reading * minutes) / READINGS;
    while (tick < minute * 60 * TICK_RATE) arena.tick(tick++);
    const { heap, external } = liveBytes();
    rows.push({ minute, deaths: arena.counts.deaths, heap: heap / MEGABYTE, external: external / MEGABYTE });
  }
  arena.dispose();
  const columns = [
    { key: 'minute', heading: 'Simulated minutes', digits: minutes % READINGS === 0 ? 0 : 1 },
    { key: 'deaths', heading: 'Deaths so far' },
    { key: 'heap', heading: 'Heap MB', digits: 2 },
    { key: 'external', heading: 'Arrays and WebAssembly MB', digits: 2 },
  ];
  return {
    id: 'long-run',
    title: `The whole process, while an Arena keeps ${LONG_HORDE} enemies alive`,
    columns,
    rows,
  };
}

export const memorySection: Section = async ({ minutes, progress }) => {
  progress(`Memory, over ${minutes} simulated minutes`);
  const overTime = await longRun(minutes);
  return [await footprint(), overTime];
};
