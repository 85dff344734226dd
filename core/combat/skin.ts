// A solver leaves two solid bodies exactly touching, which rounding makes an overlap or a gap at random. So an outline
// that serves as a hitbox reaches a little past itself.
import { atan2, cos, hypot, sin } from '../foundation/maths.js';
import { MAX_SIZE } from '../physics/limits.js';
import type { Box } from '../physics/shape.js';

/** @internal Boxes that cover this one and its skin. */
export function withSkin(box: Box, margin: number): Box[] {
  if (margin === 0) return [box];
  const { shape, offset = { x: 0, y: 0 }, rotation = 0 } = box;
  const grown = (size: number, sides: number) => Math.min(size + sides * margin, MAX_SIZE);
  if (shape.kind === 'box')
    return [{ ...box, shape: { ...shape, width: grown(shape.width, 2), height: grown(shape.height, 2) } }];
  if (shape.kind !== 'polygon') return [{ ...box, shape: { ...shape, radius: grown(shape.radius, 1) } }];
  const [c, s] = [cos(rotation), sin(rotation)];
  const corners = shape.points.map(({ x, y }) => ({ x: x * c - y * s + offset.x, y: x * s + y * c + offset.y }));
  const edges = corners.map((to, i): Box => {
    const from = corners.at(i - 1)!;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const middle = { x: from.x + dx / 2, y: from.y + dy / 2 };
    return {
      shape: { kind: 'capsule', radius: margin, length: hypot(dx, dy) },
      offset: middle,
      rotation: atan2(dy, dx),
    };
  });
  return [box, ...edges];
}
