import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyShape, between, gapBetween, hullOf, orZero, runs } from './support/brute-force.js';
import { addAttack, box, circle, newWorld, polygon } from './support/worlds.js';

const anyPoint = (reach) => fc.record({ x: between(-reach, reach), y: between(-reach, reach) });
const anyWall = fc.record({
  shape: anyShape(2, 50),
  x: between(-90, 90),
  y: between(-90, 90),
  rotation: orZero(between(-4, 4)),
});
const hullOfWall = (wall) => hullOf({ shape: wall.shape }, wall);

test('a solid body of any shape ends every step outside walls of any shape, wherever it began', async () => {
  const world = await newWorld();
  fc.assert(
    fc.property(
      fc.array(anyWall, { minLength: 1, maxLength: 6 }),
      anyShape(2, 16),
      orZero(between(-4, 4)),
      fc.array(anyPoint(100), { minLength: 2, maxLength: 6 }),
      (specs, shape, rotation, [start, ...path]) => {
        const walls = specs.map((spec) => world.addWall(spec));
        const body = world.addBody({ team: 'enemy', shape, rotation, ...start });
        const gaps = path.flatMap(({ x, y }) => {
          body.moveTo(x, y);
          world.step();
          return specs.map((wall) => gapBetween(hullOf({ shape }, body), hullOfWall(wall)));
        });
        for (const thing of [body, ...walls]) thing.remove();
        expect(Math.min(...gaps)).toBeGreaterThan(-0.05);
      },
    ),
    runs(150),
  );
});

test('no shape at any speed or spin leaves a room with walls one pixel thick', async () => {
  const world = await newWorld();
  for (const side of [-100, 100]) {
    world.addWall({ x: side, y: 0, shape: box(1, 201) });
    world.addWall({ x: 0, y: side, shape: box(201, 1) });
  }
  const anyMove = fc.oneof(anyPoint(150), anyPoint(1e6));
  fc.assert(
    fc.property(
      anyShape(1, 20),
      orZero(between(-4, 4)),
      fc.array(fc.tuple(anyMove, orZero(between(-4, 4))), { maxLength: 4 }),
      (shape, rotation, path) => {
        const body = world.addBody({ team: 'enemy', shape, rotation, x: 0, y: 0 });
        for (const [{ x, y }, angle] of path) {
          body.rotateTo(angle);
          body.moveTo(x, y);
          world.step();
        }
        body.remove();
        expect(Math.max(...hullOf({ shape }, body).corners.flat().map(Math.abs))).toBeLessThan(99.55);
      },
    ),
    runs(25),
  );
});

test('a shot of any shape stops where it first touches a wall of any shape', async () => {
  const world = await newWorld();
  let blocked = 0;
  fc.assert(
    fc.property(anyWall, anyShape(1, 20), anyPoint(150), anyPoint(100), (spec, shape, from, to) => {
      const gapAt = (place) => gapBetween(hullOf({ shape }, place), hullOfWall(spec));
      fc.pre(gapAt(from) > 0.1);
      const wall = world.addWall(spec);
      const shot = addAttack(world, from.x, from.y, { shape, stopsAtWalls: true });
      const { body } = shot;
      body.moveTo(to.x, to.y);
      world.step();
      for (const thing of [body, wall]) thing.remove();
      const gaps = Array.from({ length: 17 }, (_, i) =>
        gapAt({ x: from.x + ((body.x - from.x) * i) / 16, y: from.y + ((body.y - from.y) * i) / 16 }),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(-0.05);
      if (shot.isBlocked) expect(gapAt(body)).toBeLessThan(0.05);
      else expect({ x: body.x, y: body.y }).toEqual(to);
      blocked += Number(shot.isBlocked);
    }),
    runs(250),
  );
  expect(blocked).toBeGreaterThan(25);
});

test('the closed form for circles and upright boxes agrees with Rapier', async () => {
  // The same rectangle given as a polygon goes to Rapier.
  const [closedForm, rapier] = [await newWorld(), await newWorld()];
  closedForm.addWall({ x: 0, y: 0, shape: box(60, 40) });
  rapier.addWall({ x: 0, y: 0, shape: polygon([-30, -20], [30, -20], [30, 20], [-30, 20]) });
  let stopped = 0;
  fc.assert(
    fc.property(between(1, 12), anyPoint(70), anyPoint(40), (radius, from, to) => {
      fc.pre(Math.abs(from.x) > 30.1 + radius || Math.abs(from.y) > 20.1 + radius);
      const [ours, theirs] = [closedForm, rapier].map((world) => {
        const bodies = [
          world.addBody({ team: 'player', shape: circle(radius), ...from }),
          addAttack(world, from.x, from.y, { shape: circle(radius), stopsAtWalls: true }).body,
        ];
        for (const body of bodies) body.moveTo(to.x, to.y);
        world.step();
        for (const body of bodies) body.remove();
        return bodies;
      });
      ours.forEach(({ x, y }, i) => expect(Math.hypot(x - theirs[i].x, y - theirs[i].y)).toBeLessThan(0.25));
      stopped += Number(ours[1].x !== to.x);
    }),
    runs(300),
  );
  expect(stopped).toBeGreaterThan(100);
});
