import * as ex from 'excalibur';
import type { Point } from '../../core/foundation/vocabulary.js';
import { MIN_SIZE } from '../../core/physics/limits.js';
import type { Box, Shape } from '../../core/physics/shape.js';
import { cornersOf } from './corners.js';
import type { Stretch } from './placement.js';

const size = (pixels: number) => Math.max(pixels, MIN_SIZE);

/** The same kind of shape, if it stays one. */
function scaled({ shape, rotation }: Box, { scaleX, scaleY, shear }: Stretch): Shape | undefined {
  const isEven = scaleX === scaleY;
  if (shear !== 0) return undefined;
  if (shape.kind === 'box' && (isEven || !rotation)) {
    return { kind: 'box', width: size(shape.width * scaleX), height: size(shape.height * scaleY) };
  }
  if (!isEven) return undefined;
  if (shape.kind === 'circle') return { kind: 'circle', radius: size(shape.radius * scaleX) };
  if (shape.kind !== 'capsule') return undefined;
  return { kind: 'capsule', radius: size(shape.radius * scaleX), length: shape.length * scaleX };
}

export function stretchPoint({ x, y }: Point, { scaleX, scaleY, shear }: Stretch): Point {
  return { x: x * scaleX, y: x * shear + y * scaleY };
}

/** A box on an entity that is mirrored, for what has no mirror flag of its own. */
export function mirrorBox({ shape, offset = { x: 0, y: 0 }, rotation = 0 }: Box): Box {
  const mirror = ({ x, y }: Point) => ({ x: -x, y });
  const mirrored = shape.kind === 'polygon' ? { ...shape, points: shape.points.map(mirror) } : shape;
  return { shape: mirrored, offset: mirror(offset), rotation: -rotation };
}

/** A box as it is on a scaled actor. What is no longer its own kind, such as a squashed circle, becomes a polygon. */
export function stretchBox(box: Box, stretch: Stretch): Box {
  const { scaleX, scaleY, shear } = stretch;
  if (scaleX === 1 && scaleY === 1 && shear === 0) return box;
  const apply = (point: Point) => stretchPoint(point, stretch);
  const offset = apply(box.offset ?? ex.Vector.Zero);
  const shape = scaled(box, stretch);
  if (shape) return { shape, offset, rotation: box.rotation };
  const points = cornersOf(box.shape).map(({ x, y }) => apply(ex.vec(x, y).rotate(box.rotation ?? 0)));
  return { shape: { kind: 'polygon', points }, offset };
}
