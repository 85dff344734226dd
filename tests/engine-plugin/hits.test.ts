// @vitest-environment happy-dom
import * as ex from 'excalibur';
import {
  AttackComponent,
  combatOf,
  Health,
  HealthComponent,
  HurtboxComponent,
  Profiler,
  ScabbardPlugin,
  servicesOf,
  teleport,
} from 'excalibur-scabbard';
import { describe, expect, test } from 'vitest';
import { addAttacker, addTarget, createEngine, hpOf, idsOf, SLASH, startGame, TICK_MS } from './support.js';

const DART = { shape: { kind: 'circle', radius: 2 }, baseDamage: 1 };

test('an attack that was started before the engine lands on its first tick', async () => {
  const engine = createEngine({ plugins: [new ScabbardPlugin()] });
  const ghoul = addTarget(engine, { x: 40, health: { maxHp: 30 } });
  const { attacks } = addAttacker(engine, { slash: { ...SLASH, activeTicks: 6 } });
  attacks.start('slash');
  expect(hpOf(ghoul)).toBe(30);
  await engine.start();
  engine.clock.step(TICK_MS);
  expect(hpOf(ghoul)).toBe(18);
  engine.clock.run(10, TICK_MS);
  expect(hpOf(ghoul)).toBe(18);
});

test('a hit is on the bus, in the tally, and tells both actors who and where', async () => {
  const { engine, scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 40, health: { id: 'ghoul', maxHp: 10 } });
  const { actor, attacks } = addAttacker(scene, { slash: SLASH });
  const { events, run } = servicesOf(engine);
  const told = [];
  events.onAny(({ event, cause }) => told.push([event, cause]));
  for (const name of ['damaged', 'died']) {
    ghoul.get(HealthComponent).on(name, ({ attacker, result }) => told.push([name, attacker.id, result.finalDamage]));
  }
  attacks.on('hit', ({ attack, point }) => told.push(['hit', attack, ghoul.collider.bounds.contains(point)]));
  attacks.start('slash');
  frames();
  expect(told).toEqual([
    ['damaged', actor.id, 12],
    ['died', actor.id, 12],
    ['hit', 'slash', true],
    ['hit_dealt', 'slash'],
    ['enemy_died', 'slash'],
  ]);
  expect(run.tally.kills).toBe(1);
  expect(run.phase).toBe('boot');
});

test('two actors that stand still through two windows make exactly two hits, even within one tick', async () => {
  const { scene, frames } = await startGame();
  addTarget(scene, { x: 40 });
  const { attacks, hits } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames(5);
  attacks.close('slash');
  attacks.open('slash');
  frames(5);
  expect(hits).toHaveLength(2);
});

describe.each([
  [20, {}],
  [60, {}],
  [144, {}],
  [144, { fixedUpdateFps: 30 }],
])('at %i frames a second with %o', (fps, options) => {
  test('a dart at 100 px a tick hits a still and a moving target once each, nearest first', async () => {
    const { scene, frames } = await startGame(options);
    const far = addTarget(scene, { x: 880, width: 10, vel: ex.vec(-300, 0) });
    const near = addTarget(scene, { x: 50, width: 10 });
    const { hits } = addAttacker(scene, { tip: DART }, { open: ['tip'], vel: ex.vec(6000, 0) });
    frames(fps / 2, 1000 / fps);
    expect(idsOf(hits)).toEqual(idsOf([near, far]));
  });

  test('contact damage repeats at its interval', async () => {
    const { scene, frames } = await startGame(options);
    addTarget(scene);
    const { hits } = addAttacker(scene, { touch: { ...DART, repeatTicks: 25 } }, { open: ['touch'] });
    frames(fps, 1000 / fps);
    expect(hits).toHaveLength(3);
  });
});

test('a window inside a slow frame meets only its own part of the path', async () => {
  const { scene, frames } = await startGame();
  const [early, middle, late] = [50, 150, 250].map((x) => addTarget(scene, { x }));
  const { attacks, hits } = addAttacker(scene, { tip: DART }, { vel: ex.vec(6000, 0) });
  attacks.start('tip');
  frames(1, 50);
  expect(idsOf(hits)).toEqual([early.id]);
  expect([hpOf(middle), hpOf(late)]).toEqual([1000, 1000]);
});

test('a teleport sweeps nothing, for the actor or its children, but setting pos does', async () => {
  const { scene, frames } = await startGame();
  addTarget(scene, { x: 200 });
  const body = new ex.Actor();
  const { actor: blade, hits } = addAttacker(scene, { tip: DART }, { open: ['tip'] });
  scene.add(body.addChild(blade));
  frames();
  teleport(body, ex.vec(400, 0));
  frames();
  expect(hits).toHaveLength(0);
  body.pos = ex.vec(0, 0);
  frames();
  expect(hits).toHaveLength(1);
});

