import { firstWhere } from './maths.js';
import type { RandomStream } from './rng-service.js';

/** Items to pick from in proportion to their weights, each pick in logarithmic time. */
export class WeightedTable<T> {
  readonly #items: readonly T[];
  readonly #weights: readonly number[];
  /** The running total after each item. */
  readonly #ends: readonly number[];

  constructor(items: readonly T[], weightOf: (item: T) => number) {
    let total = 0;
    this.#items = items.filter((item) => weightOf(item) > 0);
    this.#weights = this.#items.map(weightOf);
    this.#ends = this.#weights.map((weight) => (total += weight));
  }

  /** Makes one draw. With no weight among the items it draws nothing. */
  pick(stream: Pick<RandomStream, 'randf'>): T | undefined {
    const ends = this.#ends;
    const total = ends.at(-1);
    if (total === undefined) return undefined;
    let roll = stream.randf() * total;
    // Replays depend on the pick made by subtracting each weight from the roll in turn. Running totals round
    // differently, so a roll within rounding error of a boundary is decided by subtraction.
    const rounding = 2 * ends.length * total * Number.EPSILON;
    const index = firstWhere(ends.length, (i) => ends[i]! > roll - rounding);
    if (ends[index]! > roll + rounding) return this.#items[index];
    return this.#items.find((_, i) => (roll -= this.#weights[i]!) < 0) ?? this.#items.at(-1);
  }
}

/** One of the items, for a table that is used once. */
export function pickWeighted<T>(stream: RandomStream, items: readonly T[], weightOf: (item: T) => number) {
  return new WeightedTable(items, weightOf).pick(stream);
}
