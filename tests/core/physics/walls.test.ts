import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Bounds } from '../../../core/physics/bounds.js';
import { Geometry } from '../../../core/physics/geometry.js';
import { Pose } from '../../../core/physics/pose.js';
import { WallIndex } from '../../../core/physics/wall-index.js';
import { addAttack, addTarget, addTiles, box, circle, newWorld, polygon, SHAPES, struckIn } from './support/worlds.js';

describe.each(SHAPES)('a solid $kind', (shape) => {
  test.each(['tiles', 'abutting walls'])('slides along %s at full speed, without catching on a seam', async (kind) => {
    const world = await newWorld();
    if (kind === 'tiles') addTiles(world, ['.'.repeat(12), '#'.repeat(12)]);
    else for (let x = 16; x < 384; x += 32) world.addWall({ x, y: 48, shape: box(32, 32) });
    const body = world.addBody({ team: 'player', x: 20, y: 20, shape });
    body.setVelocity(90, 400);
    struckIn(world, 200);
    expect(body.x).toBeCloseTo(320, 6);
    expect(body.y).toBeCloseTo(shape.kind === 'capsule' ? 26 : 24, 6);
  });

  test('put deep in a block of tiles comes out by the nearest side', async () => {
    const world = await newWorld();
    addTiles(world, Array(9).fill('#########'));
    const body = world.addBody({ team: 'player', x: 70, y: 144, shape });
    world.step();
    expect(body.x).toBeLessThanOrEqual(-7.99);
    expect(body.x).toBeGreaterThan(-30);
  });
});

describe('a solid body', () => {
  test('fits a corridor of exactly its width, and stops at the end', async () => {
    const world = await newWorld();
    addTiles(world, ['#####', '....#', '#####']);
    const body = world.addBody({ team: 'player', x: 0, y: 48, shape: circle(16) });
    body.setVelocity(200, 50);
    struckIn(world, 60);
    expect([body.x, body.y, body.vx]).toEqual([expect.closeTo(112), expect.closeTo(48), 200]);
  });

  test('is stopped by a tile that is set, and passes one that is cleared or removed', async () => {
    const world = await newWorld();
    const grid = addTiles(world, ['...#']);
    const wall = world.addWall({ x: 200, y: 16, shape: box(20, 99) });
    const body = world.addBody({ team: 'enemy', x: 0, y: 16, shape: circle(8) });
    const changes = [
      () => grid.setSolid(1, 0, true),
      () => grid.setSolid(1, 0, false),
      () => grid.remove(),
      () => wall.remove(),
    ];
    const reached = changes.map((change) => {
      change();
      body.moveTo(300, 16);
      world.step();
      return Math.round(body.x);
    });
    expect(reached).toEqual([24, 88, 182, 300]);
  });

  test('that passes through bodies is still stopped, while a body with no shape is not', async () => {
    const world = await newWorld();
    addTiles(world, ['.#']);
    const bodies = [circle(8), undefined].map((shape) => world.addBody({ team: 'player', x: 0, y: 16, shape }));
    for (const body of bodies) {
      body.passesThroughBodies = true;
      body.moveTo(100.1, 16);
    }
    world.step();
    expect(bodies.map(({ x }) => x)).toEqual([expect.closeTo(24), 100.1]);
  });

  test('turns only as far as a corridor has room, and freely in the open', async () => {
    const world = await newWorld();
    for (const y of [-6, 6]) world.addWall({ x: 0, y, shape: box(400, 2) });
    const [inside, outside] = [0, 12].map((y) => world.addBody({ team: 'player', x: 0, y, shape: box(40, 4) }));
    for (const body of [inside, outside]) body.rotateTo(Math.PI / 2);
    world.step();
    expect(Math.abs(inside.y)).toBeLessThan(1);
    expect(inside.rotation).toSatisfy((angle) => angle > 0.1 && angle < 0.16);
    expect(outside.rotation).toBe(Math.PI / 2);
    expect(outside.y).toBeGreaterThan(26.99);
  });

  test('that is large and slow does not push through a thin wall', async () => {
    const world = await newWorld();
    world.addWall({ x: 0, y: 0, shape: box(2, 400) });
    const other = world.addBody({ team: 'enemy', x: 9, y: 0, shape: circle(8) });
    world.addBody({ team: 'enemy', x: -41, y: 0, shape: circle(40) }).setVelocity(1200, 0);
    struckIn(world, 3);
    expect(other.x).toBe(9);
  });

  test('sent far through a wall does not push those on the other side', async () => {
    const world = await newWorld();
    addTiles(world, ['.#']);
    const bystander = world.addBody({ team: 'enemy', x: 100, y: 16, shape: circle(8) });
    world.addBody({ team: 'player', x: 0, y: 16, shape: circle(8) }).moveTo(99, 16);
    world.step();
    expect(bystander.x).toBe(100);
  });
});

