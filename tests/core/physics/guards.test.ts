import { CombatWorld } from 'excalibur-scabbard/core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { shapeSchema } from '../../../core/physics/shape-schema.js';
import { between, runs } from './support/brute-force.js';
import { addAttack, addTarget, addTiles, box, capsule, circle, newWorld, polygon, struckIn } from './support/worlds.js';

const failure = (code, text = '') =>
  expect.objectContaining({ name: 'ScabbardError', code, message: expect.stringContaining(text) });

const BAD_POLYGONS = {
  concave: polygon([0, 0], [10, 0], [2, 2], [0, 10]),
  crossed: polygon([0, 0], [10, 10], [10, 0], [0, 10]),
  star: polygon(...[0, 2, 4, 6, 8].map((i) => [9 * Math.cos(i * 0.4 * Math.PI), 9 * Math.sin(i * 0.4 * Math.PI)])),
  flat: polygon([0, 0], [5, 5], [10, 10]),
  sliver: polygon([0, 0], [1000, 0], [500, 1]),
  point: polygon([0, 0], [0, 0], [0, 0]),
  short: polygon([0, 0], [1, 1]),
};

test('a bad argument is refused by name, changes nothing, and the world goes on', async () => {
  const world = await newWorld();
  const body = addTarget(world, 'a', 0, 0);
  const sword = addAttack(world, 0, 0);
  const grid = addTiles(world, ['..']);
  const before = [world.stats, world.outlines()];
  const place = { team: 'enemy', x: 0, y: 0 };
  const tiles = { columns: 1, rows: 1, tileWidth: 1, tileHeight: 1, isSolid: () => true };
  const numberCalls = {
    "A body's y": (n) => world.addBody({ ...place, y: n }),
    "setPosition's y": (n) => body.setPosition(500, n),
    "moveTo's x": (n) => body.moveTo(n, 500),
    "A body's vy": (n) => body.setVelocity(500, n),
    "setRotation's angle": (n) => body.setRotation(n),
    "rotateTo's angle": (n) => body.rotateTo(n),
    'offset.x': (n) => body.addHitbox({ shape: circle(1), offset: { x: n, y: 0 } }),
    "A wall's x": (n) => world.addWall({ x: n, y: 0, shape: circle(1) }),
    tileWidth: (n) => world.addWallGrid({ ...tiles, tileWidth: n }),
    "A tile's column": (n) => grid.setSolid(n, 0, true),
    "A ray's to.x": (n) => world.raycast({ from: place, to: { x: n, y: 0 } }),
    "An area's x": (n) => world.overlap({ ...place, x: n, shape: circle(1) }),
  };
  for (const [name, call] of Object.entries(numberCalls)) {
    for (const bad of [NaN, Infinity, -1e10, '1', null, undefined])
      expect(() => call(bad)).toThrow(failure('INVALID_ARGUMENT', name));
  }
  const shapeCalls = [
    (shape) => world.addBody({ ...place, shape }),
    (shape) => world.addWall({ ...place, shape }),
    (shape) => world.overlap({ ...place, shape }),
    (shape) => body.addHurtbox({ shape }),
    (shape) => sword.setBoxes([{ shape: circle(1) }, { shape }]),
  ];
  const badShapes = [
    circle(0),
    circle(NaN),
    circle(1e7),
    box(1, -1),
    capsule(1, -1),
    { kind: 'blob' },
    { kind: 'polygon' },
    null,
  ];
  for (const call of shapeCalls) {
    for (const shape of [...badShapes, ...Object.values(BAD_POLYGONS)])
      expect(() => call(shape)).toThrow(failure('INVALID_ARGUMENT'));
  }
  expect(() => world.addBody({ ...place, team: 'red' })).toThrow(failure('INVALID_ARGUMENT', '"player" or "enemy"'));
  expect(() => world.addBody({ ...place, mass: 0 })).toThrow(failure('INVALID_ARGUMENT', 'mass'));
  expect(() => sword.body.addHurtbox({ shape: circle(1) })).toThrow(failure('INVALID_ARGUMENT', 'actor'));
  expect(() => world.addWallGrid({ ...tiles, columns: 1e5, rows: 1e5 })).toThrow(failure('LIMIT_EXCEEDED'));
  expect(struckIn(world)).toEqual(['a']);
  expect([world.stats, world.outlines()]).toEqual(before);
});

test('a removed body can be read but not used, and leaves its neighbours alone', async () => {
  const world = await newWorld();
  const [gone, kept] = [addTarget(world, 'gone', 1, 2), addTarget(world, 'kept', 3, 4)];
  const hitbox = gone.addHitbox({ shape: circle(1) });
  gone.remove();
  world.step();
  gone.remove();
  for (const call of [
    () => gone.moveTo(0, 0),
    () => gone.addHurtbox({ shape: circle(1) }),
    () => hitbox.setActive(true),
  ]) {
    expect(call).toThrow(failure('REMOVED', '"gone"'));
  }
  expect([gone.x, gone.y, kept.x, kept.y, world.stats.bodies]).toEqual([1, 2, 3, 4, 1]);
});

