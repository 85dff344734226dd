// Excalibur's colliders as Scabbard's shapes, where Excalibur itself collides with them.
import * as ex from 'excalibur';
import type { Point } from '../../core/foundation/vocabulary.js';
import { MAX_POLYGON_POINTS, MIN_SIZE } from '../../core/physics/limits.js';
import { convexOutline } from '../../core/physics/polygon.js';
import type { Box } from '../../core/physics/shape.js';
import type { Stretch } from './placement.js';
import { stretchBox, stretchPoint } from './stretch.js';

/** Marks an entity whose collider turns with it as one piece, because Rapier collides with it and Excalibur does not. */
export const RIGID_TAG = 'scabbard.rigid';

export function partsOf(collider: ex.Collider | null | undefined): readonly ex.Collider[] {
  if (collider instanceof ex.CompositeCollider) return collider.getColliders();
  return collider ? [collider] : [];
}

/** A line as a capsule. */
function edgeBox(begin: ex.Vector, end: ex.Vector): Box {
  const along = end.sub(begin);
  const shape = { kind: 'capsule', radius: MIN_SIZE, length: along.magnitude } as const;
  return { shape, offset: begin.average(end), rotation: along.toAngle() };
}

/** Excalibur takes polygons that have no inside, such as the middle of a capsule that is as wide as it is tall. */
function withFlatAsLine(box: Box): Box {
  const { shape, offset = ex.Vector.Zero } = box;
  if (shape.kind !== 'polygon' || convexOutline(shape.points)) return box;
  const points = shape.points.map(({ x, y }) => ex.vec(x + offset.x, y + offset.y));
  const furthestFrom = (from: ex.Vector) => points.reduce((a, b) => (a.distance(from) > b.distance(from) ? a : b));
  const end = furthestFrom(points[0]!);
  return edgeBox(furthestFrom(end), end);
}

function polygonBoxes(points: ex.Vector[], offset: ex.Vector): Box[] {
  const { left, right, top, bottom, width, height, center } = ex.BoundingBox.fromPoints(points);
  const hasCorner = (x: number, y: number) => points.some((point) => point.x === x && point.y === y);
  const isBox = points.length === 4 && [left, right].every((x) => hasCorner(x, top) && hasCorner(x, bottom));
  if (isBox && Math.min(width, height) >= MIN_SIZE) {
    return [{ shape: { kind: 'box', width, height }, offset: offset.add(center) }];
  }
  const isWhole = isBox || (points.length <= MAX_POLYGON_POINTS && convexOutline(points));
  const pieces = isWhole ? [{ points }] : partsOf(ex.Colliders.Polygon([...points], offset, true).triangulate());
  return (pieces as { points: Point[] }[]).map(({ points }) => ({ shape: { kind: 'polygon', points }, offset }));
}

/**
 * One simple collider as boxes, at its own size.
 * @param signs What to multiply a polygon's points by. Excalibur mirrors them when its owner's scale is negative.
 */
export function boxesOfPart(part: ex.Collider, offset: ex.Vector, signs: ex.Vector): Box[] {
  if (part instanceof ex.EdgeCollider) return [edgeBox(part.begin.add(offset), part.end.add(offset))];
  if (!(part instanceof ex.PolygonCollider)) {
    return [{ shape: { kind: 'circle', radius: Math.max(MIN_SIZE, part.localBounds.width / 2) }, offset }];
  }
  return polygonBoxes(
    part.points.map((point) => point.scale(signs)),
    offset,
  );
}

export const signsOf = ({ x, y }: Point) => ex.vec(x < 0 ? -1 : 1, y < 0 ? -1 : 1);

export const stretchAll = (boxes: readonly Box[], stretch: Stretch) =>
  boxes.map((box) => withFlatAsLine(stretchBox(box, stretch)));

/** An entity's collider as boxes, for a `Placement` that follows the collider. */
export class ColliderBoxes {
  readonly #entity: ex.Entity;
  readonly #transform: ex.Transform;
  #boxes: readonly Box[] = [];
  // All that the boxes were made from. They are fields and not a list, because every hurtbox asks on every tick.
  #collider: ex.Collider | null | undefined;
  #parts: readonly ex.Collider[] = [];
  #partCount = 0;
  #stretch: Stretch | undefined;
  readonly #scale = ex.vec(0, 0);
  readonly #offset = ex.vec(0, 0);
  /** Set only if the boxes depend on it. */
  #rotation: number | undefined;
  #isRigid = false;

  constructor(entity: ex.Entity) {
    this.#entity = entity;
    this.#transform = entity.get(ex.TransformComponent).get();
  }

  /** The same list for as long as nothing has changed. */
  read(stretch: Stretch): readonly Box[] {
    const component = this.#entity.get(ex.ColliderComponent);
    const collider = component?.get();
    if (collider === this.#collider && stretch === this.#stretch && (!collider || this.#isCurrent(collider))) {
      return this.#boxes;
    }
    component?.update();
    this.#collider = collider;
    this.#stretch = stretch;
    this.#parts = partsOf(collider);
    this.#partCount = this.#parts.length;
    this.#transform.scale.clone(this.#scale);
    collider?.offset.clone(this.#offset);
    this.#isRigid = this.#entity.hasTag(RIGID_TAG);
    const isOffset = (part: ex.Collider) => part instanceof ex.PolygonCollider && part.offset.magnitude > 0;
    this.#rotation = this.#parts.some(isOffset) ? this.#transform.rotation : undefined;
    return (this.#boxes = this.#parts.flatMap((part) => this.#boxesOf(part, stretch)));
  }

  #isCurrent(collider: ex.Collider): boolean {
    const { scale, rotation } = this.#transform;
    if (scale.x !== this.#scale.x || scale.y !== this.#scale.y) return false;
    if (collider.offset.x !== this.#offset.x || collider.offset.y !== this.#offset.y) return false;
    if (this.#rotation !== undefined) {
      const isRigid = this.#entity.hasTag(RIGID_TAG);
      if (isRigid !== this.#isRigid || (!isRigid && rotation !== this.#rotation)) return false;
    }
    if (!(collider instanceof ex.CompositeCollider)) return true;
    return collider.getColliders() === this.#parts && this.#parts.length === this.#partCount;
  }

  #boxesOf(part: ex.Collider, stretch: Stretch): Box[] {
    const { scale, rotation, isMirrored } = this.#transform;
    if (part instanceof ex.CircleCollider) {
      // It stays round under any scale, which its `radius` already has.
      const shape = { kind: 'circle', radius: Math.max(MIN_SIZE, part.radius) } as const;
      return [{ shape, offset: stretchPoint(part.offset, stretch) }];
    }
    let { offset } = part;
    if (part instanceof ex.PolygonCollider) {
      // Its offset is added to the entity's position, so the entity's own scale and rotation do not move it.
      if (this.#rotation !== undefined && !this.#isRigid) offset = offset.rotate(-rotation);
      offset = ex.vec(offset.x / scale.x, offset.y / scale.y);
    }
    return stretchAll(boxesOfPart(part, offset, isMirrored ? signsOf(scale) : ex.Vector.One), stretch);
  }
}
