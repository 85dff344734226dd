// Decides which lists of points are polygons. Rapier works in single precision and straightens corners
// flatter than about 1.5°, so an outline must still have an inside after both.
import { hypot } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { MIN_SIZE } from './limits.js';

export const CONVEX_POLYGON = 'the corners of a convex polygon, in order, that is more than a sliver';

/** Lengths below this share of a polygon's reach from its origin are rounding noise. */
const NOISE = 1e-5;
const MIN_WIDTH_IN_NOISE = 10;
const COS_FLATTEST_CORNER = 0.9993;

export interface ConvexOutline {
  /** Wound so that the inside is on the side where `sideOf` is positive. */
  readonly points: readonly Point[];
  /** Its extent in the direction where it is thinnest. */
  readonly width: number;
}

const distance = (a: Point, b: Point) => hypot(b.x - a.x, b.y - a.y);

/** The signed distance of a point from the line through a and b. */
function sideOf(a: Point, b: Point, point: Point): number {
  return ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / distance(a, b);
}

function isCorner(before: Point, at: Point, after: Point): boolean {
  const along = (at.x - before.x) * (after.x - at.x) + (at.y - before.y) * (after.y - at.y);
  return along < COS_FLATTEST_CORNER * distance(before, at) * distance(at, after);
}

/** The outline without repeated points, such as a closing one; `undefined` if it is concave, crossed or flat. */
export function convexOutline(given: readonly Point[]): ConvexOutline | undefined {
  const noise = NOISE * Math.max(...given.map(({ x, y }) => hypot(x, y)));
  const points: Point[] = [];
  for (const { x, y } of given) {
    const point = { x: x + 0, y: y + 0 };
    if (points.every((kept) => distance(kept, point) > noise)) points.push(point);
  }
  const after = (i: number) => points[(i + 1) % points.length]!;
  if (points.filter((point, i) => isCorner(points.at(i - 1)!, point, after(i))).length < 3) return undefined;
  if (points.reduce((area, { x, y }, i) => area + x * after(i).y - y * after(i).x, 0) < 0) points.reverse();

  let width = Infinity;
  for (const [i, from] of points.entries()) {
    const depths = points.map((point) => sideOf(from, after(i), point));
    if (Math.min(...depths) < -noise) return undefined;
    width = Math.min(width, Math.max(...depths));
  }
  return width >= Math.max(MIN_SIZE, MIN_WIDTH_IN_NOISE * noise) ? { points, width } : undefined;
}