test('an actor that is given its place after it was added did not travel there', async () => {
  const { scene, frames } = await startGame();
  const { hits } = addAttacker(scene, { tip: DART }, { open: ['tip'], x: 100 });
  frames();
  const ghoul = addTarget(scene);
  ghoul.onInitialize = () => ghoul.pos.setTo(200, 0);
  frames(2);
  expect(hits).toHaveLength(0);
});

test('of two lethal hits in a tick one kills, and a listener may kill, spawn and attack', async () => {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 40, health: { maxHp: 5 } });
  const [first, second] = [1, 2].map(() => addAttacker(scene, { slash: SLASH }, { open: ['slash'] }));
  const killers = [];
  ghoul.get(HealthComponent).on('died', ({ attacker }) => {
    killers.push(attacker);
    ghoul.kill();
    first.actor.kill();
    addTarget(scene, { x: 40 });
  });
  frames(1, 50);
  expect(idsOf(killers)).toEqual([first.actor.id]);
  expect([first.hits.length, second.hits.length]).toEqual([1, 1]);
  expect(second.hits[0]).not.toBe(ghoul);
});

test('two actors that kill each other in one tick both land their blows', async () => {
  const { scene, frames } = await startGame();
  const duellists = ['player', 'enemy'].map((team) => {
    const actor = addTarget(scene, { team, health: { maxHp: 5 } });
    actor.addComponent(new AttackComponent({ team, attacks: { slash: SLASH }, open: ['slash'] }));
    actor.get(HealthComponent).on('died', () => actor.kill());
    return actor;
  });
  frames();
  expect(duellists.map(hpOf)).toEqual([0, 0]);
});

test('a neutral trap hits each side once, and never itself', async () => {
  const { scene, frames } = await startGame();
  const targets = ['player', 'enemy', 'neutral'].map((team) => addTarget(scene, { team }));
  const trap = addTarget(scene, { team: 'neutral' });
  trap.addComponent(new AttackComponent({ team: 'neutral', attacks: { spikes: { baseDamage: 7 } }, open: ['spikes'] }));
  frames(3);
  expect([...targets, trap].map(hpOf)).toEqual([993, 993, 993, 1000]);
});

test('a change of team takes effect at once', async () => {
  const { scene, frames } = await startGame();
  const [friend, turncoat] = [1, 2].map(() => addTarget(scene, { team: 'player', x: 40 }));
  const { attacks, hits } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  turncoat.get(HurtboxComponent).team = 'enemy';
  frames();
  attacks.team = 'enemy';
  frames();
  expect(idsOf(hits)).toEqual(idsOf([turncoat, friend]));
});

test('knockback goes the same way in the world under a rotated parent', async () => {
  const { scene, frames } = await startGame();
  const [free, rider] = [addTarget(scene), addTarget(scene)];
  scene.add(new ex.Actor({ rotation: 1 }).addChild(rider));
  frames();
  for (const actor of [free, rider]) actor.get(HealthComponent).push(300, 100);
  frames(60);
  expect(free.pos.x).toBeGreaterThan(10);
  expect([rider.globalPos.x, rider.globalPos.y]).toEqual([
    expect.closeTo(free.pos.x, 3),
    expect.closeTo(free.pos.y, 3),
  ]);
});

test('a clone keeps the aim of an open attack', async () => {
  const { scene, frames } = await startGame();
  const [left, right] = [addTarget(scene, { x: -40 }), addTarget(scene, { x: 40 })];
  const { actor, attacks } = addAttacker(new ex.Scene(), { slash: SLASH });
  attacks.open('slash', { aim: Math.PI });
  scene.add(actor.clone());
  frames();
  expect([hpOf(left), hpOf(right)]).toEqual([988, 1000]);
});

test('boxes follow the flip of a graphics component that is added later', async () => {
  const { scene, frames } = await startGame();
  const { actor, hits } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  const left = addTarget(scene, { x: -40 });
  frames();
  actor.addComponent(Object.assign(new ex.GraphicsComponent(), { flipHorizontal: true }), true);
  frames();
  expect(idsOf(hits)).toEqual([left.id]);
});

test('a clone fights for itself', async () => {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 40, health: { id: 'only' } });
  const { actor: knight } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  const twin = ghoul.clone();
  scene.add(twin);
  scene.add(knight.clone());
  frames();
  expect([hpOf(ghoul), hpOf(twin)]).toEqual([1000 - 24, 1000 - 36]);
  expect(twin.get(HealthComponent).actorId).not.toBe('only');
});

test('subclasses of the components work, also when added to an actor that is already in the scene', async () => {
  class BossHealth extends HealthComponent {}
  class BossHurtbox extends HurtboxComponent {}
  const { scene, frames } = await startGame();
  const boss = new ex.Actor({ x: 40, radius: 8 });
  scene.add(boss);
  addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  boss.addComponent(new BossHurtbox({ team: 'enemy' })).addComponent(new BossHealth({ maxHp: 50 }));
  frames();
  expect(hpOf(boss)).toBe(38);
  boss.kill();
  frames();
  expect(combatOf(scene).world.stats.hurtboxes).toBe(0);
});

