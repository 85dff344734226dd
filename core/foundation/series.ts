/** One quantity over the profiler's window. All are 0 before the first sample. */
export interface ProfileFigures {
  readonly last: number;
  readonly mean: number;
  readonly p50: number;
  readonly p99: number;
  readonly max: number;
}

/** The latest samples of one quantity, and the one that is being summed. */
export class Series {
  pending = 0;
  #taken = 0;
  readonly #ring: Float64Array;

  constructor(window: number) {
    this.#ring = new Float64Array(window);
  }

  get length(): number {
    return Math.min(this.#taken, this.#ring.length);
  }

  get last(): number {
    return this.#ring[(this.#taken - 1) % this.#ring.length] ?? 0;
  }

  commit(): void {
    this.#ring[this.#taken++ % this.#ring.length] = this.pending;
    this.pending = 0;
  }

  /** The sample that is being summed goes on. */
  clear(): void {
    this.#taken = 0;
  }

  /** Oldest first. */
  samples(): number[] {
    const first = this.#taken - this.length;
    return Array.from({ length: this.length }, (_, i) => this.#ring[(first + i) % this.#ring.length]!);
  }

  figures(): ProfileFigures {
    const sorted = this.#ring.slice(0, this.length).sort();
    const atRank = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
    return {
      last: this.last,
      mean: sorted.reduce((sum, sample) => sum + sample, 0) / Math.max(1, sorted.length),
      p50: atRank(0.5),
      p99: atRank(0.99),
      max: atRank(1),
    };
  }
}
