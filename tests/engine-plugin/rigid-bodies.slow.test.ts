// @vitest-environment happy-dom
import * as ex from 'excalibur';
import {
  AttackComponent,
  combatOf,
  HealthComponent,
  RigidBodyComponent,
  teleport,
  WallComponent,
} from 'excalibur-scabbard';
import { describe, expect, test, vi } from 'vitest';
import { addCrate, bodyOf, GRAVITY, startOnFloor } from './rigid-support.js';
import { addAttacker, addTarget, hpOf, startGame } from './support.js';

const near = (value) => expect.closeTo(value, 0);
const placeOf = ({ pos }) => [pos.x, pos.y];
const ball = (radius) => ({ kind: 'circle', radius });

describe('motion', () => {
  test.each([20, 60, 144])("a body falls by Excalibur's gravity alone, at %i frames a second", async (fps) => {
    const { scene, frames } = await startOnFloor();
    const crate = addCrate(scene, { y: -1000, collisionType: ex.CollisionType.Active });
    frames(fps, 1000.01 / fps);
    expect(crate.vel.y).toEqual(near(GRAVITY));
    expect(crate.pos.y).toBeCloseTo(-1000 + GRAVITY / 2, -1);
    expect(crate.pos.y).toBe(bodyOf(crate).translation().y);
  });

  test('a change of gravity wakes a body that sleeps, and useGravity exempts one', async () => {
    const { scene, frames } = await startOnFloor();
    const [crate, balloon] = [addCrate(scene, { y: 90 }), addCrate(scene, { x: 50 })];
    balloon.body.useGravity = false;
    frames(200);
    expect(bodyOf(crate).isSleeping()).toBe(true);
    scene.physics.config.gravity = ex.vec(0, -GRAVITY);
    frames(30);
    expect(crate.pos.y).toBeLessThan(30);
    expect(placeOf(balloon)).toEqual([50, 0]);
  });

  test('the game can set pos, rotation, vel, angularVelocity and acc', async () => {
    const { scene, frames } = await startGame();
    const crate = addCrate(scene);
    frames(200);
    Object.assign(crate, { pos: ex.vec(100, 0), rotation: 1, vel: ex.vec(60, 0), angularVelocity: 1 });
    crate.acc = ex.vec(0, 40);
    frames(60);
    expect([crate.pos.x, crate.vel.x, crate.vel.y]).toEqual([160, 60, 40].map(near));
    expect(crate.rotation).toBeCloseTo(2, 2);
  });

  test("what is done to Rapier's body shows on the actor", async () => {
    const { scene, frames } = await startGame();
    const crate = addCrate(scene, { rigid: { density: 2 } });
    expect([bodyOf(crate).mass(), bodyOf(crate).userData === crate]).toEqual([near(800), true]);
    bodyOf(crate).applyImpulse({ x: 800 * 30, y: 0 }, true);
    frames(60);
    expect([crate.pos.x, crate.vel.x]).toEqual([30, 30].map(near));
  });

  test('friction stops a body, and restitution bounces it', async () => {
    const { scene, frames } = await startOnFloor();
    const slide = (x, friction) => addCrate(scene, { x, y: 90, vel: ex.vec(100, 0), rigid: { friction } });
    const [ice, wood] = [slide(0, 0), slide(-300, 0.5)];
    const rubber = addCrate(scene, { x: -600, y: 0, radius: 10, rigid: { restitution: 1 } });
    frames(64);
    expect([ice.vel.x, wood.vel.x]).toEqual([100, 0].map(near));
    expect(wood.pos.x + 300).toEqual(near(100 ** 2 / (2 * 0.5 * GRAVITY)));
    expect(rubber.pos.y).toBeLessThan(10);
  });

  test.each([
    ['a circle', { radius: 7 }, 93],
    ['a scaled box', { scale: ex.vec(2, 3) }, 70],
    ['a box that hangs from its anchor', { anchor: ex.vec(0.5, 0) }, 80],
    ['a capsule', { collider: ex.Colliders.Capsule(40, 10) }, 95],
    ['a triangle', { collider: ex.Colliders.Polygon([ex.vec(0, -9), ex.vec(9, 4), ex.vec(-9, 4)]) }, 96],
    ['a mirrored box', { scale: ex.vec(-1, 1) }, 90],
    ['a box that is upside down', { scale: ex.vec(1, -1) }, 90],
  ])('%s rests on the floor by its own outline', async (_, options, y) => {
    const { scene, frames } = await startOnFloor();
    const crate = addCrate(scene, { y: 60, ...options });
    frames(60);
    expect([...placeOf(crate), Math.sin(crate.rotation) * 10, Math.cos(crate.rotation)]).toEqual(
      [0, y, 0, 1].map(near),
    );
  });

  test('a new scale gives it a new shape', async () => {
    const { scene, frames } = await startOnFloor();
    const crate = addCrate(scene, { y: 90 });
    frames(200);
    crate.scale = ex.vec(0.5, 0.5);
    frames(30);
    expect([crate.pos.y, bodyOf(crate).mass()]).toEqual([95, 100].map(near));
  });

  test('a child of a turned parent falls straight down in the world', async () => {
    const { scene, frames } = await startOnFloor();
    const parent = new ex.Actor({ x: 30, rotation: Math.PI / 2 });
    const child = new ex.Actor({ width: 20, height: 20 }).addComponent(new RigidBodyComponent());
    scene.add(parent.addChild(child));
    frames(60);
    expect([child.globalPos.x, child.globalPos.y]).toEqual([30, 90].map(near));
  });

  test('a pause and hit-stop hold it still', async () => {
    const { scene, frames } = await startGame();
    const crate = addCrate(scene, { vel: ex.vec(60, 0) });
    frames(10);
    scene.pause();
    frames(10);
    scene.resume();
    combatOf(scene).freeze(4);
    frames(4);
    expect(crate.pos.x).toEqual(near(10));
    frames(10);
    expect(crate.pos.x).toEqual(near(20));
  });

  test.each([{}, { fixedUpdateFps: 60 }])(
    'at 144 frames a second it is drawn in even steps, and so is its child, with %o',
    async (options) => {
      const { engine, scene, frames } = await startGame(options);
      const crate = addCrate(scene, { vel: ex.vec(144, 0), color: ex.Color.Red });
      const label = new ex.Actor({ width: 4, height: 4, color: ex.Color.Red });
      crate.addChild(label);
      frames(10, 1000 / 144);
      const translate = vi.spyOn(engine.graphicsContext, 'translate');
      const paths = [crate, label].map(({ graphics }) => {
        const path = [];
        graphics.onPreTransformDraw = () => translate.mockClear();
        graphics.onPreDraw = () => path.push(translate.mock.calls.reduce((sum, [x]) => sum + x, 0));
        return path;
      });
      frames(20, 1000 / 144);
      for (const path of paths) {
        expect(path.slice(1).map((x, i) => x - path[i])).toEqual(Array(19).fill(expect.closeTo(1, 1)));
      }
      expect(crate.pos.x).toBe(bodyOf(crate).translation().x);
    },
  );

  test('with fixedUpdateFps, a camera that follows it keeps pace between ticks', async () => {
    const { scene, frames } = await startGame({ fixedUpdateFps: 60 });
    const crate = addCrate(scene, { vel: ex.vec(144, 0) });
    scene.camera.strategy.lockToActor(crate);
    frames(10, 1000 / 144);
    const gaps = [];
    scene.on('postdraw', () => gaps.push(crate.pos.x - scene.camera.drawPos.x));
    frames(20, 1000 / 144);
    expect(gaps).toEqual(Array(20).fill(expect.closeTo(0, 1)));
  });

  test('a joint holds a pendulum at its length', async () => {
    const { scene, frames } = await startOnFloor();
    const [hook, bob] = [addCrate(scene, { rigid: { type: 'fixed' } }), addCrate(scene, { x: 50, radius: 5 })];
    const { rapier, rigidWorld } = combatOf(scene);
    const joint = rapier.JointData.revolute(ex.vec(0, 0), ex.vec(-50, 0));
    rigidWorld.createImpulseJoint(joint, bodyOf(hook), bodyOf(bob), true);
    frames(45);
    expect([...placeOf(hook), bob.pos.magnitude]).toEqual([0, 0, 50].map(near));
    expect(bob.pos.x).toBeLessThan(-20);
  });
});

