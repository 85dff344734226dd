import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharedKernel } from '../../../core/physics/kernel/kernel.js';
import { between, gapBetween, hullOf, runs } from './support/brute-force.js';
import { addTiles, circle, newWorld, SHAPES, struckIn } from './support/worlds.js';

async function afterMeeting(first, second) {
  const world = await newWorld();
  const bodies = [first, second].map(({ passes = false, ...options }, i) => {
    const body = world.addBody({ team: 'enemy', x: 8 * i, y: 0, shape: circle(8), ...options });
    body.passesThroughBodies = passes;
    return body;
  });
  world.step();
  return bodies.map(({ x }) => x);
}

test.each([
  ['equals give way equally', {}, {}, [-4, 12]],
  ['the lighter gives way more', { mass: 3 }, {}, [-2, 14]],
  ['an infinite mass never gives way', { mass: Infinity }, {}, [0, 16]],
  ['two infinite masses stay', { mass: Infinity }, { mass: Infinity }, [0, 8]],
  ['a player and an enemy part', { team: 'player' }, {}, [-4, 12]],
  ['two players do not', { team: 'player' }, { team: 'player' }, [0, 8]],
  ['one that passes through neither pushes nor is pushed', { passes: true }, {}, [0, 8]],
  ['one with no shape is not in the way', { shape: undefined }, {}, [0, 8]],
])('of two bodies that overlap, %s', async (_, first, second, expected) => {
  expect(await afterMeeting(first, second)).toEqual(expected);
});

test('any two shapes part until they just touch, even from one point', async () => {
  const world = await newWorld();
  for (const offset of [0, 5]) {
    for (const pair of SHAPES.flatMap((a) => SHAPES.map((b) => [a, b]))) {
      const bodies = pair.map((shape, i) => world.addBody({ team: 'enemy', x: i * offset, y: 0, rotation: i, shape }));
      world.step();
      expect(gapBetween(...pair.map((shape, i) => hullOf({ shape }, bodies[i])))).toBeCloseTo(0, 6);
      for (const body of bodies) body.remove();
    }
  }
});

test('a heap on one point spreads into a crowd', async () => {
  const world = await newWorld();
  const bodies = Array.from({ length: 300 }, () => world.addBody({ team: 'enemy', x: 0, y: 0, shape: circle(8) }));
  struckIn(world, 180);
  const gaps = bodies.flatMap((a, i) => bodies.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(gaps.reduce((a, b) => Math.min(a, b))).toBeGreaterThan(15);
});

test('a giant ploughs through a swarm of specks, and leaves none inside itself', async () => {
  const world = await newWorld();
  const specks = Array.from({ length: 900 }, (_, i) =>
    world.addBody({ team: 'enemy', x: (i % 30) * 10, y: Math.floor(i / 30) * 10, shape: circle(1) }),
  );
  const giant = world.addBody({ team: 'player', x: -200, y: 145, shape: circle(150), mass: 1e6 });
  giant.setVelocity(120, 0);
  struckIn(world, 120);
  expect(giant.x).toBeCloseTo(40, 0);
  expect(Math.min(...specks.map(({ x, y }) => Math.hypot(x - giant.x, y - giant.y)))).toBeGreaterThan(149);
});

test('a packed crowd that a heavy body drives into a corner presses nobody into a wall', async () => {
  const world = await newWorld();
  addTiles(world, ['########', ...Array(6).fill('#......#'), '########']);
  const bodies = Array.from({ length: 250 }, (_, i) => {
    const shape = i === 0 ? circle(30) : i % 10 === 0 ? SHAPES[1] : circle(8);
    const body = world.addBody({
      team: 'enemy',
      x: 190 - (i % 16) * 9,
      y: 190 - Math.floor(i / 16) * 9,
      shape,
      mass: i ? 1 : 1e4,
    });
    body.setVelocity(-400, -300);
    return body;
  });
  for (let tick = 0; tick < 40; tick++) {
    world.step();
    expect(Math.max(...bodies.flatMap(({ x, y }) => [Math.abs(x - 128), Math.abs(y - 128)]))).toBeLessThan(88.01);
  }
});

/** The indexes of the two circles of each pair that the kernel finds. */
function pairsOf(circles) {
  const kernel = sharedKernel();
  const column = (key) => Float64Array.from(circles, (each) => each[key]);
  kernel.resize(circles.length);
  kernel.copyIn('nextX', column('x'));
  kernel.copyIn('nextY', column('y'));
  kernel.copyIn('reach', column('radius'));
  const length = kernel.passes.pairCrowd(Infinity);
  kernel.passes.schedulePairs(length);
  const [slots, schedule] = [kernel.integers('crowdSlots'), kernel.integers('schedule')];
  return Array.from({ length }, (_, i) => [slots[schedule[2 * i]], slots[schedule[2 * i + 1]]]);
}

/** The overlapping pairs that the grid does not find. */
function missedPairs(circles) {
  const found = new Set(pairsOf(circles).flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const overlap = (a, b) =>
    a !== b && a.radius * b.radius > 0 && Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius - 1e-9;
  const pairs = circles.flatMap((a, i) => circles.flatMap((b, j) => (overlap(a, b) ? [`${i} ${j}`] : [])));
  return pairs.filter((pair) => !found.has(pair));
}

/** A square of circles that overlap their neighbours a little. */
const packed = (across, radius, left = 0) =>
  Array.from({ length: across ** 2 }, (_, i) => ({
    x: left + 1.95 * radius * (i % across),
    y: 1.95 * radius * Math.floor(i / across),
    radius,
  }));

test('the grid finds every overlapping pair, whatever the sizes and however far the crowd is spread', () => {
  const anyCircle = fc.record({
    x: fc.oneof({ weight: 12, arbitrary: between(-150, 150) }, between(-1e7, 1e7)),
    y: between(-150, 150),
    radius: fc.oneof({ weight: 6, arbitrary: between(4, 12) }, between(1, 200), fc.constant(0)),
  });
  fc.assert(
    fc.property(fc.array(anyCircle, { maxLength: 60, size: 'max' }), (circles) => missedPairs(circles).length === 0),
    { ...runs(100), unbiased: true },
  );
});

test('the grid finds the pairs among packed specks that larger bodies outnumber', () => {
  expect(missedPairs([...packed(13, 30, 500), ...packed(8, 1)].sort((a, b) => (a.x % 7) - (b.x % 7)))).toEqual([]);
});

test('a heap of two sizes on one point does not pair each with all', () => {
  const heap = Array.from({ length: 4000 }, (_, i) => ({ x: 0, y: 0, radius: i % 2 ? 4 : 20 }));
  expect(pairsOf(heap).length).toBeLessThan(150 * heap.length);
});
