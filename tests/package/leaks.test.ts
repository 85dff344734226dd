// @vitest-environment happy-dom
// Soak tests. They are among the slow suites so that `npm test` stays quick.
import * as ex from 'excalibur';
import { combatOf, HealthComponent, HurtboxComponent, WallComponent } from 'excalibur-scabbard';
import { expect, test, vi } from 'vitest';
import { addAttacker, addTarget, SLASH, startGame } from '../engine-plugin/support.js';

const instantiate = vi.spyOn(WebAssembly, 'instantiate');

async function census(engine, scene) {
  const { instance } = await instantiate.mock.results[0].value;
  const listeners = [engine, scene, engine.input.keyboard].map(({ events }) => Object.values(events._listeners).flat());
  return {
    ...combatOf(scene).world.stats,
    listeners: listeners.map(({ length }) => length),
    systems: scene.world.systemManager.systems.length,
    wasmBytes: instance.exports.memory.buffer.byteLength,
  };
}

test('200 changes to a new scene leave colliders, listeners and WebAssembly memory flat', async () => {
  const { engine, scene, frames } = await startGame();
  addTarget(scene);
  const worlds = [];
  const visit = async () => {
    const level = new ex.Scene();
    addTarget(level, { x: 40, rotation: 1 });
    level.add(new ex.Actor({ y: 90, radius: 9 }).addComponent(new WallComponent()));
    const { hits } = addAttacker(level, { slash: SLASH }, { open: ['slash'] });
    await engine.addScene('level', level).goToScene('level');
    frames();
    expect(hits).toHaveLength(1);
    worlds.push(combatOf(level).world);
    await engine.goToScene('root');
    engine.removeScene('level');
    frames();
  };
  for (let i = 0; i < 3; i++) await visit();
  const before = await census(engine, scene);
  for (let i = 0; i < 200; i++) await visit();
  expect(await census(engine, scene)).toEqual(before);
  expect(worlds.filter(({ isDisposed }) => !isDisposed)).toHaveLength(0);
});

test('100,000 spawns, each killed by a hit, leave them flat too', async () => {
  const { engine, scene, frames } = await startGame();
  const { attacks } = addAttacker(scene, { slash: SLASH });
  let kills = 0;
  const wave = () => {
    for (let i = 0; i < 100; i++) {
      const health = new HealthComponent({ maxHp: 1 });
      const gnat = new ex.Entity([health, new HurtboxComponent({ team: 'enemy', shape: SLASH.shape })]);
      health.on('died', () => {
        kills++;
        gnat.kill();
      });
      scene.add(gnat);
    }
    attacks.start('slash');
    frames();
  };
  wave();
  const before = await census(engine, scene);
  for (let i = 0; i < 1000; i++) wave();
  expect([kills, await census(engine, scene)]).toEqual([100_100, before]);
  expect(before.bodies).toBe(0);
});
