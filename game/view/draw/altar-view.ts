import type { Point } from 'excalibur-scabbard';
import { shadowSprite } from '../art/effects/marks.js';
import { paintAltar } from '../art/rooms/altar.js';
import type { Layout } from '../art/rooms/layout.js';
import { loopFrame, sprites } from '../art/sprite.js';
import { easeOut } from '../paint/noise.js';
import { painted } from '../paint/painter.js';
import type { Brush } from './brush.js';
import type { Frame } from './frame.js';

const FRAMES = 6;
const HEIGHT = 64;
const RISE_TICKS = 50;

const altarSprite = sprites('altar', (frame: number) => painted(72, (p) => paintAltar(p, frame / FRAMES)));

/** Places to try, from the knight, best first. */
const PLACES = [
  [0, -34],
  [52, 8],
  [-52, 8],
  [52, -24],
  [-52, -24],
  [0, 76],
  [52, 44],
  [-52, 44],
] as const;

/** Open floor near the knight for the middle of the altar's near edge. */
export function placeAltar(layout: Layout, knight: Point): Point {
  const isOpen = (x: number, y: number) => !layout.isSolid(Math.floor(x / layout.size), Math.floor(y / layout.size));
  const places = PLACES.map(([dx, dy]) => ({ x: Math.round(knight.x + dx), y: Math.round(knight.y + dy) }));
  return (
    places.find(({ x, y }) => [-28, 0, 28].every((dx) => isOpen(x + dx, y) && isOpen(x + dx, y - 22))) ?? places[0]!
  );
}

export function drawAltar(brush: Brush, { now, settings }: Frame, { x, y }: Point, age: number): void {
  const risen = settings.reducedMotion ? 1 : easeOut(age / RISE_TICKS);
  brush.draw(shadowSprite(34), x, y - 6, { opacity: 0.4 * risen });
  brush.draw(altarSprite(loopFrame(now, 6, FRAMES)), x, y, { sunk: (1 - risen) * HEIGHT });
}
