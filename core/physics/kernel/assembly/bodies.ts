// A copy of one world's columns, by slot, and the passes that look at one body at a time.
import { addressOf, Integers, Numbers, twoAt, within, withRoom } from './memory';

// The bits of `flags`, as in body-store.ts.
export const HAS_TARGET = 2;
export const ANGULAR = 8;

export let count = 0;
export let x: Numbers = [];
export let y: Numbers = [];
export let nextX: Numbers = [];
export let nextY: Numbers = [];
export let vx: Numbers = [];
export let vy: Numbers = [];
/** The last place that each body is known to have reached in this step. */
export let fromX: Numbers = [];
export let fromY: Numbers = [];
export let radius: Numbers = [];
export let inverseMass: Numbers = [];
/** The radius of each body's circle in the grid or the search that comes next; 0 leaves it out. */
export let reach: Numbers = [];
export let flags: Integers = [];
export let groups: Integers = [];
export let isNearWall: Integers = [];
/** The slots that a pass has picked out for JavaScript to handle. */
export let listed: Integers = [];

export function resize(bodies: i32): void {
  count = bodies;
  x = withRoom(x, count);
  y = withRoom(y, count);
  nextX = withRoom(nextX, count);
  nextY = withRoom(nextY, count);
  vx = withRoom(vx, count);
  vy = withRoom(vy, count);
  fromX = withRoom(fromX, count);
  fromY = withRoom(fromY, count);
  radius = withRoom(radius, count);
  inverseMass = withRoom(inverseMass, count);
  reach = withRoom(reach, count);
  flags = withRoom(flags, count);
  groups = withRoom(groups, count);
  isNearWall = withRoom(isNearWall, count);
  listed = withRoom(listed, count);
}

function integrateAxis(at: Numbers, speed: Numbers, next: Numbers, seconds: f64, limit: f64): void {
  for (let slot = 0; slot < count; slot += 2) {
    const flagsOfTwo = v128.load32x2_u(addressOf(flags, slot));
    const hasTarget = i64x2.ne(v128.and(flagsOfTwo, i64x2.splat(HAS_TARGET)), i64x2.splat(0));
    const moved = f64x2.add(twoAt(at, slot), f64x2.mul(twoAt(speed, slot), f64x2.splat(seconds)));
    v128.store(addressOf(next, slot), v128.bitselect(twoAt(next, slot), within(moved, limit), hasTarget));
  }
}

/** Works out where velocity takes each body that has no target. No coordinate goes past `limit`. */
export function integrate(seconds: f64, limit: f64): void {
  integrateAxis(x, vx, nextX, seconds, limit);
  integrateAxis(y, vy, nextY, seconds, limit);
  for (let slot = 0; slot < count; slot += 4) {
    v128.store(addressOf(flags, slot), v128.andnot(v128.load(addressOf(flags, slot)), i32x4.splat(HAS_TARGET)));
  }
}

function travelOf(slot: i32): f64 {
  return abs(nextX[slot] - x[slot]) + abs(nextY[slot] - y[slot]);
}

/** Widens each body's `reach` to take in its whole move. */
export function sweepReach(): void {
  for (let slot = 0; slot < count; slot += 2) {
    const alongX = f64x2.abs(f64x2.sub(twoAt(nextX, slot), twoAt(x, slot)));
    const alongY = f64x2.abs(f64x2.sub(twoAt(nextY, slot), twoAt(y, slot)));
    const own = twoAt(reach, slot);
    const swept = f64x2.add(own, f64x2.add(alongX, alongY));
    v128.store(addressOf(reach, slot), v128.and(swept, f64x2.gt(own, f64x2.splat(0))));
  }
}

/** Lists the solid bodies that could pass through a wall so thin, or that are not round. Returns how many. */
export function listFastOrAngular(thinnest: f64): i32 {
  memory.copy(addressOf(fromX, 0), addressOf(x, 0), count << 3);
  memory.copy(addressOf(fromY, 0), addressOf(y, 0), count << 3);
  let length = 0;
  for (let slot = 0; slot < count; slot++) {
    const r = radius[slot];
    const travel = travelOf(slot);
    if (r > 0 && (travel > r || travel > thinnest || flags[slot] & ANGULAR)) listed[length++] = slot;
  }
  return length;
}

/** Lists all solid bodies but the circles that arrive within so many radii and end clear of walls. */
export function listUnclear(radii: f64): i32 {
  let length = 0;
  for (let slot = 0; slot < count; slot++) {
    const dx = nextX[slot] - fromX[slot];
    const dy = nextY[slot] - fromY[slot];
    const stride = radii * radius[slot];
    listed[length] = slot;
    length +=
      i32(stride > 0) &
      (isNearWall[slot] | i32(dx * dx + dy * dy > stride * stride) | i32(flags[slot] & ANGULAR ? 1 : 0));
  }
  return length;
}
