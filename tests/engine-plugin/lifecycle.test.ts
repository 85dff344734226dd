// @vitest-environment happy-dom
import * as rapier from '@dimforge/rapier2d-compat';
import * as ex from 'excalibur';
import { combatOf, HealthComponent, ScabbardPlugin, servicesOf } from 'excalibur-scabbard';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addAttacker, addTarget, collectWarnings, createEngine, hpOf, SLASH, startGame, TICK_MS } from './support.js';

/** A pair whose hits count the ticks. */
function addGrind(scene) {
  addTarget(scene, { x: 40 });
  return addAttacker(scene, { grind: { ...SLASH, baseDamage: 0.01, repeatTicks: 1 } }, { open: ['grind'] }).hits;
}

test('a plugin that is added to a running engine takes up the scene that is on', async () => {
  const engine = createEngine();
  collectWarnings();
  const hits = addGrind(engine);
  await engine.start();
  engine.clock.run(3, TICK_MS);
  const scabbard = new ScabbardPlugin();
  engine.addPlugin(scabbard);
  await scabbard.ready;
  engine.clock.run(3, TICK_MS);
  expect(hits).toHaveLength(3);
});

test('stop and start keep the same services, and tick no faster', async () => {
  const { engine, scene, frames } = await startGame();
  const hits = addGrind(scene);
  const [{ run }, { world }] = [servicesOf(engine), combatOf(scene)];
  engine.stop();
  await engine.start();
  frames(3);
  expect(hits).toHaveLength(3);
  expect(servicesOf(engine).run === run && combatOf(scene).world === world).toBe(true);
});

test('the components add no listener to an actor in a scene, since that slows each of its frames', async () => {
  const engine = createEngine({ plugins: [new ScabbardPlugin()] });
  const spies = [vi.spyOn(ex.EventEmitter.prototype, 'on'), vi.spyOn(ex.EventEmitter.prototype, 'once')];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  const actors = [addTarget(engine)];
  await engine.start();
  actors.push(addTarget(engine), addAttacker(engine, { slash: SLASH }).actor);
  await Promise.resolve();
  const listenedTo = new Set(spies.flatMap(({ mock }) => mock.contexts));
  expect(listenedTo.has(engine.currentScene.events)).toBe(true);
  expect(actors.map(({ events }) => listenedTo.has(events))).toEqual([false, false, false]);
});

test('a pause stops ticks and knockback, timescale scales them, and a very long frame makes no burst', async () => {
  const { engine, scene, frames } = await startGame();
  const hits = addGrind(scene);
  const pushed = addTarget(scene, { x: 500 });
  const ticksIn = (...args) => {
    frames(...args);
    return hits.splice(0).length;
  };
  scene.pause();
  pushed.get(HealthComponent).push(100, 0);
  expect([ticksIn(10), pushed.pos.x]).toEqual([0, 500]);
  scene.resume();
  const scaled = [1, 0.5, 0, 3].map((timescale) => {
    engine.timescale = timescale;
    return ticksIn(10);
  });
  expect(scaled).toEqual([10, 5, 0, 30]);
  // As after a hidden tab: the clock finds that five seconds have passed.
  engine.clock._currentTime += 5000;
  engine.clock.update();
  expect(hits).toHaveLength(0);
  engine.timescale = 1e9;
  expect(ticksIn(1)).toBe(600);
});

test('each scene has its own world, and only the one that is on ticks', async () => {
  const { engine, scene, frames } = await startGame();
  const cellar = new ex.Scene();
  const [above, below] = [scene, cellar].map(addGrind);
  frames(2);
  await engine.addScene('cellar', cellar).goToScene('cellar');
  frames(3);
  await engine.goToScene('root');
  frames(4);
  expect([above.length, below.length]).toEqual([6, 3]);
});

test('an actor that is in two scenes fights in each, keeps its HP, and is not swept to its entrance', async () => {
  const { engine, scene, frames } = await startGame();
  const cellar = new ex.Scene();
  const ghoul = addTarget(scene, { x: 40 });
  cellar.add(ghoul);
  for (const each of [scene, cellar]) addAttacker(each, { slash: SLASH }, { open: ['slash'] });
  frames();
  await engine.addScene('cellar', cellar).goToScene('cellar');
  frames();
  expect(hpOf(ghoul)).toBe(1000 - 24);

  const { hits } = addAttacker(scene, { slash: SLASH }, { open: ['slash'], x: 200 });
  scene.onActivate = () => ghoul.pos.setTo(400, 0);
  await engine.goToScene('root');
  frames();
  expect([hits.length, combatOf(scene).world.stats.hurtboxes]).toEqual([0, 1]);
});

