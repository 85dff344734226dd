import { noise } from '../../paint/noise.js';
import type { Stone } from './theme.js';

/** Stones of one size, in rows that are shifted against each other. */
export function courses(x: number, y: number, width: number, height: number, shift = 0.5): Stone {
  const row = Math.floor(y / height);
  const along = x + Math.round(row * width * shift);
  const column = Math.floor(along / width);
  return { x: along - column * width, y: y - row * height, width, height, luck: noise(column, row, width) };
}

/** Large slabs, some of them split in halves or quarters. */
export function flagstones(x: number, y: number): Stone {
  const slab = courses(x, y, 32, 24);
  const width = slab.luck < 0.35 ? 16 : 32;
  const height = slab.luck > 0.2 && slab.luck < 0.55 ? 12 : 24;
  const luck = noise(slab.luck * 1e6, slab.x / width, slab.y / height);
  return { x: slab.x % width, y: slab.y % height, width, height, luck };
}

/** Bricks in pairs, laid across and along by turns. */
export function basketWeave(x: number, y: number): Stone {
  const square = courses(x, y, 20, 20, 0);
  const along = (Math.floor(x / 20) + Math.floor(y / 20)) & 1;
  const width = along ? 10 : 20;
  const height = 30 - width;
  const luck = noise(square.luck * 1e6, square.x / width, square.y / height);
  return { x: square.x % width, y: square.y % height, width, height, luck };
}

/** Square tiles set on their corners. */
export function diamonds(x: number, y: number): Stone {
  const tile = courses(x + y, y - x, 32, 32, 0);
  const dark = (Math.floor((x + y) / 32) + Math.floor((y - x) / 32)) & 1;
  return { x: tile.x, y: tile.y, width: 32, height: 32, luck: tile.luck * 0.55 + (dark ? 0 : 0.45) };
}
