import { CONTENDERS, releaseContender } from '../horde/contenders.js';
import { Horde, VARIANTS, type Variant } from '../horde/horde.js';
import { race } from '../horde/race.js';
import type { Column, Row, Section, Table } from '../section.js';

const TITLES: Record<Variant, string> = {
  crowd: 'The horde',
  'no-separation': 'The horde with no crowd separation',
  maze: 'The horde in a maze',
};
const WARM_UP = { enemies: 200, ticks: 300 };

const COLUMNS: readonly Column[] = [
  { key: 'enemies', heading: 'Enemies' },
  { key: 'name', heading: 'Contender' },
  { key: 'ticks', heading: 'Ticks' },
  { key: 'p50', heading: 'p50 ms', digits: 3 },
  { key: 'p99', heading: 'p99 ms', digits: 3 },
  { key: 'ratio', heading: 'p50 ÷ Scabbard', digits: 2, suffix: '×' },
  { key: 'hits', heading: 'Hits' },
  { key: 'spacing', heading: 'Spacing px', digits: 1 },
  { key: 'inWalls', heading: 'In walls' },
];

export const hordeSection: Section = async ({ sizes, variants, contenders, ticks, release, progress }) => {
  const chosen = CONTENDERS.filter(({ id }) => contenders.includes(id));
  if (release) chosen.splice(1, 0, releaseContender(release));
  const tables: Table[] = [];
  for (const variant of VARIANTS.filter((each) => variants.includes(each))) {
    await race(new Horde(WARM_UP.enemies, variant), chosen, Math.min(ticks, WARM_UP.ticks));
    const rows: Row[] = [];
    for (const enemies of sizes) {
      progress(`${TITLES[variant]}, ${enemies} enemies`);
      for (const { contender, ...figures } of await race(new Horde(enemies, variant), chosen, ticks)) {
        rows.push({ enemies, contender: contender.id, name: contender.name, ...figures });
      }
    }
    tables.push({ id: `horde-${variant}`, title: TITLES[variant], columns: COLUMNS, rows });
  }
  return tables;
};
