// Pushes overlapping circles apart, one pair at a time, the lighter one further.
import { ANGULAR, flags, groups, inverseMass, nextX, nextY } from './bodies';
import { Grid } from './grid';
import { addressOf, Integers, Numbers, twoAt, within, withRoom } from './memory';
import { findPairs, firsts, seconds } from './pairs';

/** With sizes this alike in a level, three cells packed with its smallest circles stay within a run. */
const SIZE_RANGE = 3;
const ONE_POINT = 1e-9;
/** A bit that no layer uses. */
const NOT_ROUND = 1 << 15;

const grid = new Grid();

/** Four numbers for each entry: x, y, radius and inverse mass. */
export let circles: Numbers = [];
/** By entry. */
export let crowdSlots: Integers = [];
/** Two entries for each pair, in the order that they are relaxed. */
export let schedule: Integers = [];
/** By entry: its interaction groups, and whether it is round. */
let traits: Integers = [];
/** By entry, the round after the last one that it is in so far. By pair, its round. By round, where it starts. */
let nextRounds: Integers = [];
let rounds: Integers = [];
let roundStarts: Integers = [];

/** Finds the pairs of bodies whose `reach` overlaps where they are about to be, and returns their number. */
export function pairCrowd(mostPairs: f64): i32 {
  grid.build(nextX, nextY, SIZE_RANGE);
  crowdSlots = grid.slots;
  return findPairs(grid, mostPairs);
}

function gather(): void {
  circles = withRoom(circles, 4 * grid.count);
  traits = withRoom(traits, grid.count);
  nextRounds = withRoom(nextRounds, grid.count);
  for (let entry = 0, entries = grid.count; entry < entries; entry++) {
    const slot = crowdSlots[entry];
    v128.store(addressOf(circles, 4 * entry), f64x2(grid.x[entry], grid.y[entry]));
    v128.store(addressOf(circles, 4 * entry + 2), f64x2(grid.radius[entry], inverseMass[slot]));
    traits[entry] = groups[slot] | (flags[slot] & ANGULAR ? NOT_ROUND : 0);
    nextRounds[entry] = 0;
  }
}

/**
 * Each pair as found shares a body with the one before, and would wait for its square root and its division. So pairs
 * are sorted into rounds, each in the first round after the earlier pairs of its two bodies. Every body still meets its
 * pairs in the same order, with the same result to the last bit, but the processor can work on many at once.
 */
export function schedulePairs(pairs: i32): void {
  gather();
  rounds = withRoom(rounds, pairs);
  roundStarts = withRoom(roundStarts, pairs + 1);
  schedule = withRoom(schedule, 2 * pairs);
  memory.fill(addressOf(roundStarts, 0), 0, (pairs + 1) << 2);
  for (let pair = 0; pair < pairs; pair++) {
    const a = firsts[pair];
    const b = seconds[pair];
    const round = max(nextRounds[a], nextRounds[b]);
    rounds[pair] = round;
    nextRounds[a] = round + 1;
    nextRounds[b] = round + 1;
    roundStarts[round + 1]++;
  }
  for (let round = 1; round < pairs && roundStarts[round] > 0; round++) roundStarts[round] += roundStarts[round - 1];
  for (let pair = 0; pair < pairs; pair++) {
    const round = rounds[pair];
    const place = roundStarts[round];
    roundStarts[round] = place + 1;
    schedule[2 * place] = firsts[pair];
    schedule[2 * place + 1] = seconds[pair];
  }
}

/** Goes as far as the next pair that is not round or is on one point, and returns its place in the schedule. */
export function relaxRoundPairs(start: i32, pairs: i32): i32 {
  const order = schedule;
  const bodies = circles;
  const bodyTraits = traits;
  for (let pair = start; pair < pairs; pair++) {
    const a = order[2 * pair];
    const b = order[2 * pair + 1];
    const giveA = bodies[4 * a + 3];
    const giveB = bodies[4 * b + 3];
    if (((bodyTraits[a] >>> 16) & bodyTraits[b]) === 0 || giveA + giveB === 0) continue;
    const atA = twoAt(bodies, 4 * a);
    const atB = twoAt(bodies, 4 * b);
    const apart = f64x2.sub(atA, atB);
    const squares = f64x2.mul(apart, apart);
    const distance = sqrt(f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1));
    if (distance < ONE_POINT || (bodyTraits[a] | bodyTraits[b]) & NOT_ROUND) return pair;
    const depth = bodies[4 * a + 2] + bodies[4 * b + 2] - distance;
    // Half of this sum is the depth or 0, without a branch.
    const push = f64x2.mul(apart, f64x2.splat((depth + abs(depth)) / (2 * distance * (giveA + giveB))));
    v128.store(addressOf(bodies, 4 * a), f64x2.add(atA, f64x2.mul(push, f64x2.splat(giveA))));
    v128.store(addressOf(bodies, 4 * b), f64x2.sub(atB, f64x2.mul(push, f64x2.splat(giveB))));
  }
  return pairs;
}

/** Moves each body's target to where its circle has been pushed. No coordinate goes past `limit`. */
export function scatterCrowd(limit: f64): void {
  for (let entry = 0, entries = grid.count; entry < entries; entry++) {
    const slot = crowdSlots[entry];
    const at = within(twoAt(circles, 4 * entry), limit);
    nextX[slot] = f64x2.extract_lane(at, 0);
    nextY[slot] = f64x2.extract_lane(at, 1);
  }
}