test('a disposed world says so, and another world goes on', async () => {
  const [world, other] = [await newWorld(), await newWorld()];
  const body = addTarget(world, 'a', 0, 0);
  world.dispose();
  for (const call of [
    () => world.step(),
    () => addTarget(world, 'b', 0, 0),
    () => body.setVelocity(1, 1),
    () => world.raycast({}),
  ]) {
    expect(call).toThrow(failure('DISPOSED'));
  }
  expect(Object.values(world.stats)).toEqual([0, 0, 0, 0, 0]);
  addTarget(other, 'a', 0, 0);
  addAttack(other, 0, 0);
  expect(struckIn(other)).toEqual(['a']);
});

test('a body past the limit is refused until one is removed', async () => {
  const world = await newWorld({ maxBodies: 2 });
  const [first] = [addTarget(world, 'a', 0, 0), addTarget(world, 'b', 0, 0)];
  expect(() => addTarget(world, 'c', 0, 0)).toThrow(failure('LIMIT_EXCEEDED', 'limit of 2 bodies'));
  first.remove();
  expect(addTarget(world, 'c', 7, 0).x).toBe(7);
});

test('neither velocity nor the crowd takes a body past the edge of the world', async () => {
  const world = await newWorld();
  const bodies = [0, 1].map((gap) => world.addBody({ team: 'enemy', x: 1e8 - gap, y: 0, shape: circle(8) }));
  bodies[0].setVelocity(1e8, 0);
  world.step();
  expect(bodies[0].x).toBe(1e8);
});

test('a world does not explain the hitbox of another, or take null for its options', async () => {
  const [world, other] = [await newWorld(), await newWorld()];
  const { actor } = addTarget(world, 'a', 0, 0);
  expect(() => world.explainMiss(addAttack(other, 0, 0), actor)).toThrow(failure('INVALID_ARGUMENT', 'this world'));
  await expect(CombatWorld.create(null)).rejects.toEqual(failure('INVALID_ARGUMENT', 'options'));
});

test('`new` says how a world is made', () => {
  expect(() => new CombatWorld()).toThrow(failure('NOT_READY', 'CombatWorld.create()'));
});

test('a Rapier that cannot start is reported with its cause', async () => {
  const broken = { World: class {}, init: () => Promise.reject(new Error('blocked by policy')) };
  await expect(CombatWorld.create({ rapier: broken })).rejects.toEqual(
    failure('PHYSICS_UNAVAILABLE', 'blocked by policy'),
  );
  await expect(CombatWorld.create({ rapier: {} })).rejects.toEqual(failure('PHYSICS_UNAVAILABLE', 'not Rapier'));
});

test('a build of Rapier whose queries find nothing is refused', async () => {
  const rapier = await import('@dimforge/rapier2d-compat');
  class World extends rapier.World {
    step() {}
  }
  await expect(CombatWorld.create({ rapier: { ...rapier, World } })).rejects.toEqual(
    failure('PHYSICS_UNAVAILABLE', '0.21'),
  );
});

test('a Rapier that failed to start is tried again', async () => {
  const real = await import('@dimforge/rapier2d-compat');
  const rapier = { ...real, init: vi.fn(real.init).mockRejectedValueOnce(new Error('offline')) };
  await expect(CombatWorld.create({ rapier })).rejects.toEqual(failure('PHYSICS_UNAVAILABLE', 'offline'));
  expect((await newWorld({ rapier })).stats.colliders).toBe(1);
});

test("a game's own Rapier is the one that is used", async () => {
  const rapier = await import('@dimforge/rapier2d-compat');
  const made = [];
  class World extends rapier.World {
    serial = made.push(this);
  }
  await newWorld({ rapier: { ...rapier, World } });
  expect(made).toHaveLength(1);
});

test('a shape is copied, so changing it later changes nothing', async () => {
  const world = await newWorld();
  const shape = { kind: 'box', width: 10, height: 10 };
  addTarget(world, 'a', 0, 0, shape);
  shape.width = NaN;
  addAttack(world, 0, 0);
  expect(struckIn(world)).toEqual(['a']);
});

test('the schema refuses bad polygons, and takes a closed one with a point along an edge', () => {
  for (const shape of Object.values(BAD_POLYGONS)) expect(shapeSchema.safeParse(shape).success).toBe(false);
  expect(shapeSchema.safeParse(polygon([0, 0], [5, 0], [10, 0], [10, 10], [0, 0])).success).toBe(true);
});

test('whatever polygon the schema accepts can be hit, mirrored or not', async () => {
  const world = await newWorld();
  const anyCorners = fc.array(fc.tuple(between(-1, 1), between(-1, 1)), { minLength: 3, maxLength: 5 });
  const anyScale = fc.constantFrom(0.05, 1, 100, 4000);
  fc.assert(
    fc.property(
      anyCorners,
      anyScale,
      anyScale,
      fc.constantFrom(0, 5000),
      fc.boolean(),
      (corners, w, h, shift, mirrored) => {
        const shape = polygon(...corners.map(([x, y]) => [x * w + shift, y * h]));
        fc.pre(shapeSchema.safeParse(shape).success);
        const body = addTarget(world, 'a', 0, 0, shape, { mirrored });
        const [{ x, y }] = shape.points;
        const found = world.overlap({ x: mirrored ? -x : x, y, shape: circle(w + h), team: 'enemy' });
        body.remove();
        expect(found).toHaveLength(1);
      },
    ),
    runs(300),
  );
});
