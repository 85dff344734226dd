import type { Point } from 'excalibur-scabbard/core';

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Where the segment from `a` to `b` crosses that from `c` to `d`, if it does. */
export function crossing(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const side = (from: Point, to: Point, p: Point) =>
    (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x);
  const [start, end] = [side(c, d, a), side(c, d, b)];
  if (start === end || start * end > 0 || side(a, b, c) * side(a, b, d) > 0) return undefined;
  return between(a, b, start / (start - end));
}
