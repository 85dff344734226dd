// `npm run bench`. Results go to stdout and progress to stderr.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { loadRelease } from './builds.js';
import { CONTENDERS } from './horde/contenders.js';
import { VARIANTS } from './horde/horde.js';
import { writeDocs } from './report/docs.js';
import { markdownOf } from './report/markdown.js';
import type { BenchOptions, Section, Table } from './section.js';

/** Each is loaded when its turn comes, so that a short run does not wait for Excalibur and a simulated page. */
const SECTIONS: Readonly<Record<string, () => Promise<Section>>> = {
  horde: async () => (await import('./sections/horde.js')).hordeSection,
  units: async () => (await import('./sections/units.js')).unitsSection,
  arena: async () => (await import('./sections/arena.js')).arenaSection,
  actors: async () => (await import('./sections/actors.js')).actorsSection,
  drawing: async () => (await import('./sections/drawing.js')).drawingSection,
  rigid: async () => (await import('./sections/rigid.js')).rigidSection,
  'worst-cases': async () => (await import('./sections/worst-cases.js')).worstCasesSection,
  records: async () => (await import('./sections/records.js')).recordsSection,
  rollback: async () => (await import('./sections/rollback.js')).rollbackSection,
  netplay: async () => (await import('./sections/netplay.js')).netplaySection,
  memory: async () => (await import('./sections/memory.js')).memorySection,
  workers: async () => (await import('./sections/workers.js')).workersSection,
};
/** One needs Chromium and the other takes minutes, so they run only when named. */
const NAMED_SECTIONS = ['drawing', 'workers'];

const MOST_ENEMIES = 50_000;
const MOST_TICKS = 1_000_000;

function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${low} to ${high}, but found "${text}".`);
  };
}

function oneOf(names: readonly string[]): (text: string) => string {
  return (text) => {
    if (names.includes(text)) return text;
    throw new InvalidArgumentError(`Expected some of ${names.join(', ')}, but found "${text}".`);
  };
}

function listOf<T>(parse: (text: string) => T): (text: string) => T[] {
  return (text) => text.split(',').map((item) => parse(item.trim()));
}

const sectionIds = Object.keys(SECTIONS);
const usualSections = sectionIds.filter((id) => !NAMED_SECTIONS.includes(id));
const contenderIds = CONTENDERS.map(({ id }) => id);
const flags = new Command('npm run bench --')
  .description('Measures Scabbard under load, beside its peers. Lists are separated by commas.')
  .option(
    '--sections <list>',
    `what to measure; also ${NAMED_SECTIONS.join(', ')}`,
    listOf(oneOf(sectionIds)),
    usualSections,
  )
  .option('--sizes <list>', 'numbers of enemies', listOf(wholeNumber(10, MOST_ENEMIES)), [1000, 5000, 20_000])
  .option('--variants <list>', 'kinds of horde', listOf(oneOf(VARIANTS)), [...VARIANTS])
  .option('--contenders <list>', 'who runs the horde', listOf(oneOf(contenderIds)), contenderIds)
  .option('--ticks <n>', 'the length of each timed fight', wholeNumber(1, MOST_TICKS), 600)
  .option('--minutes <n>', 'simulated time for the memory section', wholeNumber(1, MOST_TICKS), 60)
  .option('--release <folder>', 'a built checkout of an earlier release, to measure beside this one')
  .option('--rollback-netcode <folder>', 'that package, installed, to measure in the netplay section')
  .option('--json', 'print one JSON object instead of tables')
  .option('--write-docs', 'put the figures and the chart in docs/performance.md')
  .parse()
  .opts<
    Omit<BenchOptions, 'progress' | 'release'> & { sections: string[]; release?: string; json?: true; writeDocs?: true }
  >();

const processor = cpus()[0]?.model.trim() ?? 'an unknown processor';
const machine = `${availableParallelism()} cores of ${processor}, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
const conditions = `${machine}, with a load average of ${loadavg()[0]!.toFixed(1)} at the start. Fights last ${flags.ticks} ticks`;
const progress = (message: string) => console.error(`… ${message}`);

const release = flags.release === undefined ? undefined : await loadRelease(flags.release);

if (!flags.json) console.log(`Measured on ${conditions}.`);
const tables: Table[] = [];
for (const id of flags.sections) {
  const section = await SECTIONS[id]!();
  for (const table of await section({ ...flags, release, progress })) {
    tables.push(table);
    if (!flags.json) console.log(`\n${table.title}\n\n${markdownOf(table)}\n`);
  }
  // After each section, so that a run that is cut short keeps what it has measured.
  if (flags.writeDocs) await writeDocs(conditions, tables);
}
if (flags.json) console.log(JSON.stringify({ machine, ticks: flags.ticks, tables }));
