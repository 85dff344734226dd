// Set PACKS to try more seeds.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { WORK_LIMITS } from '../../../core/foundation/work-meter.js';
import { card, DUMMY, SANDBOX, startTestRun } from '../../support/packs.js';

const seeds = Array.from({ length: Number(process.env.PACKS ?? 6) }, (_, i) => i + 1);
const program = fileURLToPath(new URL('extreme-packs.ts', import.meta.url));
/** The last piece of work of each kind may end past its limit: at most one look over the largest room. */
const MOST_WORK = Object.values(WORK_LIMITS).reduce((sum, most) => sum + most) + 4_000_000;

test.each(seeds)('the extreme pack of seed %i ticks within the limits, in a heap of 512 MB', async (seed) => {
  const args = ['--max-old-space-size=512', '--import', 'tsx', program, String(seed)];
  const played = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  expect(played.tick).toBeGreaterThan(0);
  expect(played.mostWork).toBeLessThan(MOST_WORK);
  expect(played.mostEvents).toBeLessThan(4 * (WORK_LIMITS.hits + WORK_LIMITS.effects));
});

const zones = (fields) => ({
  projectiles: [{ id: 'zone', radius: 1000, lifeTicks: 600, skillMultiplier: 1e-6, ...fields }],
  sacrifices: [
    card('flood', {
      triggers: ['stage_start', 'hit'].map((on) => ({ on, do: [{ op: 'projectile', projectile: 'zone', count: 8 }] })),
    }),
  ],
  loadouts: [{ id: 'flood', displayName: 'Flood', sacrifices: ['flood'] }],
  enemies: [{ ...DUMMY, id: 'mite', radius: 1 }],
  stages: [{ ...SANDBOX, spawns: [{ enemy: 'mite', count: 2000 }] }],
});

test('zones that launch zones among 2,000 enemies meet a limit, say so, and go on exactly from a restore', async () => {
  const { run } = await startTestRun(zones(), { loadoutId: 'flood' });
  const [limits, hits] = [[], []];
  run.events.removeAllListeners();
  run.events.on('limit_reached', ({ tick, limit, max }) => limits.push([tick, limit, max]));
  run.events.on('hit_dealt', ({ tick }) => (hits[tick - 1] = (hits[tick - 1] ?? 0) + 1));
  for (let i = 0; i < 2; i++) run.step();
  expect(hits).toEqual([16_000, 100_000]);
  expect(limits).toEqual([[2, 'hits', 100_000]]);

  const saved = JSON.stringify(run.snapshot());
  run.step();
  const hash = run.snapshotHash();
  run.restore(JSON.parse(saved));
  run.step();
  expect(run.snapshotHash()).toBe(hash);
});

test('when projectiles remember too many targets, the oldest expire', async () => {
  const { run } = await startTestRun(zones(), { loadoutId: 'flood' });
  const limits = new Set();
  run.events.removeAllListeners().on('limit_reached', ({ limit }) => limits.add(limit));
  while (!limits.has('rememberedHits') && run.tick < 20) run.step();
  const { projectiles } = run.snapshot().now.encounter.fight;
  expect(projectiles.reduce((sum, { window }) => sum + window.struck.length, 0)).toBe(1_000_000);
  expect(projectiles[0].window.id).toBeGreaterThan(1);
});
