// Arrays only ever grow, by doubling, and nothing is freed. So memory stays within twice what the largest step needed.

/** SIMD loops read and write a few values past the end of their data. */
const SLACK = 4;

/** The address of a count of how often an array has moved. JavaScript reads memory far faster than it reads a global. */
export const moves = memory.data(4);

export type Numbers = StaticArray<f64>;
export type Integers = StaticArray<i32>;

/** The same array if it holds `length` values, or else a roomier copy. */
export function withRoom<T>(array: StaticArray<T>, length: i32): StaticArray<T> {
  if (array.length >= length + SLACK) return array;
  const roomier = new StaticArray<T>(2 * (length + SLACK));
  memory.copy(changetype<usize>(roomier), changetype<usize>(array), array.length << alignof<T>());
  store<i32>(moves, load<i32>(moves) + 1);
  return roomier;
}

/** Where a value is, for a SIMD load or store. */
export function addressOf<T>(array: StaticArray<T>, index: i32): usize {
  return changetype<usize>(array) + (usize(index) << alignof<T>());
}

export function twoAt(array: Numbers, index: i32): v128 {
  return v128.load(addressOf(array, index));
}

/** Keeps two coordinates from going past a limit, either way. */
export function within(value: v128, limit: f64): v128 {
  return f64x2.pmin(f64x2.pmax(value, f64x2.splat(-limit)), f64x2.splat(limit));
}
