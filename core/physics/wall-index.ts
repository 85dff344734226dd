// Says which single walls lie in a box. Walls seldom change, so each is listed in every cell that it covers,
// and most questions end at one empty cell.
import { clamp } from '../foundation/maths.js';
import { Bounds } from './bounds.js';
import type { Pose } from './pose.js';
import type { Tiles } from './tiles.js';

const MIN_CELLS_ACROSS = 24;
const MAX_CELLS_ACROSS = 128;

interface Entry {
  readonly pose: Pose;
  readonly bounds: Bounds;
  /** The last search that met it, in whichever cell. */
  search: number;
}

export class WallIndex implements Tiles {
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly solid: Uint8Array;
  readonly #cells = new Map<number, Entry[]>();
  #searches = 0;

  /** Needs at least one wall. */
  constructor(poses: readonly Pose[]) {
    const entries = poses.map((pose) => {
      return { pose, bounds: new Bounds().around(pose.x, pose.y, pose.extentX, pose.extentY), search: 0 };
    });
    const across = Math.min(MAX_CELLS_ACROSS, MIN_CELLS_ACROSS + Math.floor(Math.sqrt(entries.length)));
    this.columns = this.rows = across;
    this.x = entries.reduce((least, { bounds }) => Math.min(least, bounds.minX), Infinity);
    this.y = entries.reduce((least, { bounds }) => Math.min(least, bounds.minY), Infinity);
    this.tileWidth = entries.reduce((most, { bounds }) => Math.max(most, bounds.maxX - this.x), 0) / across;
    this.tileHeight = entries.reduce((most, { bounds }) => Math.max(most, bounds.maxY - this.y), 0) / across;
    this.solid = new Uint8Array(across * across);
    for (const entry of entries) this.#enter(entry);
  }

  /** Puts the walls whose bounds touch the box at the start of `found`, and returns how many. */
  find(box: Bounds, found: Pose[]): number {
    const firstColumn = this.#columnOf(box.minX);
    const lastColumn = this.#columnOf(box.maxX);
    const lastRow = this.#rowOf(box.maxY);
    const search = ++this.#searches;
    let count = 0;
    for (let row = this.#rowOf(box.minY); row <= lastRow; row++) {
      for (let cell = row * this.columns + firstColumn; cell <= row * this.columns + lastColumn; cell++) {
        if (this.solid[cell] === 0) continue;
        for (const entry of this.#cells.get(cell)!) {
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
        if (this.solid[cell] === 0) this.#cells.set(cell, []);
        this.solid[cell] = 1;
        this.#cells.get(cell)!.push(entry);
      }
    }
  }

  #columnOf(x: number): number {
    return clamp((x - this.x) / this.tileWidth, 0, this.columns - 1) | 0;
  }

  #rowOf(y: number): number {
    return clamp((y - this.y) / this.tileHeight, 0, this.rows - 1) | 0;
  }
}
