import type { Point } from 'excalibur-scabbard';
import { pointerSprite } from '../art/effects/marks.js';
import { headingOf } from '../art/sprite.js';
import type { Brush } from './brush.js';
import { type Bounds, isInView } from './frame.js';

/** With more enemies than this alive, only a boss and those about to strike are pointed at. */
export const FEW_ENEMIES = 5;
const INSET = { side: 12, top: 44, bottom: 16 };

/** Where, just inside the screen, the line from its middle to a place leaves it. */
export function edgeToward({ left, top, right, bottom }: Bounds, target: Point): Point {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const inset = target.y < y ? INSET.top : INSET.bottom;
  const share = Math.min(
    (right - x - INSET.side) / Math.abs(target.x - x),
    (bottom - y - inset) / Math.abs(target.y - y),
  );
  return { x: x + (target.x - x) * share, y: y + (target.y - y) * share };
}

export function drawPointer(brush: Brush, bounds: Bounds, target: Point): void {
  if (isInView(bounds, target.x, target.y, 4)) return;
  const { x, y } = edgeToward(bounds, target);
  brush.draw(pointerSprite(headingOf(Math.atan2(target.y - y, target.x - x)), true), x, y);
}
