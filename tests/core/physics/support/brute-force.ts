// Geometry by the plainest means, sharing nothing with the product: a shape is a list of corners and a radius.
import fc from 'fast-check';

function localHull(shape) {
  if (shape.kind === 'circle') return { corners: [[0, 0]], radius: shape.radius };
  if (shape.kind === 'capsule')
    return { corners: [-1, 1].map((end) => [(end * shape.length) / 2, 0]), radius: shape.radius };
  if (shape.kind === 'polygon') return { corners: shape.points.map(({ x, y }) => [x, y]), radius: 0 };
  const [w, h] = [shape.width / 2, shape.height / 2];
  return {
    corners: [
      [-w, -h],
      [w, -h],
      [w, h],
      [-w, h],
    ],
    radius: 0,
  };
}

const turned = ([x, y], angle) => [
  x * Math.cos(angle) - y * Math.sin(angle),
  x * Math.sin(angle) + y * Math.cos(angle),
];

export function hullOf({ shape, offset = { x: 0, y: 0 }, rotation = 0 }, body) {
  const { corners, radius } = localHull(shape);
  const placed = corners.map((corner) => {
    const [x, y] = turned(corner, rotation);
    const [dx, dy] = turned([(x + offset.x) * (body.mirrored ? -1 : 1), y + offset.y], body.rotation ?? 0);
    return [body.x + dx, body.y + dy];
  });
  return { corners: placed, radius };
}

/** How far a hull's corners go along an axis. */
function reach({ corners }, x, y) {
  let most = -Infinity;
  for (let i = 0; i < corners.length; i++) most = Math.max(most, corners[i][0] * x + corners[i][1] * y);
  return most;
}

/** The distance between two hulls, or minus their depth: the best separation along any axis that could give it. */
export function gapBetween(a, b) {
  let best = -Infinity;
  const tryAxis = (x, y) => {
    const length = Math.hypot(x, y);
    if (length < 1e-9) return;
    best = Math.max(best, -(reach(a, -x, -y) + reach(b, x, y)) / length, -(reach(a, x, y) + reach(b, -x, -y)) / length);
  };
  tryAxis(1, 0);
  for (const { corners } of [a, b]) {
    corners.forEach(([x, y], i) => tryAxis(corners.at(i - 1)[1] - y, x - corners.at(i - 1)[0]));
  }
  for (const [ax, ay] of a.corners) for (const [bx, by] of b.corners) tryAxis(ax - bx, ay - by);
  return best - a.radius - b.radius;
}

/** In steps of 1/64, which gives exact ties and right angles far more often than doubles would. */
export const between = (min, max) => fc.integer({ min: min * 64, max: max * 64 }).map((n) => n / 64);

/** Corners on an ellipse, which are convex however they are spaced. */
const anyPolygon = (min, max) =>
  fc
    .tuple(
      between(min, max),
      between(min, max),
      fc.array(between(0, 0.5), { minLength: 3, maxLength: 6 }),
      fc.boolean(),
    )
    .map(([width, height, shifts, isReversed]) => {
      const angles = shifts.map((shift, i) => ((i + shift) * 2 * Math.PI) / shifts.length);
      const points = angles.map((angle) => ({ x: width * Math.cos(angle), y: height * Math.sin(angle) }));
      return { kind: 'polygon', points: isReversed ? points.reverse() : points };
    });

export const anyShape = (min, max) =>
  fc.oneof(
    fc.record({ kind: fc.constant('circle'), radius: between(min, max) }),
    fc.record({ kind: fc.constant('box'), width: between(2 * min, 2 * max), height: between(2 * min, 2 * max) }),
    fc.record({ kind: fc.constant('capsule'), radius: between(min, max / 2), length: between(0, max) }),
    anyPolygon(Math.max(min, max / 8), max),
  );

export const orZero = (arbitrary) => fc.oneof(fc.constant(0), arbitrary);

/** Seeded. Set PHYSICS_FUZZ to a number to run that many times as long, from another seed. */
export function runs(count) {
  const factor = Number(process.env.PHYSICS_FUZZ ?? 1);
  return { seed: factor, numRuns: count * factor };
}
