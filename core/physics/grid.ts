// Finds which circles are near each other, or near a box. It is rebuilt from nothing whenever it is needed,
// and its layout follows from the circles and their order alone, so it carries no history.
//
// Circles of like size share a level, whose cells are as wide as its largest circle. A counting sort puts
// them in cell order, so a run of cells in a row is a run of entries. A level that would be mostly empty
// cells is folded into a small table instead, so a vast sparse world costs no more than a small one.
import { withRoom } from './columns.js';

/** A circle larger than this times the mean radius goes up a level. */
const LEVEL_SPREAD = 1.5;
/** So few circles share a level whatever their sizes. */
const FEW = 8;
const MAX_CELLS_PER_CIRCLE = 8;
const MIN_CELLS = 64;
/** Rows of a folded level lie this share of the table apart: the golden section spreads them most evenly. */
const ROW_SPREAD = 0.381966;
/** How many entries of a run one circle is paired with. It keeps a heap on one point from costing n². */
const MAX_RUN = 32;

class Level {
  /** Its entries. */
  first = 0;
  end = 0;
  maxRadius = 0;
  minX = 0;
  minY = 0;
  maxX = 0;
  maxY = 0;
  cellsPerPixel = 0;
  rowStride = 0;
  cellCount = 0;
  /** Folds a cell's number into the table; all ones when the level is not folded. */
  mask = 0;
  /** The first entry of each cell, and one more for the end. */
  starts = new Int32Array(0);

  layOut(): void {
    this.cellsPerPixel = 1 / Math.max(1, 2 * this.maxRadius);
    // A spare column on each side and a spare row below let neighbours be read without a bounds check.
    const columns = this.columnOf(this.maxX) + 2;
    const rows = this.rowOf(this.maxY) + 2;
    const mostCells = Math.max(MIN_CELLS, MAX_CELLS_PER_CIRCLE * (this.end - this.first));
    const isFolded = columns * rows > mostCells;
    this.cellCount = isFolded ? 1 << (31 - Math.clz32(mostCells)) : columns * rows;
    this.rowStride = isFolded ? (this.cellCount * ROW_SPREAD) | 1 : columns;
    this.mask = isFolded ? this.cellCount - 1 : -1;
    this.starts = withRoom(this.starts, this.cellCount + 1).fill(0, 0, this.cellCount + 1);
  }

  columnOf(x: number): number {
    return (((x - this.minX) * this.cellsPerPixel) | 0) + 1;
  }

  rowOf(y: number): number {
    return ((y - this.minY) * this.cellsPerPixel) | 0;
  }

  cellAt(column: number, row: number): number {
    return (Math.imul(row, this.rowStride) + column) & this.mask;
  }
}

export class Grid {
  /** After `build`, the circles in the grid's own order. An entry is an index into these. */
  count = 0;
  ids = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  radius = new Float64Array(0);
  /** What `findInBox` and `findPairs` found: entries, or two entries for each pair. */
  found = new Int32Array(0);

  #addedIds = new Int32Array(0);
  #addedX = new Float64Array(0);
  #addedY = new Float64Array(0);
  #addedRadius = new Float64Array(0);
  #addedCells = new Int32Array(0);
  #cells = new Int32Array(0);
  readonly #levels: Level[] = [];
  #levelCount = 0;

  /** Empties it, with room for this many circles. */
  clear(room: number): void {
    this.count = 0;
    if (room <= this.ids.length) return;
    this.ids = withRoom(this.ids, room);
    this.x = withRoom(this.x, room);
    this.y = withRoom(this.y, room);
    this.radius = withRoom(this.radius, room);
    this.#addedIds = withRoom(this.#addedIds, room);
    this.#addedX = withRoom(this.#addedX, room);
    this.#addedY = withRoom(this.#addedY, room);
    this.#addedRadius = withRoom(this.#addedRadius, room);
    this.#addedCells = withRoom(this.#addedCells, room);
    this.#cells = withRoom(this.#cells, room);
  }

