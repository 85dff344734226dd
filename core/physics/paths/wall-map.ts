// A world's walls as square tiles, for finding paths. The tiles are those of its first wall grid, if it has one.
import type { Point } from '../../foundation/vocabulary.js';
import { Bounds } from '../bounds.js';
import type { WallSet } from '../wall-set.js';
import { TileGrid } from './tile-grid.js';

/** In pixels, for a world with no wall grid. */
const TILE_SIZE = 16;
/** A larger world gets larger tiles. */
const MOST_TILES = 1_000_000;
/** The open tiles round the walls, which leave room for a way round the outside. */
const MARGIN = 16;
/** Of a tile's side: a wall that comes no further than this into it leaves it open. */
const GRAZE = 1e-6;

export interface WallMap {
  /** Its coordinates are the world's, less `origin`. */
  readonly grid: TileGrid;
  readonly origin: Point;
}

function boundsOf({ singles, grids }: WallSet): Bounds {
  const all = new Bounds().around(0, 0, -Infinity, -Infinity);
  const include = (minX: number, minY: number, maxX: number, maxY: number) => {
    [all.minX, all.minY] = [Math.min(all.minX, minX), Math.min(all.minY, minY)];
    [all.maxX, all.maxY] = [Math.max(all.maxX, maxX), Math.max(all.maxY, maxY)];
  };
  for (const { x, y, columns, rows, tileWidth, tileHeight } of grids)
    include(x, y, x + columns * tileWidth, y + rows * tileHeight);
  for (const { pose } of singles)
    include(pose.x - pose.extentX, pose.y - pose.extentY, pose.x + pose.extentX, pose.y + pose.extentY);
  return all;
}

/** A tile is solid if a wall comes within half a tile of its centre. The set must not be empty. */
export function mapWalls(walls: WallSet): WallMap {
  const { minX, minY, maxX, maxY } = boundsOf(walls);
  const [first] = walls.grids;
  let size = first ? Math.min(first.tileWidth, first.tileHeight) : TILE_SIZE;
  const tilesIn = (length: number) => Math.ceil(length / size) + 2 * MARGIN + 3;
  while (tilesIn(maxX - minX) * tilesIn(maxY - minY) > MOST_TILES) size *= 2;
  const columns = tilesIn(maxX - minX);
  const rows = tilesIn(maxY - minY);
  const start = (least: number, aligned = 0) => aligned + (Math.floor((least - aligned) / size) - MARGIN) * size;
  const origin = { x: start(minX, first?.x), y: start(minY, first?.y) };

  const box = new Bounds();
  const half = size * (0.5 - GRAZE);
  const solid = new Uint8Array(columns * rows).map((_, tile) => {
    const column = tile % columns;
    const row = Math.floor(tile / columns);
    if (column === 0 || row === 0 || column === columns - 1 || row === rows - 1) return 1;
    const x = origin.x + (column - 0.5) * size;
    const y = origin.y + (row - 0.5) * size;
    const count = walls.listInBox(box.around(x, y, half, half));
    for (let i = 0; i < count; i++) if (walls.found[i]!.distanceTo(x, y) < half) return 1;
    return 0;
  });
  return { grid: new TileGrid(solid, columns, size), origin };
}
