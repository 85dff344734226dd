/** The durations of one piece of work that is done many times, in milliseconds. */
export class Timings {
  readonly #samples: number[] = [];

  time<T>(work: () => T): T {
    const start = performance.now();
    const result = work();
    this.add(performance.now() - start);
    return result;
  }

  add(milliseconds: number): void {
    this.#samples.push(milliseconds);
  }

  /** The earliest of them. */
  first(count: number): Timings {
    const timings = new Timings();
    for (const sample of this.#samples.slice(0, count)) timings.add(sample);
    return timings;
  }

  get total(): number {
    return this.#samples.reduce((sum, sample) => sum + sample, 0);
  }

  get p50(): number {
    return this.#percentile(0.5);
  }

  get p99(): number {
    return this.#percentile(0.99);
  }

  /** By nearest rank, so it is always a time that was measured. */
  #percentile(share: number): number {
    return this.#samples.toSorted((a, b) => a - b)[Math.ceil(share * this.#samples.length) - 1] ?? Number.NaN;
  }
}

/** Long enough for a turn to run on warm caches, short enough that a busy spell of the machine falls on all. */
const TICKS_PER_TURN = 20;

/** Times every tick of several simulations, which take turns so that all meet the same noise. */
export function interleave(ticks: number, simulations: readonly ((tick: number) => void)[]): Timings[] {
  const timings = simulations.map(() => new Timings());
  for (let first = 0; first < ticks; first += TICKS_PER_TURN) {
    for (const [i, simulate] of simulations.entries()) {
      const end = Math.min(ticks, first + TICKS_PER_TURN);
      for (let tick = first; tick < end; tick++) timings[i]!.time(() => simulate(tick));
    }
  }
  return timings;
}