  add(id: number, x: number, y: number, radius: number): void {
    const index = this.count++;
    this.#addedIds[index] = id;
    this.#addedX[index] = x;
    this.#addedY[index] = y;
    this.#addedRadius[index] = radius;
  }

  build(): void {
    this.#levelCount = 0;
    for (let placed = 0; placed < this.count; ) {
      const level = (this.#levels[this.#levelCount++] ??= new Level());
      const waiting = this.count - placed;
      this.#measure(level, placed, waiting);
      level.layOut();
      this.#sortInto(level, waiting);
      placed = level.end;
    }
  }

  /** Lists the entries whose circles may touch a box, and returns how many. An entry may be listed twice. */
  findInBox(minX: number, minY: number, maxX: number, maxY: number): number {
    let length = 0;
    for (let i = 0; i < this.#levelCount; i++) {
      length = this.#findInLevel(this.#levels[i]!, minX, minY, maxX, maxY, length);
    }
    return length;
  }

  /** Lists the pairs of circles that overlap, and returns twice their number. */
  findPairs(): number {
    let length = 0;
    for (let i = 0; i < this.#levelCount; i++) {
      const level = this.#levels[i]!;
      length = this.#pairWithin(level, length);
      for (let entry = level.end; entry < this.count; entry++) length = this.#pairLarger(entry, level, length);
    }
    return length;
  }

  /** Chooses the smaller of the waiting circles for a level, and finds their bounds. */
  #measure(level: Level, first: number, waiting: number): void {
    const xs = this.#addedX;
    const ys = this.#addedY;
    const radii = this.#addedRadius;
    let sum = 0;
    for (let i = 0; i < waiting; i++) sum += radii[i]!;
    const largest = waiting <= FEW ? Infinity : (LEVEL_SPREAD * sum) / waiting;

    let count = 0;
    let maxRadius = 0;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    for (let i = 0; i < waiting; i++) {
      const radius = radii[i]!;
      if (radius > largest) continue;
      const x = xs[i]!;
      const y = ys[i]!;
      count++;
      if (radius > maxRadius) maxRadius = radius;
      if (x < minX) minX = x;
      if (x > maxX) maxX = x;
      if (y < minY) minY = y;
      if (y > maxY) maxY = y;
    }
    level.first = first;
    level.end = first + count;
    level.maxRadius = maxRadius;
    level.minX = minX;
    level.minY = minY;
    level.maxX = maxX;
    level.maxY = maxY;
  }

  /** Sorts a level's circles into its entries, and closes up those that wait for the next level. */
  #sortInto(level: Level, waiting: number): void {
    const { ids, x, y, radius } = this;
    const { starts, maxRadius, cellCount } = level;
    const addedIds = this.#addedIds;
    const addedX = this.#addedX;
    const addedY = this.#addedY;
    const addedRadius = this.#addedRadius;
    const addedCells = this.#addedCells;
    const cells = this.#cells;