test("Excalibur's own physics goes on as without the components", async () => {
  const fall = async (isArmed) => {
    const { scene, frames } = await startGame({ physics: { gravity: ex.vec(0, 800) } });
    scene.add(new ex.Actor({ y: 100, width: 400, height: 20, collisionType: ex.CollisionType.Fixed }));
    const options = { width: 20, height: 20, vel: ex.vec(30, 0), collisionType: ex.CollisionType.Active };
    const actor = isArmed ? addTarget(scene, options) : new ex.Actor(options);
    scene.add(actor);
    frames(60);
    return [actor.pos.x, actor.pos.y];
  };
  expect(await fall(true)).toEqual(await fall(false));
});

test("an attack hits a body that the game put in the scene's world itself", async () => {
  const { engine, scene, frames } = await startGame();
  const actor = new Health({ id: 'post', maxHp: 30, resolver: servicesOf(engine).run.resolver });
  combatOf(scene).world.addBody({ team: 'enemy', x: 40, y: 0, actor }).addHurtbox({ shape: DART.shape });
  const inflicts = [{ status: { id: 'burn', durationTicks: 9 } }];
  const { hits } = addAttacker(scene, { slash: { ...SLASH, inflicts, knockback: 9 } }, { open: ['slash'] });
  frames(2);
  expect([actor.currentHp, hits]).toEqual([18, [undefined]]);
});

test("a profiler gets one sample for each tick that steps something, with the game's listeners in it", async () => {
  const { scene, scabbard, frames } = await startGame();
  let now = 0;
  scabbard.profiler = new Profiler({ clock: () => now });
  combatOf(scene).on('pretick', () => (now += 2));
  combatOf(scene).on('posttick', () => (now += 3));
  frames(2);
  addTarget(scene);
  frames(4);
  const { ticks, steps, counts } = scabbard.profiler.report();
  expect([ticks, steps.decide.mean, steps.publish.mean, counts.bodies.mean]).toEqual([4, 2, 3, 1]);
});

test('critical hits follow the seed', async () => {
  const crits = async (seed) => {
    const { scene, frames } = await startGame({ plugin: { seed } });
    addTarget(scene);
    const { attacks } = addAttacker(scene, { touch: { ...DART, critRate: 0.5, repeatTicks: 1 } }, { open: ['touch'] });
    const damages = [];
    attacks.on('hit', ({ result }) => damages.push(result.finalDamage));
    frames(24);
    return damages;
  };
  const first = await crits(1);
  expect(new Set(first)).toEqual(new Set([1, 1.5]));
  expect(await crits(1)).toEqual(first);
  expect(await crits(2)).not.toEqual(first);
});

test('contact damage lands between solid actors, which Excalibur leaves only just apart', async () => {
  const { scene, frames } = await startGame();
  const colliders = [
    () => new ex.CircleCollider({ radius: 9.3 }),
    () => ex.Colliders.Box(17.3, 21),
    () => ex.Colliders.Polygon([ex.vec(-9, -7), ex.vec(11, 0), ex.vec(-9, 8)]),
  ];
  const chasers = colliders.flatMap((own, column) =>
    colliders.map((other, row) => {
      const solid = (collider) => ({ collider: collider(), width: undefined, height: undefined });
      const pos = ex.vec(700.13 * (column + 1), 333.7 * row);
      addTarget(scene, { ...solid(other), pos, collisionType: ex.CollisionType.Fixed });
      const options = { ...solid(own), pos: pos.add(ex.vec(-24, 0)), collisionType: ex.CollisionType.Active };
      const chaser = addAttacker(scene, { touch: { baseDamage: 1, repeatTicks: 5 } }, { ...options, open: ['touch'] });
      chaser.actor.on('preupdate', () => (chaser.actor.vel = ex.vec(60, 0)));
      return chaser;
    }),
  );
  frames(8);
  for (const { hits } of chasers) hits.length = 0;
  frames(10);
  expect(chasers.map(({ hits }) => hits.length)).toEqual(Array(9).fill(2));
});

test.each([20, 60])('at %i frames a second a lunge hits the same part of its path after a wind-up', async (fps) => {
  const { scene, frames } = await startGame();
  const [, middle] = [50, 150, 250].map((x) => addTarget(scene, { x }));
  const { attacks, hits } = addAttacker(scene, { tip: { ...DART, windupTicks: 1 } }, { vel: ex.vec(6000, 0) });
  attacks.start('tip');
  expect(attacks.isOpen('tip')).toBe(false);
  frames(fps / 20, 1000 / fps);
  expect(idsOf(hits)).toEqual([middle.id]);
});
