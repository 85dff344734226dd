// The boxes of a frame, and their geometry. Points are in pixels from the anchor.
import type { AttackOptions } from '../../../core/combat/attack-options.js';
import type { HurtboxBox } from '../../../core/combat/boxes.js';
import type { Point } from '../../../core/foundation/vocabulary.js';
import type { Box, Shape } from '../../../core/physics/shape.js';
import { cornersOf } from '../../../engine-plugin/shapes/corners.js';

/** `shot` is the move's projectile, which is shown on the frames that launch it. */
export type BoxList = 'boxes' | 'hurtboxes' | 'shot';

export interface BoxRef {
  readonly list: BoxList;
  readonly index: number;
}

export interface PlacedBox extends BoxRef {
  readonly box: HurtboxBox;
}

export interface Edges {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const ORIGIN: Point = { x: 0, y: 0 };

/** From the bottom of the pile to its top. */
export function boxesOn(move: AttackOptions | undefined, index: number): PlacedBox[] {
  const frame = move?.frames?.[index];
  if (!move || !frame) return [];
  const { shape, offset = ORIGIN, rotation = 0 } = move;
  const place = (list: BoxList, boxes: readonly Box[] = []) => boxes.map((box, index) => ({ list, index, box }));
  const shots = frame.launches && shape ? [{ shape, offset, rotation }] : [];
  return [...place('hurtboxes', frame.hurtboxes), ...place('boxes', frame.boxes), ...place('shot', shots)];
}

export const isSameBox = (a: BoxRef, b: BoxRef | undefined) => a.list === b?.list && a.index === b.index;

export function rectangle({ left, top, right, bottom }: Edges) {
  const shape = { kind: 'box', width: Math.abs(right - left), height: Math.abs(bottom - top) } as const;
  return { shape, offset: { x: (left + right) / 2, y: (top + bottom) / 2 } };
}

export function outlineOf({ shape, offset = ORIGIN, rotation = 0 }: Box): Point[] {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return cornersOf(shape).map(({ x, y }) => ({ x: offset.x + x * cos - y * sin, y: offset.y + x * sin + y * cos }));
}

export function edgesOf(box: Box): Edges {
  const outline = outlineOf(box);
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function contains(box: Box, { x, y }: Point): boolean {
  const sides = outlineOf(box).map((a, i, outline) => {
    const b = outline[(i + 1) % outline.length]!;
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  });
  return sides.every((side) => side >= -1e-9) || sides.every((side) => side <= 1e-9);
}

/** A shape of another kind, about as large. */
export function reshaped(shape: Shape, kind: 'box' | 'circle' | 'capsule'): Shape {
  const { left, top, right, bottom } = edgesOf({ shape });
  const [width, height] = [Math.max(1, Math.round(right - left)), Math.max(1, Math.round(bottom - top))];
  if (kind === 'box') return { kind, width, height };
  if (kind === 'circle') return { kind, radius: Math.max(width, height) / 2 };
  return { kind, radius: height / 2, length: Math.max(1, width - height) };
}
