// The cells for circles of like size, each as wide as the largest of them. A level that would be mostly empty
// cells is folded into a small table instead, so a vast sparse world costs no more than a small one.
import { Bounds } from './bounds.js';
import { type Circles, withRoom } from './columns.js';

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
  first = 0;
  end = 0;
  /** Its circles lie among these slots. */
  firstSlot = 0;
  endSlot = 0;
  /** It holds the circles with a radius above the first of these, up to the second. */
  aboveRadius = 0;
  maxRadius = 0;
  /** Whether larger circles are left for another level. */
  hasLarger = false;
  /** Around the centres of its circles. */
  readonly bounds = new Bounds();
  cellsPerPixel = 0;
  rowStride = 0;
  cellCount = 0;
  /** Folds a cell's number into the table; all ones when the level is not folded. */
  mask = 0;
  /** The first entry of each cell, and one more for the end. */
  starts = new Int32Array(0);
  #minRadius = 0;

  /** Takes the smaller of the circles that the level below has left, and lays out empty cells for them. */
  choose(circles: Circles, below: GridLevel | undefined, sizeRange: number): void {
    this.first = below?.end ?? 0;
    this.aboveRadius = below?.maxRadius ?? 0;
    const sumOfRadii = this.#measure(circles, Infinity);
    const count = this.end - this.first;
    const limit = Math.min((LEVEL_SPREAD * sumOfRadii) / count, sizeRange * this.#minRadius);
    this.hasLarger = count > FEW && this.maxRadius > limit;
    if (this.hasLarger) this.#measure(circles, limit);
    if (count > 0) this.#layOut();
  }

  /** Counted from 1: a spare column on each side and a spare row below let neighbours be read unchecked. */
  columnOf(x: number): number {
    return (((x - this.bounds.minX) * this.cellsPerPixel) | 0) + 1;
  }

  rowOf(y: number): number {
    return ((y - this.bounds.minY) * this.cellsPerPixel) | 0;
  }

  cellAt(column: number, row: number): number {
    return (Math.imul(row, this.rowStride) + column) & this.mask;
  }

  /** Counts and bounds the circles up to a radius, and returns the sum of their radii. */
  #measure({ count, x, y, radius }: Circles, limit: number): number {
    const { aboveRadius, bounds } = this;
    let end = this.first;
    let sum = 0;
    let firstSlot = count;
    let lastSlot = -1;
    let minRadius = Infinity;
    let maxRadius = 0;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    for (let slot = 0; slot < count; slot++) {
      const r = radius[slot]!;
      if (r <= aboveRadius || r > limit) continue;
      const centreX = x[slot]!;
      const centreY = y[slot]!;
      end++;
      sum += r;
      if (lastSlot < 0) firstSlot = slot;
      lastSlot = slot;
      if (r < minRadius) minRadius = r;
      if (r > maxRadius) maxRadius = r;
      if (centreX < minX) minX = centreX;
      if (centreX > maxX) maxX = centreX;
      if (centreY < minY) minY = centreY;
      if (centreY > maxY) maxY = centreY;
    }
    this.end = end;
    this.firstSlot = firstSlot;
    this.endSlot = lastSlot + 1;
    this.#minRadius = minRadius;
    this.maxRadius = maxRadius;
    bounds.minX = minX;
    bounds.minY = minY;
    bounds.maxX = maxX;
    bounds.maxY = maxY;
    return sum;
  }

  #layOut(): void {
    this.cellsPerPixel = 1 / Math.max(MIN_CELL_SIZE, 2 * this.maxRadius);
    const columns = this.columnOf(this.bounds.maxX) + 2;
    const rows = this.rowOf(this.bounds.maxY) + 2;
    const mostCells = Math.max(MIN_CELLS, MAX_CELLS_PER_CIRCLE * (this.end - this.first));
    const isFolded = columns * rows > mostCells;
    this.cellCount = isFolded ? 1 << (31 - Math.clz32(mostCells)) : Math.imul(columns, rows);
    this.rowStride = isFolded ? (this.cellCount * ROW_SPREAD) | 1 : columns;
    this.mask = isFolded ? this.cellCount - 1 : -1;
    this.starts = withRoom(this.starts, this.cellCount + 1).fill(0, 0, this.cellCount + 1);
  }
}
