// Excalibur's solver leaves two solid actors exactly touching, which rounding makes an overlap or a gap at random.
// So a collider that serves as a hitbox reaches a little past its outline.
import * as ex from 'excalibur';
import type { Box } from '../../core/physics/shape.js';
import { edgeBox } from './collider-boxes.js';

/** Boxes that cover this one and its skin. */
export function withSkin(box: Box, margin: number): Box[] {
  if (margin === 0) return [box];
  const { shape, offset = ex.Vector.Zero, rotation = 0 } = box;
  if (shape.kind === 'box') {
    return [
      {
        ...box,
        shape: { ...shape, width: shape.width + 2 * margin, height: shape.height + 2 * margin },
      },
    ];
  }
  if (shape.kind !== 'polygon') return [{ ...box, shape: { ...shape, radius: shape.radius + margin } }];
  const corners = shape.points.map(({ x, y }) => ex.vec(x, y).rotate(rotation).add(ex.vec(offset.x, offset.y)));
  return [box, ...corners.map((corner, i) => edgeBox(corners.at(i - 1)!, corner, margin))];
}
