import { clamp } from '../../foundation/maths.js';
import type { Point } from '../../foundation/vocabulary.js';
import { Bounds } from '../bounds.js';

export const UNREACHED = -1;

/** Square tiles, each solid or not. The border must be solid, so that no walk needs a bounds check. A tile is an index. */
export class TileGrid {
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  readonly #solid: Uint8Array;
  readonly #shift: number;
  #squares: Uint16Array | undefined;
  #sums: Int32Array | undefined;

  /** @param shift Where the first tile inside the border begins, in pixels on both axes. */
  constructor(solid: Uint8Array, columns: number, tileSize: number, shift = 0) {
    this.columns = columns;
    this.rows = solid.length / columns;
    this.tileSize = tileSize;
    this.#solid = solid;
    this.#shift = shift;
  }

  isSolid(tile: number): boolean {
    return this.#solid[tile] !== 0;
  }

  /** A point outside falls on the ring of wall. */
  tileAt({ x, y }: Point): number {
    const size = this.tileSize;
    const column = clamp(Math.floor((x - this.#shift) / size) + 1, 0, this.columns - 1);
    return clamp(Math.floor((y - this.#shift) / size) + 1, 0, this.rows - 1) * this.columns + column;
  }

  centreOf(tile: number): Point {
    const size = this.tileSize;
    const column = tile % this.columns;
    const row = Math.floor(tile / this.columns);
    return { x: (column - 0.5) * size + this.#shift, y: (row - 0.5) * size + this.#shift };
  }

  /** The side, in tiles, of the largest square of floor whose top left corner is this tile. */
  squareAt(tile: number): number {
    return (this.#squares ??= this.#measureSquares())[tile]!;
  }

  /** Whether the line between two tiles' centres touches only floor. Through a corner, both sides must be. */
  isLineClear(from: number, to: number): boolean {
    const dx = (to % this.columns) - (from % this.columns);
    const dy = Math.floor(to / this.columns) - Math.floor(from / this.columns);
    if (this.#isBoxClear(from + Math.min(0, dx) + Math.min(0, dy) * this.columns, Math.abs(dx), Math.abs(dy)))
      return true;
    const stepX = Math.sign(dx);
    const stepY = Math.sign(dy) * this.columns;
    const spanX = Math.abs(dx);
    const spanY = Math.abs(dy);
    let lead = spanX - spanY;
    for (let tile = from; tile !== to; ) {
      const goesAcross = lead >= 0;
      const goesDown = lead <= 0;
      if (goesAcross && goesDown && (this.isSolid(tile + stepX) || this.isSolid(tile + stepY))) return false;
      tile += (goesAcross ? stepX : 0) + (goesDown ? stepY : 0);
      lead += (goesDown ? 2 * spanX : 0) - (goesAcross ? 2 * spanY : 0);
      if (this.isSolid(tile)) return false;
    }
    return true;
  }

  /** A large box of floor round a tile, in pixels and a little small. It is empty if the tile is solid. */
  floorAround(tile: number): Bounds {
    const { columns, tileSize } = this;
    let corner = tile;
    let across = 0;
    let down = 0;
    const grow = (shift: number, wider: number, deeper: number) => {
      if (!this.#isBoxClear(corner - shift, across + wider, down + deeper)) return 0;
      [corner, across, down] = [corner - shift, across + wider, down + deeper];
      return 1;
    };
    if (this.isSolid(tile)) return new Bounds().around(0, 0, -1, -1);
    while (grow(1, 1, 0) + grow(0, 1, 0) + grow(columns, 0, 1) + grow(0, 0, 1) > 0);
    const { x, y } = this.centreOf(corner);
    const halfWidth = (across * tileSize) / 2;
    const halfHeight = (down * tileSize) / 2;
    return new Bounds().around(
      x + halfWidth,
      y + halfHeight,
      halfWidth + 0.49 * tileSize,
      halfHeight + 0.49 * tileSize,
    );
  }

  /** In the open, this spares a crowd the walk along each line. */
  #isBoxClear(topLeft: number, across: number, down: number): boolean {
    const { columns } = this;
    if (this.isSolid(topLeft)) return false;
    const sums = (this.#sums ??= this.#sumSolids());
    const above = topLeft - columns - 1;
    const below = topLeft + down * columns - 1;
    return sums[below + across + 1]! - sums[below]! - sums[above + across + 1]! + sums[above]! === 0;
  }

  /** By tile, how many solid ones are no lower and no further right. */
  #sumSolids(): Int32Array {
    const { columns } = this;
    const sums = new Int32Array(this.#solid.length);
    for (let tile = 0, inRow = 0; tile < sums.length; tile++) {
      inRow = (tile % columns === 0 ? 0 : inRow) + Number(this.isSolid(tile));
      sums[tile] = inRow + (tile < columns ? 0 : sums[tile - columns]!);
    }
    return sums;
  }

  #measureSquares(): Uint16Array {
    const { columns, rows } = this;
    const sides = new Uint16Array(columns * rows);
    for (let tile = sides.length - 1; tile >= 0; tile--) {
      if (this.isSolid(tile)) continue;
      sides[tile] = 1 + Math.min(sides[tile + 1]!, sides[tile + columns]!, sides[tile + columns + 1]!);
    }
    return sides;
  }
}
