// A grid that also finds which circles are near each other. Only a crowd asks that.
import { Bounds } from './bounds.js';
import { withRoom } from './columns.js';
import type { GridLevel } from './grid-level.js';
import { Grid } from './grid.js';

/** How many entries of a run one circle is paired with. It keeps a heap on one point from costing n². */
const MAX_RUN = 32;
/** For the three runs of one entry, at two places to a pair. */
const PAIRING_ROOM = 6 * MAX_RUN + 2;

/** With sizes this alike in a level, three cells packed with its smallest circles stay within MAX_RUN. */
const PAIRING_SIZE_RANGE = 3;

/** Adds to `found` the pairs of one entry with those of a run that it overlaps, and returns the new length. */
const pairWithRun = (
  circles: Float64Array,
  entry: number,
  from: number,
  to: number,
  found: Int32Array,
  start: number,
) => {
  const x = circles[entry << 2]!;
  const y = circles[(entry << 2) | 1]!;
  const radius = circles[(entry << 2) | 2]!;
  let length = start;
  for (let other = from, end = Math.min(to, from + MAX_RUN); other < end; other++) {
    const at = other << 2;
    const dx = circles[at]! - x;
    const dy = circles[at | 1]! - y;
    const reach = circles[at | 2]! + radius;
    found[length] = entry;
    found[length | 1] = other;
    length += +(dx * dx + dy * dy < reach * reach) << 1;
  }
  return length;
};

export class PairGrid extends Grid {
  readonly #box = new Bounds();

  constructor() {
    super(PAIRING_SIZE_RANGE);
  }

  /** Lists the pairs of circles that overlap or nearly do, and returns twice their number. It stops past `mostPairs`. */
  findPairs(mostPairs = Infinity): number {
    let length = 0;
    for (let i = 0; i < this.levelCount; i++) {
      const level = this.levels[i]!;
      length = this.#pairWithin(level, length);
      for (let entry = level.end; entry < this.count && length <= 2 * mostPairs; entry++) {
        length = this.#pairLarger(entry, level, length);
      }
    }
    return length;
  }

  /** Pairs each entry with those after it in its own cell and the next, and with the three cells below. */
  #pairWithin({ starts, first, end, rowStride, mask, cellCount }: GridLevel, start: number): number {
    const { slots, circles } = this;
    const cellOfSlot = this.cellOfSlot;
    let { found } = this;
    let length = start;
    for (let entry = first; entry < end; entry++) {
      if (length + PAIRING_ROOM > found.length) found = this.found = withRoom(found, length + PAIRING_ROOM);
      const cell = cellOfSlot[slots[entry]!]!;
      const below = (cell + rowStride - 1) & mask;
      length = pairWithRun(circles, entry, entry + 1, starts[Math.min(cell + 2, cellCount)]!, found, length);
      length = pairWithRun(circles, entry, starts[below]!, starts[Math.min(below + 3, cellCount)]!, found, length);
      const overrun = Math.max(cell + 2, below + 3) - cellCount;
      if (overrun > 0) length = pairWithRun(circles, entry, first, starts[overrun]!, found, length);
    }
    return length;
  }

  /** Pairs an entry of a higher level with the circles of this one that lie in the box around it. */
  #pairLarger(entry: number, level: GridLevel, start: number): number {
    const { circles } = this;
    const at = entry << 2;
    const box = this.#box.around(circles[at]!, circles[at | 1]!, circles[at | 2]!, circles[at | 2]!);
    // A giant may touch any number of specks. Only a heap makes more pairs than this, and then runs are cut short.
    const isHeap = start > MAX_RUN * this.count;
    const count = this.findInLevel(level, box, start, isHeap ? MAX_RUN : this.count) - start;
    const found = (this.found = withRoom(this.found, start + 2 * count));
    for (let i = count - 1; i >= 0; i--) {
      found[start + 2 * i + 1] = found[start + i]!;
      found[start + 2 * i] = entry;
    }
    return start + 2 * count;
  }
}
