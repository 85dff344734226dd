// Says which single walls lie in a box. Walls seldom change, so each is listed in every cell that it covers,
// and most questions end at one empty cell.
import type { Pose } from './pose.js';

const MIN_CELLS_ACROSS = 32;
const MAX_CELLS_ACROSS = 128;

interface Entry {
  readonly pose: Pose;
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
  /** The last search that met it, in whichever cell. */
  search: number;
}

function entryOf(pose: Pose): Entry {
  const { x, y, extentX, extentY } = pose;
  return { pose, minX: x - extentX, minY: y - extentY, maxX: x + extentX, maxY: y + extentY, search: 0 };
}

export class WallIndex {
  readonly #minX: number;
  readonly #minY: number;
  readonly #maxX: number;
  readonly #maxY: number;
  readonly #across: number;
  readonly #columnsPerPixel: number;
  readonly #rowsPerPixel: number;
  readonly #cells: (Entry[] | undefined)[];
  #searches = 0;

  constructor(poses: readonly Pose[]) {
    const entries = poses.map(entryOf);
    this.#minX = entries.reduce((least, { minX }) => Math.min(least, minX), Infinity);
    this.#minY = entries.reduce((least, { minY }) => Math.min(least, minY), Infinity);
    this.#maxX = entries.reduce((most, { maxX }) => Math.max(most, maxX), -Infinity);
    this.#maxY = entries.reduce((most, { maxY }) => Math.max(most, maxY), -Infinity);
    this.#across = Math.min(MAX_CELLS_ACROSS, MIN_CELLS_ACROSS + Math.floor(Math.sqrt(entries.length)));
    // Half a cell to spare keeps the far edge inside the last cell.
    this.#columnsPerPixel = (this.#across - 0.5) / (this.#maxX - this.#minX);
    this.#rowsPerPixel = (this.#across - 0.5) / (this.#maxY - this.#minY);
    this.#cells = Array.from({ length: this.#across * this.#across });
    for (const entry of entries) {
      for (let row = this.#rowOf(entry.minY); row <= this.#rowOf(entry.maxY); row++) {
        for (let column = this.#columnOf(entry.minX); column <= this.#columnOf(entry.maxX); column++) {
          (this.#cells[row * this.#across + column] ??= []).push(entry);
        }
      }
    }
  }

  /** Puts the walls whose bounds touch the box at the start of `found`, and returns how many. */
  find(minX: number, minY: number, maxX: number, maxY: number, found: Pose[]): number {
    if (maxX < this.#minX || minX > this.#maxX || maxY < this.#minY || minY > this.#maxY) return 0;
    const firstColumn = this.#columnOf(minX);
    const lastColumn = this.#columnOf(maxX);
    const lastRow = this.#rowOf(maxY);
    const search = ++this.#searches;
    let count = 0;
    for (let row = this.#rowOf(minY); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const entries = this.#cells[row * this.#across + column];
        if (entries === undefined) continue;
        for (const entry of entries) {
          if (entry.search === search) continue;
          entry.search = search;
          if (maxX >= entry.minX && minX <= entry.maxX && maxY >= entry.minY && minY <= entry.maxY) {
            found[count++] = entry.pose;
          }
        }
      }
    }
    return count;
  }

  #columnOf(x: number): number {
    return x <= this.#minX ? 0 : x >= this.#maxX ? this.#across - 1 : ((x - this.#minX) * this.#columnsPerPixel) | 0;
  }

  #rowOf(y: number): number {
    return y <= this.#minY ? 0 : y >= this.#maxY ? this.#across - 1 : ((y - this.#minY) * this.#rowsPerPixel) | 0;
  }
}
