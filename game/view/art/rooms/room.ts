import type { Point } from 'excalibur-scabbard';
import { Bitmap } from '../../paint/bitmap.js';
import { dither, noise } from '../../paint/noise.js';
import { Painter, painted } from '../../paint/painter.js';
import { brass, CLEAR, rampOf, shade, toneOf } from '../../paint/palette.js';

import { paintCobweb, paintGate } from './furnishings.js';
import type { Layout } from './layout.js';
import { TileSurface } from './surfaces.js';
import type { Theme } from './theme.js';

/** How far a tile's decoration may reach out of it. */
const OVERHANG = 96;
const GLOW = 50;

/**
 * Paints a bitmap's rectangle of a room: all that never moves and never hides anyone. Rectangles join without a seam.
 * It pauses after each tile, so that the work can be spread over frames.
 */
export function* paintRoomSlowly(layout: Layout, bitmap: Bitmap): Generator<void> {
  const { size } = layout;
  const { width, height, originX, originY } = bitmap;
  function* tilesWithin(margin: number): Generator<[column: number, row: number]> {
    for (let row = Math.floor((-originY - margin) / size); row * size < height - originY + margin; row++) {
      for (let column = Math.floor((-originX - margin) / size); column * size < width - originX + margin; column++)
        yield [column, row];
    }
  }
  for (const [column, row] of tilesWithin(0)) {
    const surface = new TileSurface(layout, column, row);
    for (let y = row * size; y < (row + 1) * size; y++) {
      for (let x = column * size; x < (column + 1) * size; x++) bitmap.set(x, y, surface.colourAt(x, y));
    }
    yield;
  }
  const p = new Painter(bitmap);
  const middle = { x: layout.width / 2, y: layout.height / 2 };
  const centre = new Painter(bitmap.blank());
  yield centre.at(middle, () => layout.theme.paintCentre?.(centre));
  bitmap.paste(
    centre.bitmap.recoloured((colour, x, y) =>
      layout.isSolid(Math.floor(x / size), Math.floor(y / size)) ? CLEAR : colour,
    ),
  );
  for (const [column, row] of tilesWithin(OVERHANG)) yield decorate(p, layout, column, row);
  for (const [column, row] of tilesWithin(OVERHANG)) {
    const lamp = layout.lamp(column, row);
    if (lamp) yield warm(bitmap, layout.theme, lamp);
  }
}

export function paintRoom(layout: Layout, left: number, top: number, width: number, height: number): Bitmap {
  const bitmap = new Bitmap(width, height, -left, -top);
  Array.from(paintRoomSlowly(layout, bitmap));
  return bitmap;
}

/** The pool of light about a lamp: lighter all over, and warm where it is brightest. */
function warm(bitmap: Bitmap, { stone, growth, glow: [near, beside] }: Theme, lamp: Point): void {
  for (let y = lamp.y - GLOW; y <= lamp.y + GLOW; y++) {
    for (let x = lamp.x - GLOW; x <= lamp.x + GLOW; x++) {
      const colour = bitmap.get(x, y);
      const glow = 1 - Math.hypot(x - lamp.x, (y - lamp.y) * 1.2) / GLOW + (dither(x, y) - 0.5) * 0.22;
      if (glow < 0.15 || !colour) continue;
      const isStone = rampOf(colour) === stone || rampOf(colour) === growth;
      const lit = isStone && glow > 0.42 ? (glow > 0.68 ? beside : near)(toneOf(colour) + 0.5) : colour;
      bitmap.set(x, y, shade(lit, 0.5));
    }
  }
}

function decorate(p: Painter, layout: Layout, column: number, row: number): void {
  const { size, theme } = layout;
  const foot = { x: (column + 0.5) * size, y: (row + 1) * size };
  const fitting = layout.fitting(column, row);
  const gate = layout.gateWidth(column, row);
  if (gate) {
    p.at({ x: (column + gate / 2) * size, y: foot.y }, () => paintGate(p, theme.stone, gate * 12 + 2));
  } else if (fitting === 'alcove') {
    const luck = (noise(layout.rows) + Math.floor(Math.abs(column - (layout.columns - 1) / 2)) * 0.095) % 1;
    p.at(foot, () => theme.paintAlcove(p, luck));
  } else if (fitting === 'sconce') {
    p.at(foot, () => {
      p.limb([0, -27, 0, -15], 1.6, 1, brass);
      p.limb([-7, -25, -5, -21, 0, -19, 5, -21, 7, -25], 1, 1, brass);
    });
  }
  const mark = layout.mark(column, row);
  if (layout.hasInlay(column, row))
    p.at({ x: foot.x, y: foot.y - size / 2 }, () => theme.paintInlay(p, noise(row, column)));
  for (const side of [-1, 1]) {
    const isCorner =
      !layout.isSolid(column, row) && layout.isWall(column + side, row) && layout.isWall(column, row - 1);
    if (isCorner && noise(column, row, 4) < 0.6)
      p.at({ x: foot.x + (side * size) / 2, y: row * size, mirrored: side > 0 }, () => paintCobweb(p, theme.stone));
  }
  const pieces = layout.isSolid(column, row)
    ? 0
    : mark === ','
      ? 3
      : mark === '.' && noise(column, row, 9) < 0.07
        ? 1
        : 0;
  for (let i = 0; i < pieces; i++) {
    const [x, y] = [column + noise(column, row, i), row + noise(row, column, i + 9)].map((at) => Math.round(at * size));
    if (layout.isSolid(Math.floor((x! - 6) / size), row) || layout.isSolid(Math.floor((x! + 6) / size), row)) continue;
    p.at({ x, y }, () => theme.paintLitter(p, noise(x!, y!)));
  }
}

/** A pillar or an obstacle, to be drawn in depth order with those who walk around it. */
export function paintProp(theme: Theme, kind: 'pillar' | 'obstacle', luck: number): Bitmap {
  return painted(64, (p) => {
    if (kind === 'pillar') theme.paintPillar(p, luck);
    else theme.paintObstacle(p, luck);
    p.outline();
  });
}