    for (let i = 0; i < waiting; i++) {
      if (addedRadius[i]! > maxRadius) continue;
      const cell = level.cellAt(level.columnOf(addedX[i]!), level.rowOf(addedY[i]!));
      addedCells[i] = cell;
      starts[cell]!++;
    }
    for (let cell = 0, end = level.first; cell <= cellCount; cell++) starts[cell] = end += starts[cell]!;
    for (let i = 0, left = 0; i < waiting; i++) {
      if (addedRadius[i]! > maxRadius) {
        addedIds[left] = addedIds[i]!;
        addedX[left] = addedX[i]!;
        addedY[left] = addedY[i]!;
        addedRadius[left++] = addedRadius[i]!;
      } else {
        const entry = --starts[addedCells[i]!]!;
        cells[entry] = addedCells[i]!;
        ids[entry] = addedIds[i]!;
        x[entry] = addedX[i]!;
        y[entry] = addedY[i]!;
        radius[entry] = addedRadius[i]!;
      }
    }
  }

  #findInLevel(level: Level, minX: number, minY: number, maxX: number, maxY: number, start: number): number {
    const { starts, maxRadius, cellCount } = level;
    const left = Math.max(minX - maxRadius, level.minX);
    const top = Math.max(minY - maxRadius, level.minY);
    const right = Math.min(maxX + maxRadius, level.maxX);
    const bottom = Math.min(maxY + maxRadius, level.maxY);
    if (left > right || top > bottom) return start;
    const column = level.columnOf(left);
    const columns = level.columnOf(right) - column + 1;
    const lastRow = level.rowOf(bottom);
    let row = level.rowOf(top);
    if (columns * (lastRow - row + 1) > level.end - level.first) {
      return this.#findInRun(level.first, level.end, minX, minY, maxX, maxY, start);
    }

    let length = start;
    for (; row <= lastRow; row++) {
      const cell = level.cellAt(column, row);
      const overrun = cell + columns - cellCount;
      length = this.#findInRun(
        starts[cell]!,
        starts[Math.min(cell + columns, cellCount)]!,
        minX,
        minY,
        maxX,
        maxY,
        length,
      );
      if (overrun > 0) length = this.#findInRun(level.first, starts[overrun]!, minX, minY, maxX, maxY, length);
    }
    return length;
  }

  #findInRun(from: number, to: number, minX: number, minY: number, maxX: number, maxY: number, start: number): number {
    if (start + to - from > this.found.length) this.found = withRoom(this.found, start + to - from);
    const { x, y, radius, found } = this;
    let length = start;
    for (let entry = from; entry < to; entry++) {
      const r = radius[entry]!;
      // Always writing, and counting only the hits, spares the processor a branch that it cannot predict.
      found[length] = entry;
      length +=
        +(x[entry]! + r >= minX) & +(x[entry]! - r <= maxX) & +(y[entry]! + r >= minY) & +(y[entry]! - r <= maxY);
    }
    return length;
  }

  /** Pairs each entry with those after it in its own cell and the next, and with the three cells below. */
  #pairWithin(level: Level, start: number): number {
    const { starts, first, end, rowStride, mask, cellCount } = level;
    const cells = this.#cells;
    let length = start;
    for (let entry = first; entry < end; entry++) {
      if (length + 8 * MAX_RUN > this.found.length) this.found = withRoom(this.found, length + 8 * MAX_RUN);
      const cell = cells[entry]!;
      const below = (cell + rowStride - 1) & mask;
      length = this.#pairWithRun(entry, entry + 1, starts[Math.min(cell + 2, cellCount)]!, length);
      length = this.#pairWithRun(entry, starts[below]!, starts[Math.min(below + 3, cellCount)]!, length);
      // In a folded level, a run may go off the end of the table and on from its start.
      const overrun = Math.max(cell + 2, below + 3) - cellCount;
      if (overrun > 0) length = this.#pairWithRun(entry, first, starts[overrun]!, length);
    }
    return length;
  }

  #pairWithRun(entry: number, from: number, to: number, start: number): number {
    const { x, y, radius, found } = this;
    const ownX = x[entry]!;
    const ownY = y[entry]!;
    const ownRadius = radius[entry]!;
    let length = start;
    for (let other = from, end = Math.min(to, from + MAX_RUN); other < end; other++) {
      const dx = x[other]! - ownX;
      const dy = y[other]! - ownY;
      const reach = radius[other]! + ownRadius;
      found[length] = entry;
      found[length + 1] = other;
      length += +(dx * dx + dy * dy < reach * reach) << 1;
    }
    return length;
  }

  /** Pairs an entry of a higher level with the circles of this one that lie in the box around it. */
  #pairLarger(entry: number, level: Level, start: number): number {
    const x = this.x[entry]!;
    const y = this.y[entry]!;
    const radius = this.radius[entry]!;
    const count = this.#findInLevel(level, x - radius, y - radius, x + radius, y + radius, start) - start;
    const found = (this.found = withRoom(this.found, start + 2 * count));
    for (let i = count - 1; i >= 0; i--) {
      found[start + 2 * i + 1] = found[start + i]!;
      found[start + 2 * i] = entry;
    }
    return start + 2 * count;
  }
}