describe('what it meets', () => {
  test('a fast, small body does not pass through a thin wall', async () => {
    const { scene, frames } = await startGame();
    scene.add(new ex.Actor({ x: 215, width: 2, height: 200 }).addComponent(new WallComponent()));
    const pebble = addCrate(scene, { radius: 2, vel: ex.vec(3000, 0) });
    frames(20);
    expect(pebble.pos.x).toEqual(near(212));
  });

  test.each([
    [
      'an actor',
      (scene) => {
        const shelf = new ex.Actor({ x: 16, y: 16, width: 32, height: 32 });
        scene.add(shelf.addComponent(new WallComponent()));
        return () => shelf.kill();
      },
    ],
    [
      'a TileMap',
      (scene) => {
        const map = new ex.TileMap({ rows: 1, columns: 1, tileWidth: 32, tileHeight: 32 });
        map.tiles[0].isSolid = true;
        scene.add(map.addComponent(new WallComponent()));
        return () => (map.tiles[0].isSolid = false);
      },
    ],
    [
      'a grid',
      (scene) => {
        const size = { rows: 1, columns: 1, tileWidth: 32, tileHeight: 32 };
        const grid = combatOf(scene).world.addWallGrid({ ...size, isSolid: () => true });
        return () => grid.setSolid(0, 0, false);
      },
    ],
  ])('a body sleeps on the wall of %s, and falls when that goes', async (_, build) => {
    const { scene, frames } = await startOnFloor();
    const pullDown = build(scene);
    const crate = addCrate(scene, { x: 16, y: -12 });
    frames(200);
    expect([crate.pos.y, bodyOf(crate).isSleeping()]).toEqual([near(-10), true]);
    pullDown();
    frames(60);
    expect(crate.pos.y).toEqual(near(90));
  });

  test('a body that is a wall too stops shots where it lies, and does not meet itself', async () => {
    const { scene, frames } = await startOnFloor();
    const crate = addCrate(scene, { x: 50 }).addComponent(new WallComponent());
    const target = addTarget(scene, { x: 100, y: 90 });
    const arrow = { shape: ball(2), baseDamage: 1, projectile: { speed: 600, lifeTicks: 20 } };
    const { attacks } = addAttacker(scene, { arrow }, { y: 90 });
    frames(60);
    attacks.start('arrow');
    frames(20);
    expect([...placeOf(crate), hpOf(target)]).toEqual([near(50), near(90), 1000]);
  });

  test.each([
    ['enemy_body', 'enemy_body', true],
    ['enemy_body', 'player_body', true],
    ['enemy_body', 'world', true],
    ['player_body', 'world', true],
    ['player_body', 'player_body', false],
    ['world', 'world', false],
  ])('a body on %s and one on %s meet: %s', async (layer, other, meet) => {
    const { scene, frames } = await startGame();
    const mover = addCrate(scene, { vel: ex.vec(100, 0), rigid: { layer } });
    addCrate(scene, { x: 50, rigid: { type: 'fixed', layer: other } });
    frames(60);
    expect(mover.pos.x).toEqual(near(meet ? 30 : 100));
  });

  test.each([20, 144])('an actor pushes bodies only if it has a kinematic one, at %i frames a second', async (fps) => {
    const { scene, frames } = await startGame();
    const moving = { vel: ex.vec(100, 0), collisionType: ex.CollisionType.Active };
    const pusher = addCrate(scene, { ...moving, rigid: { type: 'kinematic' } });
    scene.add(new ex.Actor({ ...moving, y: 100, width: 20, height: 20 }));
    const [pushed, passed] = [0, 100].map((y) => addCrate(scene, { x: 50, y }));
    frames(fps, 1000 / fps);
    expect([pusher.pos.x, passed.pos.x]).toEqual([near(100), 50]);
    expect(pushed.pos.x).toBeGreaterThan(117);
    expect(pushed.vel.x).toBeLessThan(130);
  });

  test("made Fixed again, it carries Excalibur's actors and is still Rapier's to move", async () => {
    const { scene, frames } = await startOnFloor();
    const crate = addCrate(scene, { y: 60 });
    crate.body.collisionType = ex.CollisionType.Fixed;
    const rider = new ex.Actor({ width: 10, height: 10, collisionType: ex.CollisionType.Active });
    scene.add(rider);
    frames(60);
    expect([crate.pos.y, rider.pos.y]).toEqual([90, 75].map(near));
  });

  test('a kinematic body that is teleported flings nothing', async () => {
    const { scene, frames } = await startOnFloor();
    const lift = addCrate(scene, { rigid: { type: 'kinematic' } });
    const rider = addCrate(scene, { y: -20 });
    frames(5);
    teleport(lift, ex.vec(300, 0));
    frames(60);
    expect([bodyOf(lift).translation().x, ...placeOf(rider)]).toEqual([300, 0, 90].map(near));
  });

  test('a solid unit pushes a body and is not held back, until it is removed', async () => {
    const { scene, frames } = await startGame();
    const combat = combatOf(scene);
    combat.define('ox', { team: 'enemy', maxHp: 5, radius: 10 });
    const ox = combat.spawn('ox', { x: 0, y: 0 });
    const crate = addCrate(scene, { x: 40, rigid: { density: 100 } });
    ox.setVelocity(60, 0);
    frames(60);
    expect(ox.x).toEqual(near(60));
    expect(crate.pos.x).toBeGreaterThan(78);
    ox.remove();
    crate.vel = ex.vec(-200, 0);
    frames(60);
    expect(crate.pos.x).toBeLessThan(-100);
  });
});

