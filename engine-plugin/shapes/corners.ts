import type { Point } from '../../core/foundation/vocabulary.js';
import type { Shape } from '../../core/physics/shape.js';

const SIDES_OF_A_CIRCLE = 24;

function arc(centreX: number, radius: number, from: number, count: number): Point[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = from + (i * 2 * Math.PI) / SIDES_OF_A_CIRCLE;
    return { x: centreX + Math.cos(angle) * radius, y: Math.sin(angle) * radius };
  });
}

/** A shape as a polygon. Curves are cut short by less than 1% of their radius. */
export function cornersOf(shape: Shape): readonly Point[] {
  switch (shape.kind) {
    case 'polygon':
      return shape.points;
    case 'circle':
      return arc(0, shape.radius, 0, SIDES_OF_A_CIRCLE);
    case 'capsule': {
      const count = SIDES_OF_A_CIRCLE / 2 + 1;
      const { length, radius } = shape;
      return [...arc(length / 2, radius, -Math.PI / 2, count), ...arc(-length / 2, radius, Math.PI / 2, count)];
    }
    case 'box': {
      const [x, y] = [shape.width / 2, shape.height / 2];
      return [
        { x: -x, y: -y },
        { x, y: -y },
        { x, y },
        { x: -x, y },
      ];
    }
  }
}
