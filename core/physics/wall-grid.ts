import { invalidArgument, requireCount } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import { Geometry } from './geometry.js';
import { MAX_TILES, requireCoordinate, requireObject, requireSize } from './limits.js';
import type { WallSet } from './wall-set.js';

/** Options for `CombatWorld.addWallGrid`. */
export interface WallGridOptions {
  /** Of the top-left corner. Default: 0. */
  readonly x?: number;
  /** Of the top-left corner. Default: 0. */
  readonly y?: number;
  /** Tiles across. */
  readonly columns: number;
  /** Tiles down. */
  readonly rows: number;
  /** In pixels. */
  readonly tileWidth: number;
  /** In pixels. */
  readonly tileHeight: number;
  /** Called once for each tile, when the grid is added. */
  isSolid(column: number, row: number): boolean;
}

function requireIndex(index: number, count: number, name: string): number {
  if (Number.isInteger(index) && index >= 0 && index < count) return index;
  throw invalidArgument(name, `a whole number from 0 to ${count - 1}`, index);
}

/** Walls made of tiles. Bodies slide along them without catching on the seams. Outside the grid is open. */
export class WallGrid {
  /** Of the top-left corner. */
  readonly x: number;
  /** Of the top-left corner. */
  readonly y: number;
  /** Tiles across. */
  readonly columns: number;
  /** Tiles down. */
  readonly rows: number;
  /** In pixels. */
  readonly tileWidth: number;
  /** In pixels. */
  readonly tileHeight: number;
  /** @internal */
  readonly tile: Geometry;
  /** @internal 1 for each solid tile, row by row. */
  readonly solid: Uint8Array;
  /** @internal Goes up whenever a tile changes. */
  revision = 0;
  readonly #walls: WallSet;

  /** @internal */
  constructor(walls: WallSet, options: WallGridOptions) {
    const { x = 0, y = 0, columns, rows, tileWidth, tileHeight } = requireObject(options, "A wall grid's options");
    this.#walls = walls;
    this.x = requireCoordinate(x, "A wall grid's x");
    this.y = requireCoordinate(y, "A wall grid's y");
    this.columns = requireCount(columns, "A wall grid's columns");
    this.rows = requireCount(rows, "A wall grid's rows");
    this.tileWidth = requireSize(tileWidth, "A wall grid's tileWidth");
    this.tileHeight = requireSize(tileHeight, "A wall grid's tileHeight");
    if (columns * rows > MAX_TILES) {
      const message = `A wall grid may have ${MAX_TILES} tiles, but ${columns} × ${rows} is ${columns * rows}.`;
      throw new ScabbardError('LIMIT_EXCEEDED', message);
    }
    requireCoordinate(x + columns * tileWidth, "A wall grid's right edge");
    requireCoordinate(y + rows * tileHeight, "A wall grid's bottom edge");
    if (typeof options.isSolid !== 'function') {
      throw invalidArgument("A wall grid's isSolid", 'a function', Reflect.get(options, 'isSolid'));
    }
    this.tile = new Geometry({ kind: 'box', width: tileWidth, height: tileHeight });
    this.solid = new Uint8Array(columns * rows).map((_, i) =>
      options.isSolid(i % columns, Math.floor(i / columns)) ? 1 : 0,
    );
  }

  /** Whether a tile is a wall. Columns and rows count from 0. */
  isSolid(column: number, row: number): boolean {
    return this.solid[this.#indexOf(column, row)] === 1;
  }

  /** Makes a tile a wall, or opens it. A solid body that a new tile covers is moved out in the next step. */
  setSolid(column: number, row: number, solid: boolean): void {
    if (!this.#walls.grids.includes(this)) throw new ScabbardError('REMOVED', 'This wall grid has been removed.');
    if (this.isSolid(column, row) === Boolean(solid)) return;
    this.solid[this.#indexOf(column, row)] = solid ? 1 : 0;
    this.revision++;
    this.#walls.revision++;
  }

  /** Takes all its tiles out of the world. A second call does nothing. */
  remove(): void {
    this.#walls.removeGrid(this);
  }

  #indexOf(column: number, row: number): number {
    return (
      requireIndex(row, this.rows, "A tile's row") * this.columns +
      requireIndex(column, this.columns, "A tile's column")
    );
  }
}