describe('hits', () => {
  const health = { maxHp: 100 };

  test.each([
    [{}, {}, 300],
    [{ density: 3 }, {}, 100],
    [{}, { mass: 2 }, 150],
    [{ type: 'fixed' }, {}, 0],
  ])('knockback of 300 on a body with %o and health with %o gives it a speed of %i', async (rigid, traits, speed) => {
    const { scene, frames } = await startGame();
    const crate = addCrate(scene, { x: 30, rigid, health: { ...health, ...traits } });
    addAttacker(scene, { poke: { shape: ball(25), baseDamage: 1, knockback: 300 } }, { open: ['poke'] });
    frames(61);
    expect([hpOf(crate), crate.vel.x, crate.pos.x, crate.rotation]).toEqual([99, speed, 30 + speed, 0].map(near));
  });

  test.each([
    [-25, 1],
    [25, -1],
  ])('a hit %i px below the centre of a post spins it', async (y, sign) => {
    const { scene, frames } = await startGame();
    const post = addCrate(scene, { x: 30, width: 10, height: 60, health });
    const poke = { shape: ball(3), offset: ex.vec(24, y), baseDamage: 1, knockback: 100 };
    addAttacker(scene, { poke }, { open: ['poke'] });
    frames(2);
    // The impulse times its lever, over the inertia of a rectangle.
    expect(post.angularVelocity).toEqual(near((sign * 100 * 25) / ((10 ** 2 + 60 ** 2) / 12)));
  });

  test('an explosion throws bodies away from its centre, and the impulses of one tick add up', async () => {
    const { scene, frames } = await startGame();
    const crates = [-40, 40, 120].map((x) => addCrate(scene, { x, health }));
    const blast = { shape: ball(50), baseDamage: 1, knockback: 200 };
    for (const x of [0, 80]) addAttacker(scene, { blast }, { x, open: ['blast'] });
    frames(2);
    expect(crates.map(({ vel }) => vel.x)).toEqual([-200, 0, 200].map(near));
  });

  test('health.push is an impulse, and an impossible point is refused', async () => {
    const { scene, frames } = await startGame();
    const crate = addCrate(scene, { vel: ex.vec(10, 0), health });
    crate.get(HealthComponent).push(50, 0);
    expect(() => crate.get(HealthComponent).push(1, 0, ex.vec(NaN, 0))).toThrow(/A push's x/);
    frames(2);
    expect([crate.vel.x, crate.angularVelocity]).toEqual([near(60), 0]);
  });

  const arm = (actor, smash = {}) => {
    const attacks = { smash: { baseDamage: 5, minSpeed: 200, ...smash } };
    const component = new AttackComponent({ team: 'player', attacks, open: ['smash'] });
    actor.addComponent(component);
    return component;
  };

  test.each(
    [20, 60, 144].flatMap((fps) => [
      [199, fps, 0],
      [200, fps, 5],
    ]),
  )('with a minSpeed of 200, a body at %i px/s and %i frames a second deals %i', async (speed, fps, damage) => {
    const { scene, frames } = await startGame();
    arm(addCrate(scene, { vel: ex.vec(speed, 0) }));
    const target = addTarget(scene, { x: 61 });
    frames(fps / 2, 1000 / fps);
    expect(hpOf(target)).toBe(1000 - damage);
  });

  test('a fast body hurts the solid target that stops it, wherever in a tick they meet', async () => {
    const { scene, frames } = await startGame();
    const targets = Array.from({ length: 10 }, (_, i) => {
      arm(addCrate(scene, { y: 100 * i, vel: ex.vec(300, 0) }));
      return addCrate(scene, { x: 50 + i / 2, y: 100 * i, rigid: { type: 'fixed' }, health });
    });
    frames(30);
    expect(targets.map(hpOf)).toEqual(Array(10).fill(95));
  });

  test('a resting body hurts nobody, says why, and has not used up its hit', async () => {
    const { scene, frames } = await startGame();
    const crate = addCrate(scene);
    const attacks = arm(crate);
    const target = addTarget(scene, { x: 15, vel: ex.vec(-1, 0) });
    frames(10);
    expect([hpOf(target), attacks.explainMiss('smash', target).message]).toEqual([
      1000,
      expect.stringContaining('too slow: it hits only at 200 px/s'),
    ]);
    crate.vel = ex.vec(250, 0);
    frames();
    expect(hpOf(target)).toBe(995);
  });

  test('the speed that counts is that of the part that touches', async () => {
    const { scene, frames } = await startGame();
    arm(addCrate(scene, { width: 200, height: 4, angularVelocity: 4 }));
    const [inner, outer] = [30, 90].map((y) => addTarget(scene, { y, width: 4, height: 4 }));
    frames(30);
    expect([inner, outer].map(hpOf)).toEqual([1000, 995]);
  });
});
