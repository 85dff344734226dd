import type { Point } from 'excalibur-scabbard';
import { pointerSprite } from '../art/effects/marks.js';
import { headingOf } from '../art/sprite.js';
import type { Brush } from './brush.js';
import { type Bounds, isInView } from './frame.js';

/** With more enemies than this alive, only a boss and those about to strike are pointed at. */
export const FEW_ENEMIES = 5;
/** How much of the way from the middle of the screen to each edge the pointers stand at. */
const REACH = { side: 0.95, top: 0.62, bottom: 0.82 };

/** Where the line from the screen's middle to a place crosses an oval, which keeps clear of the HUD in the corners. */
export function edgeToward({ left, top, right, bottom }: Bounds, target: Point): Point {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const [dx, dy] = [target.x - x, target.y - y];
  const ovals = Math.hypot(dx / ((right - x) * REACH.side), dy / ((bottom - y) * REACH[dy < 0 ? 'top' : 'bottom']));
  return { x: x + dx / ovals, y: y + dy / ovals };
}

export function drawPointer(brush: Brush, bounds: Bounds, target: Point): void {
  if (isInView(bounds, target.x, target.y, 4)) return;
  const { x, y } = edgeToward(bounds, target);
  brush.draw(pointerSprite(headingOf(Math.atan2(target.y - y, target.x - x)), true), x, y);
}
