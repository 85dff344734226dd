// Says which single walls lie in a box. Walls seldom change, so each is listed in every cell that it covers,
// and most questions end at one empty cell. A cell with many small walls, such as a whole level when one wall
// lies far from the rest, has an index of its own for them.
import { clamp } from '../foundation/maths.js';
import { Bounds } from './bounds.js';
import type { Pose } from './pose.js';
import type { Tiles } from './tiles.js';

const MIN_CELLS_ACROSS = 24;
const MAX_CELLS_ACROSS = 128;
const MAX_SMALL_IN_CELL = 16;

interface Entry {
  readonly pose: Pose;
  readonly bounds: Bounds;
  /** The last search that met it, in whichever cell. */
  search: number;
}

interface Cell {
  entries: Entry[];
  finer: WallIndex | undefined;
}

export class WallIndex implements Tiles {
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly solid: Uint8Array;
  readonly leastHalfThickness: number;
  readonly #cells = new Map<number, Cell>();
  #searches = 0;

  /** Needs at least one wall. */
  static of(poses: readonly Pose[]): WallIndex {
    const boundsOf = ({ x, y, extentX, extentY }: Pose) => new Bounds().around(x, y, extentX, extentY);
    return new WallIndex(poses.map((pose) => ({ pose, bounds: boundsOf(pose), search: 0 })));
  }

  private constructor(entries: readonly Entry[]) {
    const across = Math.min(MAX_CELLS_ACROSS, MIN_CELLS_ACROSS + Math.floor(Math.sqrt(entries.length)));
    this.columns = this.rows = across;
    this.x = entries.reduce((least, { bounds }) => Math.min(least, bounds.minX), Infinity);
    this.y = entries.reduce((least, { bounds }) => Math.min(least, bounds.minY), Infinity);
    this.tileWidth = entries.reduce((most, { bounds }) => Math.max(most, bounds.maxX - this.x), 0) / across;
    this.tileHeight = entries.reduce((most, { bounds }) => Math.max(most, bounds.maxY - this.y), 0) / across;
    this.solid = new Uint8Array(across * across);
    this.leastHalfThickness = entries.reduce(
      (least, { pose }) => Math.min(least, pose.geometry.halfThickness),
      Infinity,
    );
    for (const entry of entries) this.#enter(entry);
    for (const cell of this.#cells.values()) if (cell.entries.length > MAX_SMALL_IN_CELL) this.#refine(cell);
  }

  /** Puts the walls whose bounds touch the box at the start of `found`, and returns how many. */
  find(box: Bounds, found: Pose[]): number {
    return this.#collect(box, ++this.#searches, found, 0);
  }

  #collect(box: Bounds, search: number, found: Pose[], start: number): number {
    const firstColumn = this.#columnOf(box.minX);
    const lastColumn = this.#columnOf(box.maxX);
    const lastRow = this.#rowOf(box.maxY);
    let count = start;
    for (let row = this.#rowOf(box.minY); row <= lastRow; row++) {
      for (let cell = row * this.columns + firstColumn; cell <= row * this.columns + lastColumn; cell++) {
        if (this.solid[cell] === 0) continue;
        const { entries, finer } = this.#cells.get(cell)!;
        if (finer) count = finer.#collect(box, search, found, count);
        for (const entry of entries) {
          if (entry.search !== search && entry.bounds.touches(box)) found[count++] = entry.pose;
          entry.search = search;
        }
      }
    }
    return count;
  }

  #enter(entry: Entry): void {
    const { minX, minY, maxX, maxY } = entry.bounds;
    for (let row = this.#rowOf(minY); row <= this.#rowOf(maxY); row++) {
      for (let column = this.#columnOf(minX); column <= this.#columnOf(maxX); column++) {
        const cell = row * this.columns + column;
        if (this.solid[cell] === 0) this.#cells.set(cell, { entries: [], finer: undefined });
        this.solid[cell] = 1;
        this.#cells.get(cell)!.entries.push(entry);
      }
    }
  }

  /** Each finer index is many times smaller than this one, so soon no wall is small in it. */
  #refine(cell: Cell): void {
    const isSmall = ({ bounds }: Entry) =>
      Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) < Math.max(this.tileWidth, this.tileHeight) / 4;
    const small = cell.entries.filter(isSmall);
    if (small.length <= MAX_SMALL_IN_CELL) return;
    cell.finer = new WallIndex(small);
    cell.entries = cell.entries.filter((entry) => !isSmall(entry));
  }

  #columnOf(x: number): number {
    return clamp((x - this.x) / this.tileWidth, 0, this.columns - 1) | 0;
  }

  #rowOf(y: number): number {
    return clamp((y - this.y) / this.tileHeight, 0, this.rows - 1) | 0;
  }
}
