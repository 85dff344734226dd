// Finds which circles are near a box. It is rebuilt from nothing whenever it is needed,
// and its layout follows from the circles and their order alone, so it carries no history.
//
// A counting sort puts each level's circles in cell order, so a run of cells in a row is a run of entries.
// The searches write every candidate and count only the hits, which spares the processor a branch that it
// cannot predict.
import type { Bounds } from './bounds.js';
import { type Circles, withRoom } from './columns.js';
import { GridLevel } from './grid-level.js';

export class Grid {
  /** The circles in the grid's own order. An entry is an index into these. */
  count = 0;
  slots = new Int32Array(0);
  /** From `entry << 2`: its x, y and radius, and a place for the grid's owner. V8 checks one array faster than four. */
  circles = new Float64Array(0);
  /** What `findInBox` or a `PairGrid`'s `findPairs` found: entries, or two entries for each pair. */
  found = new Int32Array(0);

  protected cellOfSlot = new Int32Array(0);
  protected readonly levels: GridLevel[] = [];
  protected levelCount = 0;
  readonly #sizeRange: number;

  /** @param sizeRange A circle larger than this times the smallest of a level goes up a level. */
  constructor(sizeRange = Infinity) {
    this.#sizeRange = sizeRange;
  }

  build(circles: Circles): void {
    this.#makeRoom(circles.count);
    this.levelCount = this.count = 0;
    for (let below: GridLevel | undefined; below === undefined || below.hasLarger; this.levelCount++) {
      const level = (this.levels[this.levelCount] ??= new GridLevel());
      level.choose(circles, below, this.#sizeRange);
      if (level.end === 0) return;
      this.#countCells(level, circles);
      this.#sortInto(level, circles);
      this.count = level.end;
      below = level;
    }
  }

  /** Lists the entries whose circles may touch a box, and returns how many. An entry may be listed twice. */
  findInBox(box: Bounds): number {
    let length = 0;
    for (let i = 0; i < this.levelCount; i++) length = this.findInLevel(this.levels[i]!, box, length, this.count);
    return length;
  }

  #makeRoom(count: number): void {
    if (count <= this.slots.length) return;
    this.slots = withRoom(this.slots, count);
    this.circles = withRoom(this.circles, 4 * this.slots.length);
    this.cellOfSlot = withRoom(this.cellOfSlot, count);
  }

  /** Leaves the end of each cell in `starts`. */
  #countCells(level: GridLevel, { x, y, radius }: Circles): void {
    const { starts, firstSlot, endSlot, aboveRadius, maxRadius, cellCount } = level;
    const cellOfSlot = this.cellOfSlot;
    for (let slot = firstSlot; slot < endSlot; slot++) {
      const r = radius[slot]!;
      if (r <= aboveRadius || r > maxRadius) continue;
      const cell = level.cellAt(level.columnOf(x[slot]!), level.rowOf(y[slot]!));
      cellOfSlot[slot] = cell;
      starts[cell]!++;
    }
    for (let cell = 0, end = level.first; cell <= cellCount; cell++) starts[cell] = end = (end + starts[cell]!) | 0;
  }

  #sortInto({ starts, firstSlot, endSlot, aboveRadius, maxRadius }: GridLevel, { x, y, radius }: Circles): void {
    const { slots, circles } = this;
    const cellOfSlot = this.cellOfSlot;
    for (let slot = endSlot - 1; slot >= firstSlot; slot--) {
      const r = radius[slot]!;
      if (r <= aboveRadius || r > maxRadius) continue;
      const entry = --starts[cellOfSlot[slot]!]!;
      slots[entry] = slot;
      const at = entry << 2;
      circles[at] = x[slot]!;
      circles[at | 1] = y[slot]!;
      circles[at | 2] = r;
    }
  }

  /** Reads at most `most` entries of each run. */
  protected findInLevel(level: GridLevel, box: Bounds, start: number, most: number): number {
    const { starts, maxRadius, cellCount, bounds, first, end } = level;
    const left = Math.max(box.minX - maxRadius, bounds.minX);
    const top = Math.max(box.minY - maxRadius, bounds.minY);
    const right = Math.min(box.maxX + maxRadius, bounds.maxX);
    const bottom = Math.min(box.maxY + maxRadius, bounds.maxY);
    if (left > right || top > bottom) return start;
    const column = level.columnOf(left);
    const columns = level.columnOf(right) - column + 1;
    const firstRow = level.rowOf(top);
    const lastRow = level.rowOf(bottom);
    if (columns * (lastRow - firstRow + 1) > end - first) return this.#findInRun(first, end, most, box, start);

    let length = start;
    for (let row = firstRow; row <= lastRow; row++) {
      const cell = level.cellAt(column, row);
      length = this.#findInRun(starts[cell]!, starts[Math.min(cell + columns, cellCount)]!, most, box, length);
      // In a folded level, a run may go off the end of the table and on from its start.
      if (cell + columns > cellCount)
        length = this.#findInRun(first, starts[cell + columns - cellCount]!, most, box, length);
    }
    return length;
  }

  #findInRun(from: number, end: number, most: number, { minX, minY, maxX, maxY }: Bounds, start: number): number {
    const to = Math.min(end, from + most);
    if (start + to - from > this.found.length) this.found = withRoom(this.found, start + to - from);
    const { circles, found } = this;
    let length = start;
    for (let entry = from; entry < to; entry++) {
      const at = entry << 2;
      const centreX = circles[at]!;
      const centreY = circles[at | 1]!;
      const r = circles[at | 2]!;
      found[length] = entry;
      length += +(centreX + r >= minX) & +(centreX - r <= maxX) & +(centreY + r >= minY) & +(centreY - r <= maxY);
    }
    return length;
  }
}
