// Excalibur's solver leaves two solid actors exactly touching, which rounding makes an overlap or a gap at random.
// So a collider that serves as a hitbox reaches a little past its outline.
import * as ex from 'excalibur';
import { CONTACT_MARGIN } from '../../core/combat/boxes.js';
import type { Box } from '../../core/physics/shape.js';
import { edgeBox } from './collider-boxes.js';

/** Boxes that cover this one and its skin. */
export function withSkin(box: Box): Box[] {
  const { shape, offset = ex.Vector.Zero, rotation = 0 } = box;
  if (shape.kind === 'box') {
    return [
      {
        ...box,
        shape: { ...shape, width: shape.width + 2 * CONTACT_MARGIN, height: shape.height + 2 * CONTACT_MARGIN },
      },
    ];
  }
  if (shape.kind !== 'polygon') return [{ ...box, shape: { ...shape, radius: shape.radius + CONTACT_MARGIN } }];
  const corners = shape.points.map(({ x, y }) => ex.vec(x, y).rotate(rotation).add(ex.vec(offset.x, offset.y)));
  return [box, ...corners.map((corner, i) => edgeBox(corners.at(i - 1)!, corner, CONTACT_MARGIN))];
}
