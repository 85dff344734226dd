import * as ex from 'excalibur';
import { MIN_SIZE } from '../../core/physics/limits.js';
import type { Box } from '../../core/physics/shape.js';

function polygonBoxes(collider: ex.PolygonCollider): Box[] {
  const { points, offset } = collider;
  const bounds = ex.BoundingBox.fromPoints(points);
  const isCorner = ({ x, y }: ex.Vector) =>
    (x === bounds.left || x === bounds.right) && (y === bounds.top || y === bounds.bottom);
  if (points.length === 4 && points.every(isCorner)) {
    return [{ shape: { kind: 'box', width: bounds.width, height: bounds.height }, offset: offset.add(bounds.center) }];
  }
  const pieces = collider.checkConvex() ? [collider] : (collider.triangulate().getColliders() as ex.PolygonCollider[]);
  return pieces.map((piece) => ({ shape: { kind: 'polygon', points: piece.points }, offset }));
}

/** An Excalibur collider as boxes on its owner, before the owner's scale. */
export function boxesOfCollider(collider: ex.Collider | null | undefined): Box[] {
  if (collider instanceof ex.CompositeCollider) return collider.getColliders().flatMap(boxesOfCollider);
  if (collider instanceof ex.PolygonCollider) return polygonBoxes(collider);
  if (collider instanceof ex.CircleCollider) {
    // Its `radius` is already scaled.
    return [{ shape: { kind: 'circle', radius: collider.localBounds.width / 2 }, offset: collider.offset }];
  }
  if (!(collider instanceof ex.EdgeCollider)) return [];
  const along = collider.end.sub(collider.begin);
  return [
    {
      shape: { kind: 'capsule', radius: MIN_SIZE, length: along.magnitude },
      offset: collider.begin.average(collider.end).add(collider.offset),
      rotation: along.toAngle(),
    },
  ];
}
