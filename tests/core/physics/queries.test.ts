import { Layer } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { actorNamed, addAttack, addTarget, addTiles, box, circle, newWorld, polygon } from './support/worlds.js';

const idsIn = (world, team = 'enemy') =>
  world.overlap({ x: 0, y: 0, shape: circle(20), team }).map(({ actorId }) => actorId);

test('an area lists the actors of one team once each, by id', async () => {
  const world = await newWorld();
  addTarget(world, 'b', 0, 0).addHurtbox({ shape: box(4, 4) });
  addTarget(world, 'a', 29, 0);
  addTarget(world, 'outside', 22, 22);
  addTarget(world, 'friend', 0, 0, circle(5), { team: 'player' });
  expect([idsIn(world), idsIn(world, 'player')]).toEqual([['a', 'b'], ['friend']]);
});

test('an area is right at any moment, with or without a step', async () => {
  const world = await newWorld();
  const first = addTarget(world, 'a', 0, 0);
  const second = addTarget(world, 'b', 500, 0);
  const changes = [
    () => second.setPosition(0, 0),
    () => first.remove(),
    () => second.moveTo(500, 0),
    () => world.step(),
    () => second.addHurtbox({ shape: circle(1), offset: { x: 500, y: 0 } }),
    () => second.setMirrored(true),
  ];
  expect(idsIn(world)).toEqual(['a']);
  const answers = changes.map((change) => {
    change();
    return idsIn(world).join();
  });
  expect(answers).toEqual(['a,b', 'b', 'b', '', '', 'b']);
});

test('a ray stops at the first wall or hurtbox that it is asked to see', async () => {
  const world = await newWorld();
  addTiles(world, ['...#']);
  const near = addTarget(world, 'near', 50, 16);
  addTarget(world, 'far', 200, 16);
  const ray = { from: { x: 0, y: 16 }, to: { x: 300, y: 16 } };
  expect(world.raycast(ray)).toMatchObject({ x: 96, y: 16, distance: 96, normal: { x: -1, y: 0 }, actor: undefined });
  expect(world.raycast({ ...ray, team: 'enemy' })).toMatchObject({ x: expect.closeTo(40), actor: near.actor });
  expect(world.raycast({ ...ray, team: 'enemy', ignore: near.actor }).x).toBe(96);
  expect(world.raycast({ ...ray, team: 'enemy', ignore: near.actor, walls: false }).actor.actorId).toBe('far');
  expect(world.raycast({ ...ray, team: 'player', walls: false })).toBeUndefined();
});

test('a ray slips neither along a seam nor between the corners of two tiles, and meets a slope', async () => {
  const world = await newWorld();
  addTiles(world, ['.#', '##', '.#', '#.']);
  world.addWall({ x: 500, y: 0, shape: polygon([0, 0], [100, 100], [0, 100]) });
  expect(world.raycast({ from: { x: 32, y: -50 }, to: { x: 32, y: 500 } }).y).toBeCloseTo(0);
  expect(world.raycast({ from: { x: 16, y: 80 }, to: { x: 48, y: 112 } })).toMatchObject({ x: 32 });
  expect(world.raycast({ from: { x: 550, y: 0 }, to: { x: 550, y: 99 } })).toMatchObject({
    y: expect.closeTo(50, 1),
    normal: { x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(-Math.SQRT1_2) },
  });
});

test('explainMiss names each reason', async () => {
  const world = await newWorld();
  world.addWall({ x: -20, y: 0, shape: box(2, 200) });
  const knight = addTarget(world, 'knight', 0, 0, circle(5), { team: 'player' });
  const sword = knight.addHitbox({ shape: circle(40), stopsAtWalls: true });
  const [near, far, hidden] = [30, 75, -40].map((x) => addTarget(world, `at ${x}`, x, 0).actor);
  const reasonFor = (actor) => world.explainMiss(sword, actor).reason;
  expect(reasonFor(near)).toBe('closed');
  sword.setActive(true);
  expect(reasonFor(near)).toBe('touching');
  world.step();
  const friend = addTarget(world, 'friend', 0, 0, circle(5), { team: 'player' }).actor;
  const reasons = [near, hidden, friend, knight.actor, actorNamed('stranger')].map(reasonFor);
  expect(reasons).toEqual(['already_struck', 'behind_wall', 'same_team', 'own_actor', 'no_hurtbox']);
  expect(world.explainMiss(sword, far)).toEqual({ reason: 'apart', distance: 25 });
});

test('outlines give every shape its layer, its place in the world and whether it is open', async () => {
  const world = await newWorld();
  addTiles(world, ['.##']);
  addTarget(world, 'gone', 0, 0).remove();
  addTarget(world, 'a', 5, 6, circle(10), { shape: circle(8) });
  const sword = addAttack(world, 100, 0, { shape: box(4, 2), offset: { x: 10, y: 0 }, rotation: 1 });
  sword.body.setMirrored(true);
  sword.setActive(false);
  expect(world.outlines()).toMatchObject([
    { layer: Layer.world, shape: box(64, 32), x: 64, y: 16 },
    { layer: Layer.enemy_body, shape: circle(8), x: 5, y: 6 },
    { layer: Layer.enemy_hurtbox, shape: circle(10), isActive: true },
    { layer: Layer.player_hitbox, x: 90, y: 0, rotation: -1, isActive: false, body: sword.body },
  ]);
});
