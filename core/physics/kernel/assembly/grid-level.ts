// The cells for circles of like size, each as wide as the largest of them. A level that would be mostly empty
// cells is folded into a small table instead, so a vast sparse world costs no more than a small one.
import { count, reach } from './bodies';
import { addressOf, Integers, Numbers, withRoom } from './memory';

/** A circle larger than this times the mean radius goes up a level. */
const LEVEL_SPREAD = 1.5;
/** Smaller cells across the whole world could not be numbered in 32 bits. */
const MIN_CELL_SIZE = 0.1;
/** So few circles share a level whatever their sizes. */
const FEW = 8;
const MAX_CELLS_PER_CIRCLE = 8;
const MIN_CELLS = 64;
/** Rows of a folded level lie this share of the table apart: the golden section spreads them most evenly. */
const ROW_SPREAD = 0.381966;

export class GridLevel {
  /** Its entries in the grid. */
  first: i32 = 0;
  end: i32 = 0;
  /** Its circles lie among these slots. */
  firstSlot: i32 = 0;
  endSlot: i32 = 0;
  /** It holds the circles with a radius above the first of these, up to the second. */
  aboveRadius: f64 = 0;
  maxRadius: f64 = 0;
  minRadius: f64 = 0;
  /** Around the centres of its circles. */
  minX: f64 = 0;
  minY: f64 = 0;
  maxX: f64 = 0;
  maxY: f64 = 0;
  cellsPerPixel: f64 = 0;
  rowStride: i32 = 0;
  cellCount: i32 = 0;
  /** Folds a cell's number into the table; all ones when the level is not folded. */
  mask: i32 = 0;
  /** The first entry of each cell, and one more for the end. */
  starts: Integers = [];
  /** The level of the circles that are too large for this one, if there are any. */
  above: GridLevel | null = null;
  private spare: GridLevel | null = null;

  /** Takes the smaller of the circles above `aboveRadius`, and lays out empty cells for them. */
  choose(x: Numbers, y: Numbers, sizeRange: f64): void {
    const sumOfRadii = this.measure(x, y, Infinity);
    const circles = this.end - this.first;
    const limit = min((LEVEL_SPREAD * sumOfRadii) / circles, sizeRange * this.minRadius);
    this.above = null;
    if (circles > FEW && this.maxRadius > limit) {
      this.measure(x, y, limit);
      if (!this.spare) this.spare = new GridLevel();
      const above = changetype<GridLevel>((this.above = this.spare));
      above.first = this.end;
      above.aboveRadius = this.maxRadius;
    }
    if (circles > 0) this.layOut();
  }

  /** Counted from 1: a spare column on each side and a spare row below let neighbours be read unchecked. */
  columnOf(x: f64): i32 {
    return i32((x - this.minX) * this.cellsPerPixel) + 1;
  }

  rowOf(y: f64): i32 {
    return i32((y - this.minY) * this.cellsPerPixel);
  }

  cellAt(column: i32, row: i32): i32 {
    return (row * this.rowStride + column) & this.mask;
  }

  /** Counts and bounds the circles up to a radius, and returns the sum of their radii. */
  private measure(x: Numbers, y: Numbers, limit: f64): f64 {
    const aboveRadius = this.aboveRadius;
    const radii = reach;
    let end = this.first;
    let sum: f64 = 0;
    let firstSlot = count;
    let lastSlot = -1;
    let least = f64x2.splat(Infinity);
    let most = f64x2.splat(-Infinity);
    // The least radius, and the greatest one negated.
    let sizes = f64x2(Infinity, -0);
    for (let slot = 0, slots = count; slot < slots; slot++) {
      const r = radii[slot];
      if (r <= aboveRadius || r > limit) continue;
      const centre = f64x2(x[slot], y[slot]);
      end++;
      sum += r;
      firstSlot = min(firstSlot, slot);
      lastSlot = slot;
      sizes = f64x2.pmin(sizes, f64x2(r, -r));
      least = f64x2.pmin(least, centre);
      most = f64x2.pmax(most, centre);
    }
    this.end = end;
    this.firstSlot = firstSlot;
    this.endSlot = lastSlot + 1;
    this.minRadius = f64x2.extract_lane(sizes, 0);
    this.maxRadius = -f64x2.extract_lane(sizes, 1);
    this.minX = f64x2.extract_lane(least, 0);
    this.minY = f64x2.extract_lane(least, 1);
    this.maxX = f64x2.extract_lane(most, 0);
    this.maxY = f64x2.extract_lane(most, 1);
    return sum;
  }

  private layOut(): void {
    this.cellsPerPixel = 1 / max(MIN_CELL_SIZE, 2 * this.maxRadius);
    const columns = this.columnOf(this.maxX) + 2;
    const rows = this.rowOf(this.maxY) + 2;
    const mostCells = max(MIN_CELLS, MAX_CELLS_PER_CIRCLE * (this.end - this.first));
    const isFolded = f64(columns) * rows > mostCells;
    this.cellCount = isFolded ? 1 << (31 - clz(mostCells)) : columns * rows;
    this.rowStride = isFolded ? i32(ROW_SPREAD * this.cellCount) | 1 : columns;
    this.mask = isFolded ? this.cellCount - 1 : -1;
    this.starts = withRoom(this.starts, this.cellCount + 1);
    memory.fill(addressOf(this.starts, 0), 0, (this.cellCount + 1) << 2);
  }
}
