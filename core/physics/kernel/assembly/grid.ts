// Finds which circles are near a box. It is rebuilt from nothing whenever it is needed,
// and its layout follows from the circles and their order alone, so it carries no history.
//
// A counting sort puts each level's circles in cell order, so a run of cells in a row is a run of entries.
// The searches write every candidate and count only the hits, which spares the processor a branch that it
// cannot predict.
import { count, reach } from './bodies';
import { GridLevel } from './grid-level';
import { listPassing } from './lanes';
import { addressOf, Integers, Numbers, twoAt, withRoom } from './memory';

/** What the searches list: entries of a grid, or slots. */
export let found: Integers = [];
/** By slot, in the grid that was built last. */
export let cellOfSlot: Integers = [];

// The box to search in.
let minX: f64;
let minY: f64;
let maxX: f64;
let maxY: f64;

export function searchAround(x: f64, y: f64, halfWidth: f64, halfHeight: f64): void {
  minX = x - halfWidth;
  minY = y - halfHeight;
  maxX = x + halfWidth;
  maxY = y + halfHeight;
}

/** Whether the box is clear of all the circles of a level. */
export function isOutside(level: GridLevel): bool {
  const r = level.maxRadius;
  const across = i32(minX - r > level.maxX) | i32(maxX + r < level.minX);
  return (across | i32(minY - r > level.maxY) | i32(maxY + r < level.minY)) !== 0;
}

function makeRoomInFound(length: i32): void {
  if (found.length < length + 4) found = withRoom(found, length);
}

export class Grid {
  /** The circles in the grid's own order. An entry is an index into these. */
  count: i32 = 0;
  slots: Integers = [];
  x: Numbers = [];
  y: Numbers = [];
  radius: Numbers = [];
  /** That of the smallest circles. */
  lowest: GridLevel = new GridLevel();

  /**
   * Takes a circle for each body that has a `reach`.
   * @param sizeRange A circle larger than this times the smallest of a level goes up a level.
   */
  build(x: Numbers, y: Numbers, sizeRange: f64): void {
    this.slots = withRoom(this.slots, count);
    this.x = withRoom(this.x, count);
    this.y = withRoom(this.y, count);
    this.radius = withRoom(this.radius, count);
    cellOfSlot = withRoom(cellOfSlot, count);
    for (let level: GridLevel | null = this.lowest; level; level = level.above) {
      level.choose(x, y, sizeRange);
      this.count = level.end;
      if (level.end === 0) return;
      countCells(level, x, y);
      this.sortInto(level, x, y);
    }
  }

  /** Lists the entries whose circles may touch the box, and returns how many. An entry may be listed twice. */
  find(): i32 {
    let length = 0;
    for (let level: GridLevel | null = this.lowest; level; level = level.above) {
      length = this.findInLevel(level, length, this.count);
    }
    return length;
  }

  /** Adds to `found` from `start`, and returns the new length. It reads at most `most` entries of each run. */
  findInLevel(level: GridLevel, start: i32, most: i32): i32 {
    const maxRadius = level.maxRadius;
    if (inline.always(isOutside(level))) return start;
    const column = level.columnOf(max(minX - maxRadius, level.minX));
    const columns = level.columnOf(min(maxX + maxRadius, level.maxX)) - column + 1;
    const firstRow = level.rowOf(max(minY - maxRadius, level.minY));
    const lastRow = level.rowOf(min(maxY + maxRadius, level.maxY));
    const cellsToRead = f64(columns) * (lastRow - firstRow + 1);
    if (cellsToRead > level.end - level.first) return this.findInRun(level.first, level.end, most, start);

    const starts = level.starts;
    const cellCount = level.cellCount;
    let length = start;
    for (let row = firstRow; row <= lastRow; row++) {
      const cell = level.cellAt(column, row);
      length = inline.always(this.findInRun(starts[cell], starts[min(cell + columns, cellCount)], most, length));
      // In a folded level, a run may go off the end of the table and on from its start.
      const overrun = cell + columns - cellCount;
      if (overrun > 0) length = this.findInRun(level.first, starts[overrun], most, length);
    }
    return length;
  }

  private findInRun(from: i32, end: i32, most: i32, start: i32): i32 {
    const to = min(end, from + most);
    makeRoomInFound(start + to - from);
    let length = start;
    let entry = from;
    do {
      const touching = inline.always(this.touchesOfTwo(entry)) | (inline.always(this.touchesOfTwo(entry + 2)) << 2);
      length = inline.always(listPassing(found, length, entry, to, touching));
      entry += 4;
    } while (entry < to);
    return length;
  }

  /** Two bits: whether the bounds of this entry and the next touch the box. */
  private touchesOfTwo(entry: i32): i32 {
    const x = twoAt(this.x, entry);
    const y = twoAt(this.y, entry);
    const r = twoAt(this.radius, entry);
    const across = v128.and(f64x2.ge(f64x2.add(x, r), f64x2.splat(minX)), f64x2.le(f64x2.sub(x, r), f64x2.splat(maxX)));
    const down = v128.and(f64x2.ge(f64x2.add(y, r), f64x2.splat(minY)), f64x2.le(f64x2.sub(y, r), f64x2.splat(maxY)));
    return i64x2.bitmask(v128.and(across, down));
  }

  private sortInto(level: GridLevel, x: Numbers, y: Numbers): void {
    // In locals, because a field would be read again after each store.
    const starts = level.starts;
    const cells = cellOfSlot;
    const radii = reach;
    const slots = this.slots;
    const sortedX = this.x;
    const sortedY = this.y;
    const sortedRadii = this.radius;
    const aboveRadius = level.aboveRadius;
    const maxRadius = level.maxRadius;
    for (let slot = level.endSlot - 1, first = level.firstSlot; slot >= first; slot--) {
      const r = radii[slot];
      if (r <= aboveRadius || r > maxRadius) continue;
      const cell = cells[slot];
      const entry = starts[cell] - 1;
      starts[cell] = entry;
      slots[entry] = slot;
      sortedX[entry] = x[slot];
      sortedY[entry] = y[slot];
      sortedRadii[entry] = r;
    }
  }
}

/** Leaves the end of each cell in `starts`. */
function countCells(level: GridLevel, x: Numbers, y: Numbers): void {
  const starts = level.starts;
  const cells = cellOfSlot;
  const radii = reach;
  const aboveRadius = level.aboveRadius;
  const maxRadius = level.maxRadius;
  for (let slot = level.firstSlot, end = level.endSlot; slot < end; slot++) {
    const r = radii[slot];
    if (r <= aboveRadius || r > maxRadius) continue;
    const cell = level.cellAt(level.columnOf(x[slot]), level.rowOf(y[slot]));
    cells[slot] = cell;
    starts[cell]++;
  }
  accumulate(starts, level.cellCount + 1, level.first);
}

/** Makes each number the sum of `base`, itself and all before it, four at a time. */
function accumulate(numbers: Integers, length: i32, base: i32): void {
  const zero = i32x4.splat(0);
  let before = i32x4.splat(base);
  for (let i = 0; i < length; i += 4) {
    let sums = v128.load(addressOf(numbers, i));
    sums = i32x4.add(sums, i32x4.shuffle(zero, sums, 3, 4, 5, 6));
    sums = i32x4.add(sums, i32x4.shuffle(zero, sums, 2, 3, 4, 5));
    v128.store(addressOf(numbers, i), i32x4.add(sums, before));
    before = i32x4.add(before, i32x4.shuffle(sums, sums, 3, 3, 3, 3));
  }
}
