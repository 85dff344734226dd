// The searches test four entries at a time. Most runs are short, so that gives a loop one turn, which the processor can
// predict.
import { addressOf, Integers } from './memory';

/** For each set of four lanes, as bits: the numbers of those that are in it, moved to the front. */
const LANES: Integers = new StaticArray<i32>(16 * 4);
for (let bits = 0; bits < 16; bits++) {
  for (let lane = 0, place = 4 * bits; lane < 4; lane++) if (bits & (1 << lane)) LANES[place++] = lane;
}

/**
 * Of four entries from `first` on, adds those that pass and are before `end` to a list. Returns its new length.
 * @param passing A bit for each of the four.
 */
export function listPassing(list: Integers, length: i32, first: i32, end: i32, passing: i32): i32 {
  const bits = passing & ((1 << min(4, end - first)) - 1);
  v128.store(addressOf(list, length), i32x4.add(i32x4.splat(first), v128.load(addressOf(LANES, 4 * bits))));
  return length + popcnt(bits);
}
