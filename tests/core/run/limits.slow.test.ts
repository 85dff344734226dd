// Set PACKS to try more seeds, and TICKS and WORK to play each for longer. RESTORE_EVERY=1 restores on every tick.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { WORK_LIMITS } from '../../../core/foundation/work-meter.js';
import { card, DUMMY, SANDBOX, startTestRun } from '../../support/packs.js';
import { times } from '../../support/times.js';
import { FEATURES } from './extreme/features.ts';

const { PACKS = 24, TICKS = 40, WORK = 1e6 } = process.env;
/** A third of the seeds make crowds that reach the limits at once, and take far longer. Two of those are tried. */
const seeds = Array.from({ length: Number(PACKS) }, (_, i) => i + 1).filter(
  (seed) => process.env.PACKS || seed % 3 !== 2 || seed < 6,
);
const program = fileURLToPath(new URL('extreme/play.ts', import.meta.url));
/** The last piece of work of each kind may end past its limit: at most one look over the largest room. */
const MOST_WORK = Object.values(WORK_LIMITS).reduce((sum, most) => sum + most) + 4_000_000;

test('extreme packs are refused, or tick within the limits and restore exactly, in a heap of 512 MB', {
  timeout: seeds.length * 30_000,
}, async () => {
  const args = ['--max-old-space-size=512', '--import', 'tsx', program, ...[TICKS, WORK, ...seeds].map(String)];
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity });
  const results = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(results.filter(({ fault }) => fault)).toEqual([]);

  const accepted = results.filter(({ refusal }) => !refusal);
  expect(accepted.length).toBeGreaterThan(0.9 * seeds.length);
  for (const { seed, tick, mostWork, mostEvents } of accepted) {
    expect(tick, `seed ${seed}`).toBeGreaterThan(0);
    expect(mostWork, `seed ${seed}`).toBeLessThan(MOST_WORK);
    expect(mostEvents, `seed ${seed}`).toBeLessThan(4 * (WORK_LIMITS.hits + WORK_LIMITS.effects));
  }
  expect(FEATURES.filter((name) => !accepted.some(({ features }) => features.includes(name)))).toEqual([]);
  expect(accepted.flatMap(({ limits }) => limits)).toEqual(expect.arrayContaining(['effects', 'hits']));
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

/** A crowd whose members all make one attack, and the limits that it reaches in its first ticks. */
async function crowdOf(count, attack, { ticks = 2, enemy, stage, ...content } = {}) {
  const { run } = await startTestRun({
    attacks: [{ id: 'all', skillMultiplier: 0, stopsAtWalls: false, ...attack }],
    enemies: [{ ...DUMMY, id: 'mite', radius: 1, moves: [{ attack: 'all', maxRange: 1000 }], ...enemy }],
    stages: [{ ...SANDBOX, spawns: [{ enemy: 'mite', count }], ...stage }],
    ...content,
  });
  const limits = new Set();
  run.events.removeAllListeners().on('limit_reached', ({ limit }) => limits.add(limit));
  for (let i = 0; i < ticks; i++) run.step();
  return { run, limits: [...limits] };
}

const EVERYWHERE = [{ shape: { kind: 'circle', radius: 1000 } }];
const FREE_FOR_ALL = { friendlyFire: ['enemy'] };

test('frames that quick attackers skip over count as effects', async () => {
  const frames = times(1000, () => ({ ticks: 1, signal: 'step' }));
  const { limits } = await crowdOf(110, { frames }, { enemy: { stats: { attackSpeed: 1e6 } } });
  expect(limits).toEqual(['effects']);
});

test('clashes count as hits', async () => {
  const attack = { activeTicks: 1, boxes: EVERYWHERE, priority: 0 };
  const { run } = await crowdOf(500, attack, { stage: FREE_FOR_ALL });
  expect(run.encounter.world.clashes).toHaveLength(WORK_LIMITS.hits);
});

test('summons count as effects', async () => {
  const attack = {
    activeTicks: 1,
    projectiles: [{ projectile: 'dud', count: 256, repeats: 256, distance: 9000 }],
    summons: [{ enemy: 'dummy', limit: 9 }],
  };
  const { run } = await crowdOf(5, attack, { projectiles: [{ id: 'dud', radius: 1, lifeTicks: 1 }] });
  expect(run.liveEnemies.filter(({ enemyId }) => enemyId === 'dummy')).toHaveLength(2);
});

test('when swings remember too many targets, the oldest are cancelled', async () => {
  const { run, limits } = await crowdOf(
    1010,
    { activeTicks: 99, boxes: EVERYWHERE },
    { ticks: 12, stage: FREE_FOR_ALL },
  );
  const swings = run.snapshot().now.encounter.fight.enemies.map(({ fighter }) => fighter.swing?.window.struck ?? []);
  expect(limits).toContain('rememberedHits');
  expect(swings.flat().length).toBeLessThanOrEqual(1_000_000);
  expect(swings[0]).toEqual([]);
});
