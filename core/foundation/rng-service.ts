// A stream's whole state is hashed from the seed and its name, so streams are independent of each
// other, of the order they were first used in, and of neighbouring seeds.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { invalidArgument, requireInteger } from './checks.js';
import { check, fields, integer, list, matching, text } from './options.js';
import { seedWords } from './seed-words.js';

/** The draws of one named stream. It follows its service through `configure` and `restore`. */
export interface RandomStream {
  /** At least 0 and below 1. */
  randf(): number;
  /** A whole number, both ends included. */
  randiRange(from: number, to: number): number;
}

/** The position of every stream that has been drawn from. */
export type RNGSnapshot = { seed: number; streams: { name: string; state: number[] }[] };

const isGeneratorState = (words: unknown): words is number[] =>
  Array.isArray(words) && words.length === 4 && words.every((word) => word === (word | 0)) && words.some(Boolean);

/** @internal */
export const savedStreams = fields({
  seed: integer(Number.MIN_SAFE_INTEGER),
  streams: list(fields({ name: text, state: matching(isGeneratorState, 'four 32-bit integers, not all zeros') })),
});

/** All gameplay randomness: named streams from one seed. Cosmetic effects must not draw from it. */
export class RNGService {
  static readonly STREAM_SACRIFICE = 'sacrifice';
  static readonly STREAM_COMBAT = 'combat';
  static readonly STREAM_SPAWN = 'spawn';

  #seed = 0;
  #generators = new Map<string, RandomGenerator>();

  /** @param seed Any safe integer, 0 included. */
  constructor(seed: number) {
    this.configure(seed);
  }

  get runSeed(): number {
    return this.#seed;
  }

  /** Restarts every stream from a seed. */
  configure(seed: number): void {
    this.#seed = requireInteger(seed, 'The seed') || 0;
    this.#generators.clear();
  }

  stream(name: string): RandomStream {
    return { randf: () => this.randf(name), randiRange: (from, to) => this.randiRange(name, from, to) };
  }

  /** At least 0 and below 1. */
  randf(name: string): number {
    return uniformFloat64(this.#generator(name));
  }

  /** An unbiased whole number, both ends included. */
  randiRange(name: string, from: number, to: number): number {
    if (requireInteger(from, "randiRange's from") > requireInteger(to, "randiRange's to")) {
      throw invalidArgument("randiRange's to", `at least from (${from})`, to);
    }
    return uniformInt(this.#generator(name), from, to);
  }

  snapshot(): RNGSnapshot {
    const streams = [...this.#generators].map(([name, generator]) => ({ name, state: [...generator.getState()] }));
    return { seed: this.#seed, streams: streams.sort((a, b) => (a.name < b.name ? -1 : 1)) };
  }

  restore(snapshot: RNGSnapshot): void {
    const { seed, streams } = check(savedStreams, snapshot, 'The random snapshot', 'INVALID_SNAPSHOT');
    this.#seed = seed;
    this.#generators = new Map(streams.map(({ name, state }) => [name, xoroshiro128plusFromState(state)]));
  }

  #generator(name: string): RandomGenerator {
    let generator = this.#generators.get(name);
    if (!generator) {
      if (typeof name !== 'string' || name === '') throw invalidArgument("A stream's name", 'some text', name);
      generator = xoroshiro128plusFromState(seedWords(`${this.#seed}/${name}`));
      this.#generators.set(name, generator);
    }
    return generator;
  }
}

/** The seed for whatever a player typed. A whole number is itself; other text is hashed, ignoring case and outer spaces. */
export function seedFromText(text: string): number {
  const typed = text.normalize('NFKC').trim().toLowerCase();
  if (/^-?\d+$/.test(typed) && Number.isSafeInteger(Number(typed))) return Number(typed) || 0;
  return seedWords(typed)[0]! >>> 0;
}
