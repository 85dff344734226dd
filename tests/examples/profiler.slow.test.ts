import { Profiler } from 'excalibur-scabbard/core';
import { expect, it } from 'vitest';
import { LOADS } from '../../examples/profiler/loads/index.js';

async function countsOf(loadId, settings) {
  const profiler = new Profiler({ clock: () => 0 });
  const load = await LOADS[loadId].create({ enemies: 120, projectiles: 60, triggers: 0, ...settings }, profiler);
  for (let tick = 0; tick < 120; tick++) load.step();
  const damage = load.enemies.reduce((sum, { maxHp, currentHp }) => sum + (maxHp - currentHp), 0);
  load.dispose();
  const { ticks, counts } = profiler.report();
  return { ticks, bodies: counts.bodies.last, hits: counts.hits.mean, damage };
}

it('gives both engines the same bodies, and they find the same hits to within a tenth', async () => {
  const [ours, theirs] = [await countsOf('scabbard'), await countsOf('excalibur')];
  for (const side of [ours, theirs]) expect(side).toMatchObject({ ticks: 120, bodies: 180 });
  expect(Math.abs(ours.hits / theirs.hits - 1)).toBeLessThan(0.1);
});

it('loads a whole run as its sliders say', async () => {
  expect(await countsOf('run', { projectiles: 0 })).toEqual({ ticks: 120, bodies: 121, hits: 0, damage: 0 });
  const [plain, triggered] = [await countsOf('run'), await countsOf('run', { triggers: 12 })];
  expect(plain.damage).toBeGreaterThan(0);
  expect(triggered.damage).toBeGreaterThan(1.1 * plain.damage);
});