test('a killed actor that is added again can be hit again', async () => {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 40 });
  const { attacks } = addAttacker(scene, { slash: SLASH });
  ghoul.kill();
  attacks.start('slash');
  frames();
  scene.add(ghoul);
  attacks.start('slash');
  frames();
  expect(hpOf(ghoul)).toBe(988);
});

test('removing a scene frees its world, also when its class comes back under the same name', async () => {
  class Level extends ex.Scene {
    onInitialize() {
      addGrind(this);
    }
  }
  const { engine, frames } = await startGame({ scenes: { level: Level } });
  const worlds = [];
  for (const comesBack of [true, false]) {
    await engine.goToScene('level');
    frames();
    worlds.push(combatOf(engine.currentScene).world);
    await engine.goToScene('root');
    frames();
    expect(worlds.at(-1).isDisposed).toBe(false);
    engine.removeScene('level');
    if (comesBack) engine.addScene('level', Level);
    frames();
  }
  expect(worlds.map(({ isDisposed }) => isDisposed)).toEqual([true, true]);
});

const listenersOf = ({ events }) => Object.values(events._listeners).flat().length;

test('removePlugin leaves no system, listener or world, and another can take its place', async () => {
  const engine = createEngine();
  await engine.start();
  const { currentScene: scene, input } = engine;
  const { observers } = scene.world.query([ex.TransformComponent]).entityAdded$;
  const census = () => [
    ...[engine, scene, input.keyboard, input.pointers, input.gamepads].map(listenersOf),
    scene.world.systemManager.systems.length,
    scene.world.query([ex.TransformComponent]).entityAdded$.subscriptions.length + observers.length,
  ];
  const before = census();
  const install = async () => {
    const scabbard = new ScabbardPlugin();
    engine.addPlugin(scabbard);
    scabbard.input.bind({ attack: { gamepad: [ex.Buttons.Face1] } });
    await scabbard.ready;
  };
  await install();
  const hits = addGrind(scene);
  const { world } = combatOf(scene);
  engine.clock.run(2, TICK_MS);
  expect(census()).not.toEqual(before);

  engine.removePlugin('scabbard');
  engine.clock.run(2, TICK_MS);
  expect([census(), world.isDisposed, hits.length]).toEqual([before, true, 2]);
  await install();
  engine.clock.run(2, TICK_MS);
  expect(hits).toHaveLength(4);
});

test('two engines share nothing, and disposing of one frees its world alone', async () => {
  const [first, second] = [await startGame(), await startGame()];
  const hits = [first, second].map(({ scene }) => addGrind(scene));
  const worlds = [first, second].map(({ scene }) => combatOf(scene).world);
  let heard = 0;
  servicesOf(first.engine).events.on('hit_dealt', () => heard++);
  first.frames(2);
  second.frames(1);
  first.engine.dispose();
  second.frames(2);
  expect([heard, ...hits.map(({ length }) => length)]).toEqual([2, 2, 3]);
  expect(worlds.map(({ isDisposed }) => isDisposed)).toEqual([true, false]);
});

test('a plugin that is removed while Rapier loads adds nothing', async () => {
  const engine = createEngine();
  await engine.start();
  const { systems } = engine.currentScene.world.systemManager;
  const { length } = systems;
  const scabbard = new ScabbardPlugin();
  engine.addPlugin(scabbard);
  engine.removePlugin('scabbard');
  await scabbard.ready;
  expect([systems.length, scabbard.isReady]).toEqual([length, false]);
});

test("if the game's own Rapier fails to load, start says so and stops, and can be tried again", async () => {
  const init = vi.fn(rapier.init).mockRejectedValueOnce(new Error('offline'));
  const engine = createEngine({ plugins: [new ScabbardPlugin({ rapier: { ...rapier, init } })] });
  const hits = addGrind(engine);
  await expect(engine.start()).rejects.toThrow(/Rapier.*could not be loaded: offline/);
  expect(engine.isRunning).toBe(false);
  await engine.start();
  engine.clock.run(2, TICK_MS);
  expect([hits.length, init.mock.calls.length]).toEqual([2, 2]);
});

test('a failed load after a late install is logged, and the game goes on', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  const engine = createEngine();
  await engine.start();
  const scabbard = new ScabbardPlugin({ rapier: {} });
  engine.addPlugin(scabbard);
  await expect(scabbard.ready).rejects.toThrow('not Rapier');
  expect([error.mock.calls[0][0].code, engine.isRunning]).toEqual(['PHYSICS_UNAVAILABLE', true]);
});
