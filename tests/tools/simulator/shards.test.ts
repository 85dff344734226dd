import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeShards } from '../../../tools/simulator/merge.js';
import { reportOf } from '../../../tools/simulator/report/report.js';
import { parseShard, sealShard } from '../../../tools/simulator/shard-file.js';
import { summarise } from '../../../tools/simulator/summary.js';
import { indicesOf, seedOfRun } from '../../../tools/simulator/sweep.js';
import { MARKUP } from '../../support/pit.js';
import { idleCards, madeUpSweep } from './made-up-sweep.js';

const sweep = madeUpSweep({ runs: 20, cards: idleCards(8) });
const textOf = (value) => JSON.stringify(sealShard(value));

function split(count) {
  return Array.from({ length: count }, (_, i) => {
    const rows = indicesOf(20, { number: i + 1, count }).map((index) => sweep.rows[index]);
    return { file: `${i + 1}.json`, sweep: parseShard(textOf({ ...sweep, rows })) };
  });
}

it('any number of shards, in any order, merge into the whole sweep', () => {
  const shuffled = fc.integer({ min: 1, max: 20 }).chain((n) => fc.shuffledSubarray(split(n), { minLength: n }));
  fc.assert(
    fc.property(shuffled, (shards) => {
      expect(mergeShards(shards)).toEqual(sweep);
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('neighbouring sweeps share no run, and a seed keeps its meaning', () => {
  const all = [1, 2].flatMap((seed) => Array.from({ length: 200 }, (_, index) => seedOfRun(seed, index)));
  expect(new Set(all).size).toBe(400);
  expect(all.slice(0, 4).toSorted((a, b) => a - b)).toEqual([13187153064, 204274679456, 330819249836, 548326190575]);
});

it('refuses a gap or a duplicate, and names the runs', () => {
  const [a, b, c] = split(3);
  expect(() => mergeShards([a, c])).toThrow('a gap of 7 runs in 20 (1, 4, 7, 10, 13, 16, 19)');
  expect(() => mergeShards([a, b, c, { ...b, file: 'copy.json' }])).toThrow('it is in 2.json and copy.json');
});

it.each([
  ['packs', [{ id: 'dice', version: '1.0.0', hash: 'bb' }]],
  ['seed', 2],
  ['skill', 'strong'],
  ['modules', ['cc']],
  ['rulesVersion', 2],
])('refuses shards that differ in %s', (field, value) => {
  const [a, b] = split(2);
  b.sweep.plan[field] = value;
  const problems = [expect.objectContaining({ file: '2.json', path: `plan.${field}` })];
  expect(() => mergeShards([a, b])).toThrow(expect.objectContaining({ code: 'INVALID_SHARD', problems }));
});

it.each([
  ['cut short', textOf(sweep).slice(0, 500), 'not whole JSON'],
  ['edited', textOf(sweep).replace('defeat', 'victory'), 'checksum'],
  ['of another kind', '{"format":"scabbard-replay"}', 'This is not a shard'],
  ['from a newer release', textOf(sweep).replace('"formatVersion":1', '"formatVersion":2'), 'newer release'],
  ['at odds with itself', textOf({ ...sweep, legend: { ...sweep.legend, cards: [] } }), 'does not belong'],
])('refuses a file that is %s', (_what, text, message) => {
  expect(() => parseShard(text)).toThrow(message);
});

it('opens a shard of the first release', () => {
  const { runs, wins, hash } = summarise(parseShard(readFileSync('tests/fixtures/simulator/shard-1.json', 'utf8')));
  expect({ runs, wins, hash }).toMatchInlineSnapshot(`
    {
      "hash": "3b020eb6cb870657",
      "runs": 4,
      "wins": 1,
    }
  `);
});

it('opens a shard with a rank and doors', () => {
  const text = readFileSync('tests/fixtures/simulator/shard-1-doors.json', 'utf8');
  const [opened, { plan, legend, rows }] = [parseShard(text), JSON.parse(text)];
  expect(opened).toMatchObject({ plan: { ...plan, rankId: 'midnight', door: 'traps' }, legend, rows });
  const { runs, wins, hash, doors } = summarise(opened);
  expect({ runs, wins, hash }).toEqual({ runs: 3, wins: 3, hash: '86c8cb9573337968' });
  expect(doors.map(({ name, offered, taken }) => [name, offered, taken])).toEqual([
    ['The Plain Stair', 23, 7],
    ['A Den of Elites', 15, 2],
    ['A Hall of Traps', 20, 20],
    ['A Quiet Shrine', 3, 2],
    ['A Long Vigil', 7, 3],
    ['The Back Way', 4, 2],
  ]);
});

it('the report escapes every name, and fetches nothing', async () => {
  const renamed = (list) => list.map((entry) => ({ ...entry, name: MARKUP }));
  const legend = Object.fromEntries(Object.entries(sweep.legend).map(([kind, list]) => [kind, renamed(list)]));
  const plan = { ...sweep.plan, cards: MARKUP, packs: [{ id: MARKUP, version: MARKUP, hash: MARKUP }] };
  const page = await reportOf({ ...sweep, plan, legend }, summarise({ ...sweep, legend }));
  expect(page).toContain('&lt;img src=x onerror=&quot;');
  expect(page).not.toMatch(/<img|<script|https?:/);
});

it.each([
  ['one run', { runs: 1 }],
  ['no death', { runs: 5, risk: 0 }],
  ['no victory', { runs: 5, risk: 1 }],
])('the report of a sweep with %s holds no broken number', async (_what, options) => {
  const edge = madeUpSweep({ cards: idleCards(8), ...options });
  edge.rows[0].dps = 0;
  const page = await reportOf(edge, summarise(edge));
  expect(page).toContain('No card can be judged');
  expect(page).not.toMatch(/NaN|Infinity|undefined|null/);
});