describe('a hitbox that stops at walls', () => {
  test('hits up to the wall, and is left there until it turns back', async () => {
    const world = await newWorld();
    world.addWall({ x: 100, y: 0, shape: box(2, 200) });
    addTarget(world, 'before', 50, 0);
    addTarget(world, 'behind', 130, 0);
    const shot = addAttack(world, 0, 0, { stopsAtWalls: true });
    shot.body.setVelocity(60_000, 0);
    expect(struckIn(world, 2)).toEqual(['before']);
    expect([shot.isBlocked, shot.body.x]).toEqual([true, expect.closeTo(95)]);
    shot.body.setVelocity(-60, 0);
    world.step();
    expect([shot.isBlocked, shot.body.x]).toEqual([false, expect.closeTo(94)]);
  });

  test('flies along a wall that it touches, and is blocked at once inside one', async () => {
    const world = await newWorld();
    addTiles(world, ['......', '######']);
    const shots = [28, 48].map((y) => addAttack(world, 16, y, { stopsAtWalls: true }));
    for (const { body } of shots) body.moveTo(180, body.y);
    world.step();
    expect(shots.map(({ isBlocked, body }) => [isBlocked, body.x])).toEqual([
      [false, 180],
      [true, 16],
    ]);
  });

  test.each([box(8, 8), polygon([-4, 4], [4, 4], [0, -4])])('with corners skims tiles: a $kind', async (shape) => {
    const world = await newWorld();
    addTiles(world, ['#'.repeat(12)]);
    const { body } = addAttack(world, 10, -4, { shape, stopsAtWalls: true });
    body.setVelocity(420, 0);
    struckIn(world, 40);
    expect(body.x).toBeCloseTo(290);
  });

  test('is not blocked by a wall that another hitbox of its body kept it from', async () => {
    const world = await newWorld();
    world.addWall({ x: 100, y: 0, shape: box(10, 100) });
    const tail = addAttack(world, 0, 0, { stopsAtWalls: true });
    const head = tail.body.addHitbox({ shape: circle(4), offset: { x: 50, y: 0 }, stopsAtWalls: true });
    head.setActive(true);
    tail.body.moveTo(200, 0);
    world.step();
    expect([tail.isBlocked, head.isBlocked, tail.body.x]).toEqual([false, true, 41]);
  });

  test('leaves the body that it stopped open to a fast shot', async () => {
    const world = await newWorld();
    world.addWall({ x: 20, y: 0, shape: box(10, 100) });
    const missile = addTarget(world, 'missile', 10, 0, circle(5));
    missile.addHitbox({ shape: circle(5), stopsAtWalls: true }).setActive(true);
    missile.setVelocity(900, 0);
    addAttack(world, 10, -50).body.moveTo(10, 50);
    expect(struckIn(world)).toEqual(['missile']);
  });

  test('does not reach through a wall, as other hitboxes do', async () => {
    const world = await newWorld();
    world.addWall({ x: 30, y: 0, shape: box(4, 200) });
    addTarget(world, 'behind', 50, 0);
    addTarget(world, 'in front', -50, 0);
    const aura = addAttack(world, 0, 0, { shape: circle(60), stopsAtWalls: true });
    expect([struckIn(world), aura.isBlocked]).toEqual([['in front'], false]);
    addAttack(world, 0, 0, { shape: circle(60) });
    expect(struckIn(world)).toEqual(['behind', 'in front']);
  });

  test('hits a target whose hurtbox reaches into the wall behind it', async () => {
    const world = await newWorld();
    addTiles(world, ['....', '####']);
    addTarget(world, 'a', 80, 24);
    addAttack(world, 0, 27, { stopsAtWalls: true }).body.moveTo(120, 27);
    expect(struckIn(world)).toEqual(['a']);
  });

  test('does not hold back a solid body that carries it', async () => {
    const world = await newWorld();
    world.addWall({ x: 60, y: 0, shape: box(4, 200) });
    const knight = world.addBody({ team: 'player', x: 0, y: 0, shape: circle(8) });
    const lance = knight.addHitbox({ shape: box(50, 4), offset: { x: 25, y: 0 }, stopsAtWalls: true });
    lance.setActive(true);
    knight.moveTo(30, 0);
    world.step();
    expect([lance.isBlocked, knight.x]).toEqual([true, 30]);
  });
});

test('a search among 400 walls looks at few of them, even when one more lies very far away', () => {
  const wallAt = (x, y) => new Pose().set(new Geometry(box(16, 16)), x, y, 0);
  const walls = Array.from({ length: 400 }, (_, i) => wallAt(80 * (i % 20), 80 * Math.floor(i / 20)));
  const index = WallIndex.of([...walls, wallAt(9e7, 9e7)]);
  const touches = vi.spyOn(Bounds.prototype, 'touches');
  onTestFinished(() => touches.mockRestore());
  for (const wall of walls) {
    const found = [];
    index.find(new Bounds().around(wall.x + 10, wall.y - 10, 4, 4), found);
    expect(found.map((each) => walls.indexOf(each))).toEqual([walls.indexOf(wall)]);
  }
  expect(touches.mock.calls.length).toBeLessThan(10 * walls.length);
});
