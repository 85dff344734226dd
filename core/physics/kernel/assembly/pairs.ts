// Finds which circles of a grid overlap. The order of the pairs decides how a crowd settles, so replays depend on it.
import { cellOfSlot, found, Grid, searchAround } from './grid';
import { GridLevel } from './grid-level';
import { listPassing } from './lanes';
import { addressOf, Integers, twoAt, withRoom } from './memory';

/** How many entries of a run one circle is paired with. It keeps a heap on one point from costing n². */
const MAX_RUN = 32;

/** The two entries of each pair. */
export let firsts: Integers = [];
export let seconds: Integers = [];

function makeRoom(length: i32): void {
  firsts = withRoom(firsts, length);
  seconds = withRoom(seconds, length);
}

/** Lists the pairs of circles that overlap or nearly do, and returns their number. It stops past `mostPairs`. */
export function findPairs(grid: Grid, mostPairs: f64): i32 {
  let length = 0;
  for (let level: GridLevel | null = grid.lowest; level; level = level.above) {
    length = pairWithin(grid, level, length);
    for (let entry = level.end; entry < grid.count && length <= mostPairs; entry++) {
      length = pairLarger(grid, entry, level, length);
    }
  }
  return length;
}

/** Two bits: whether the circles of this entry and the next overlap the given one. */
function overlapsOfTwo(grid: Grid, other: i32, x: v128, y: v128, radius: v128): i32 {
  const dx = f64x2.sub(twoAt(grid.x, other), x);
  const dy = f64x2.sub(twoAt(grid.y, other), y);
  const reach = f64x2.add(twoAt(grid.radius, other), radius);
  return i64x2.bitmask(f64x2.lt(f64x2.add(f64x2.mul(dx, dx), f64x2.mul(dy, dy)), f64x2.mul(reach, reach)));
}

function pairWithRun(grid: Grid, entry: i32, from: i32, to: i32, start: i32): i32 {
  const x = f64x2.splat(grid.x[entry]);
  const y = f64x2.splat(grid.y[entry]);
  const radius = f64x2.splat(grid.radius[entry]);
  const end = min(to, from + MAX_RUN);
  let length = start;
  let other = from;
  do {
    const overlaps = inline.always(overlapsOfTwo(grid, other, x, y, radius));
    const nextOverlaps = inline.always(overlapsOfTwo(grid, other + 2, x, y, radius));
    v128.store(addressOf(firsts, length), i32x4.splat(entry));
    length = inline.always(listPassing(seconds, length, other, end, overlaps | (nextOverlaps << 2)));
    other += 4;
  } while (other < end);
  return length;
}

/** Pairs each entry with those after it in its own cell and the next, and with the three cells below. */
function pairWithin(grid: Grid, level: GridLevel, start: i32): i32 {
  const starts = level.starts;
  const cellCount = level.cellCount;
  let length = start;
  for (let entry = level.first; entry < level.end; entry++) {
    if (length + 3 * MAX_RUN + 4 > firsts.length) makeRoom(length + 3 * MAX_RUN);
    const cell = cellOfSlot[grid.slots[entry]];
    const below = (cell + level.rowStride - 1) & level.mask;
    length = inline.always(pairWithRun(grid, entry, entry + 1, starts[min(cell + 2, cellCount)], length));
    length = inline.always(pairWithRun(grid, entry, starts[below], starts[min(below + 3, cellCount)], length));
    const overrun = max(cell + 2, below + 3) - cellCount;
    if (overrun > 0) length = pairWithRun(grid, entry, level.first, starts[overrun], length);
  }
  return length;
}

/** Pairs an entry of a higher level with the circles of this one that lie in the box around it. */
function pairLarger(grid: Grid, entry: i32, level: GridLevel, start: i32): i32 {
  searchAround(grid.x[entry], grid.y[entry], grid.radius[entry], grid.radius[entry]);
  // A giant may touch any number of specks. Only a heap makes more pairs than this, and then runs are cut short.
  const isHeap = 2 * start > MAX_RUN * grid.count;
  const near = grid.findInLevel(level, 0, isHeap ? MAX_RUN : grid.count);
  makeRoom(start + near);
  for (let i = 0; i < near; i++) {
    firsts[start + i] = entry;
    seconds[start + i] = found[i];
  }
  return start + near;
}
