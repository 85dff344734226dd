// Excalibur's colliders as Scabbard's shapes.
import * as ex from 'excalibur';
import { MIN_SIZE } from '../../core/physics/limits.js';
import type { Box } from '../../core/physics/shape.js';

/** Its simple parts, brought up to date with the entity. */
function partsOf(entity: ex.Entity): ex.Collider[] {
  const component = entity.get(ex.ColliderComponent);
  component?.update();
  const collider = component?.get();
  if (collider instanceof ex.CompositeCollider) return collider.getColliders();
  return collider ? [collider] : [];
}

function polygonBoxes(points: ex.Vector[], offset: ex.Vector): Box[] {
  const { left, right, top, bottom, width, height, center } = ex.BoundingBox.fromPoints(points);
  const isCorner = ({ x, y }: ex.Vector) => (x === left || x === right) && (y === top || y === bottom);
  if (points.length === 4 && points.every(isCorner)) {
    return [{ shape: { kind: 'box', width, height }, offset: offset.add(center) }];
  }
  const whole = new ex.PolygonCollider({ points: [...points], suppressConvexWarning: true });
  const pieces = whole.checkConvex() ? [whole] : (whole.triangulate().getColliders() as ex.PolygonCollider[]);
  return pieces.map((piece) => ({ shape: { kind: 'polygon', points: piece.points }, offset }));
}

/** A line as a capsule. */
export function edgeBox(begin: ex.Vector, end: ex.Vector, radius = MIN_SIZE): Box {
  const along = end.sub(begin);
  const shape = { kind: 'capsule', radius, length: along.magnitude } as const;
  return { shape, offset: begin.average(end), rotation: along.toAngle() };
}

/** An entity's collider as boxes on the entity, before its scale. */
export function colliderBoxesOf(entity: ex.Entity): Box[] {
  // Excalibur mirrors a polygon's own points when the entity's scale is negative.
  const { scale } = entity.get(ex.TransformComponent);
  const unmirror = (point: ex.Vector) => point.scale(ex.vec(scale.x < 0 ? -1 : 1, scale.y < 0 ? -1 : 1));
  return partsOf(entity).flatMap((part): Box | Box[] => {
    const { offset } = part;
    if (part instanceof ex.PolygonCollider) return polygonBoxes(part.points.map(unmirror), offset);
    if (part instanceof ex.EdgeCollider) return edgeBox(part.begin.add(offset), part.end.add(offset));
    // A circle's `radius` is already scaled.
    return { shape: { kind: 'circle', radius: part.localBounds.width / 2 }, offset };
  });
}
