// @vitest-environment happy-dom
import * as rapier from '@dimforge/rapier2d-compat';
import * as ex from 'excalibur';
import * as whole from 'excalibur-scabbard';
import * as hits from 'excalibur-scabbard/hits';
import { expect, test } from 'vitest';
import { addAttacker, addTarget, collectWarnings, createEngine, hpOf, SLASH, tap, TICK_MS } from './support.js';

const { Combat, CombatPlugin, combatOf } = hits;
const failure = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });

async function startHits(options = {}) {
  const plugin = new CombatPlugin(options);
  const engine = createEngine({ plugins: [plugin] });
  await engine.start();
  return { engine, plugin, scene: engine.currentScene, frames: (count = 1) => engine.clock.run(count, TICK_MS) };
}

test('the main entry point has the very same exports', () => {
  const main = new Map(Object.entries(whole));
  expect(Object.entries(hits).filter(([name, value]) => main.get(name) !== value)).toEqual([]);
});

test.each([
  ['geometry', {}],
  ['rapier', { rapier }],
])('actors added before the start land a hit judged by %s, and the bus reports it', async (judge, options) => {
  const warnings = collectWarnings();
  const plugin = new CombatPlugin(options);
  const engine = createEngine({ plugins: [plugin] });
  const ghoul = addTarget(engine.currentScene, { x: 40 });
  addAttacker(engine.currentScene, { slash: SLASH }, { open: ['slash'] });
  const dealt = [];
  plugin.events.on('hit_dealt', ({ finalDamage }) => dealt.push(finalDamage));
  await engine.start();
  engine.clock.run(3, TICK_MS);
  expect([hpOf(ghoul), dealt, combatOf(engine.currentScene).world.judge, warnings]).toEqual([988, [12], judge, []]);
});

test('a world that components made first still has solid bodies and wall grids', async () => {
  const { scene, frames } = await startHits();
  addTarget(scene, { x: 500 });
  frames();
  const { world } = combatOf(scene);
  world.addWallGrid({ x: 100, y: -50, columns: 1, rows: 1, tileWidth: 100, tileHeight: 100, isSolid: () => true });
  const add = (x, y) => world.addBody({ team: 'enemy', x, y, shape: { kind: 'circle', radius: 10 } });
  const [runner, left, right] = [add(0, 0), add(0, 300), add(4, 300)];
  runner.setVelocity(600, 0);
  frames(30);
  expect([runner.x, right.x - left.x]).toEqual([expect.closeTo(90, 1), expect.closeTo(20, 1)]);
  expect(combatOf(scene)).toBe(combatOf(scene));
});

test('without combatOf, knockback is free until there is a WallComponent', async () => {
  const { scene, frames } = await startHits();
  const ghoul = addTarget(scene);
  const push = () => {
    ghoul.pos = ex.vec(0, 0);
    ghoul.get(hits.HealthComponent).push(900, 0);
    frames(60);
    return ghoul.pos.x;
  };
  expect(push()).toBeGreaterThan(40);
  scene.add(new ex.Actor({ x: 40, width: 20, height: 100 }).addComponent(new hits.WallComponent()));
  expect(push()).toBeCloseTo(20, 1);
});

test('a rapier module that fails to start rejects the start', async () => {
  const init = () => Promise.reject(new Error('no WebAssembly'));
  await expect(startHits({ rapier: { ...rapier, init } })).rejects.toEqual(
    failure('PHYSICS_UNAVAILABLE', 'no WebAssembly'),
  );
});

test('a ScabbardPlugin keeps Rapier as its judge, in a CombatWorld', async () => {
  const engine = createEngine({ plugins: [new whole.ScabbardPlugin()] });
  await engine.start();
  const { world } = combatOf(engine.currentScene);
  expect([world.judge, world instanceof whole.CombatWorld]).toEqual(['rapier', true]);
});

test('it takes a seed, statuses and a balance', async () => {
  const burn = { id: 'burn', durationTicks: 60, periodTicks: 10, baseDamage: 1 };
  const { plugin, scene, frames } = await startHits({
    seed: 7,
    statuses: [burn],
    balance: { hitStop: { maxTicks: 2 } },
  });
  expect(plugin.rng.randf('loot')).toBe(new whole.RNGService(7).randf('loot'));
  const ghoul = addTarget(scene);
  ghoul.get(hits.HealthComponent).applyStatus('burn');
  frames(61);
  expect(hpOf(ghoul)).toBe(994);
  combatOf(scene).freeze(10);
  frames(2);
  expect(combatOf(scene).isFrozen).toBe(false);
});

test('a press made in hit-stop is seen by the first tick after it', async () => {
  const { engine, plugin, scene, frames } = await startHits();
  plugin.input.bind({ attack: { keys: [ex.Keys.J] } });
  const seen = [];
  combatOf(scene).on('pretick', () => seen.push(plugin.input.wasPressed('attack')));
  combatOf(scene).freeze(3);
  tap(engine, ex.Keys.J);
  frames(5);
  expect(seen).toEqual([true, false]);
});

test('a mistake in the options is named, with what is allowed', () => {
  expect(() => new CombatPlugin({ packs: [] })).toThrow(failure('INVALID_ARGUMENT', 'Allowed: seed'));
  expect(() => new CombatPlugin({ seed: 0.5 })).toThrow(failure('INVALID_ARGUMENT', 'a whole number (found 0.5)'));
  expect(() => new CombatPlugin({ rapier: true })).toThrow(failure('INVALID_ARGUMENT', 'import * as rapier'));
});

test('what needs a run says that a ScabbardPlugin has one', async () => {
  const { engine, scene } = await startHits();
  const noRun = failure('NOT_INSTALLED', 'Install ScabbardPlugin');
  expect(() => whole.servicesOf(engine)).toThrow(noRun);
  expect(() => addTarget(scene, { health: { fromRun: true } })).toThrow(noRun);
});

test('installing both plugins throws, and leaves the first at work', async () => {
  const both = failure('INVALID_ARGUMENT', 'not both');
  expect(() => createEngine({ plugins: [new whole.ScabbardPlugin(), new CombatPlugin()] })).toThrow(both);
  const { engine, plugin } = await startHits();
  expect(() => engine.addPlugin(new whole.ScabbardPlugin())).toThrow(both);
  expect([engine.plugins.map(({ name }) => name), plugin.isReady]).toEqual([['scabbard-hits'], true]);
});

test('a snapshot names its judge, and a combat with the other refuses it', async () => {
  const [light, heavy] = [await Combat.create(), await Combat.create({ rapier })];
  expect([light.snapshot().judge, heavy.snapshot().judge]).toEqual(['geometry', 'rapier']);
  expect(() => light.restore(heavy.snapshot())).toThrow(failure('INVALID_SNAPSHOT', 'with the rapier option'));
  expect(() => heavy.restore(light.snapshot())).toThrow(failure('INVALID_SNAPSHOT', 'without the rapier option'));
  heavy.dispose();
});
