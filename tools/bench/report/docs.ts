// Keeps the figures of docs/performance.md the same as the benchmark's. Its prose is left alone.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { writeWholeFile } from '../../node/whole-file.js';
import type { Table } from '../section.js';
import { chartOf } from './chart.js';
import { markdownOf } from './markdown.js';

const PAGE = new URL('../../../docs/performance.md', import.meta.url);
const CHART = new URL('../../../docs/images/performance.svg', import.meta.url);

/** The page has no room for these. */
export const ONLY_PRINTED = ['horde-no-separation', 'horde-maze', 'netplay', 'long-run', 'workers'];

/** Replaces what stands between `<!-- bench:ID -->` and `<!-- /bench -->`. */
export function fillIn(page: string, id: string, content: string): string {
  const opening = `<!-- bench:${id} -->`;
  const start = page.indexOf(opening);
  const end = page.indexOf('<!-- /bench -->', start);
  if (start < 0 || end < 0) throw new Error(`docs/performance.md needs "${opening}" and then "<!-- /bench -->".`);
  return `${page.slice(0, start)}${opening}\n\n${content}\n\n${page.slice(end)}`;
}

export async function writeDocs(machine: string, tables: readonly Table[]): Promise<void> {
  let page = fillIn(await readFile(PAGE, 'utf8'), 'machine', `Measured on ${machine}.`);
  for (const table of tables.filter(({ id }) => !ONLY_PRINTED.includes(id)))
    page = fillIn(page, table.id, markdownOf(table));
  writeWholeFile(fileURLToPath(PAGE), page);
  const horde = tables.find(({ id }) => id === 'horde-crowd');
  if (horde) writeWholeFile(fileURLToPath(CHART), chartOf(horde));
}
