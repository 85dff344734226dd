import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VARIANTS } from '../../../tools/bench/horde/horde.js';
import { chartOf } from '../../../tools/bench/report/chart.js';
import { fillIn, ONLY_PRINTED } from '../../../tools/bench/report/docs.js';
import { markdownOf } from '../../../tools/bench/report/markdown.js';
import { Timings } from '../../../tools/bench/timing.js';

const table = {
  title: 'The horde',
  columns: [
    { key: 'name', heading: 'Name' },
    { key: 'p50', heading: 'p50', digits: 1, suffix: '×' },
  ],
  rows: [
    { contender: 'scabbard', name: 'Ours', enemies: 200, p50: 0.1 },
    { contender: 'scabbard', name: 'Ours', enemies: 1000, p50: 1000 },
  ],
};

test('percentiles are times that were measured', () => {
  const timings = new Timings();
  for (let time = 200; time > 0; time--) timings.add(time);
  expect([timings.p50, timings.p99]).toEqual([100, 198]);
});

test('a table lines its numbers up on the right', () => {
  expect(markdownOf(table).split('\n')).toEqual([
    '| Name |      p50 |',
    '| ---- | -------: |',
    '| Ours |     0.1× |',
    '| Ours | 1,000.0× |',
  ]);
});

test('the chart spans its lowest and highest times', () => {
  expect(chartOf(table)).toContain('<polyline points="72,348 590,52"');
});

test('new figures replace the old, leave the prose alone, and need a place', () => {
  const page = 'before\n<!-- bench:a -->\nold\n<!-- /bench -->\nafter';
  expect(fillIn(page, 'a', 'new')).toBe('before\n<!-- bench:a -->\n\nnew\n\n<!-- /bench -->\nafter');
  expect(() => fillIn(page, 'b', 'new')).toThrow('<!-- bench:b -->');
});

test('the page has a place for every table that is not only printed', () => {
  const page = readFileSync('docs/performance.md', 'utf8');
  const ids = readdirSync('tools/bench/sections')
    .flatMap((file) => [...readFileSync(`tools/bench/sections/${file}`, 'utf8').matchAll(/\bid: '([\w-]+)'/g)])
    .map(([, id]) => id);
  expect(ids).toContain('arena');
  for (const id of [...ids, ...VARIANTS.map((variant) => `horde-${variant}`), 'machine']) {
    expect(page.includes(`<!-- bench:${id} -->`), id).toBe(!ONLY_PRINTED.includes(id));
  }
});
