import { invalidArgument, requirePositive } from './checks.js';
import type { Probe, TickStep } from './probe.js';

const TICK_STEPS = ['decide', 'spawn', 'move', 'detect', 'resolve', 'publish'] as const;
const COUNTERS = ['bodies', 'queries', 'hits'] as const;
const DEFAULT_WINDOW = 600;
const MAX_WINDOW = 1_000_000;

type Counter = (typeof COUNTERS)[number];

/** One quantity over the profiler's window. All are 0 before the first sample. */
export interface ProfileFigures {
  readonly last: number;
  readonly mean: number;
  readonly p50: number;
  readonly p99: number;
  readonly max: number;
}

/** Plain JSON. Times are milliseconds for one tick, or for `draw`, one frame. */
export interface ProfileReport {
  /** How many ticks the figures cover. */
  readonly ticks: number;
  /** The steps of a tick together. Drawing is not among them. */
  readonly total: ProfileFigures;
  readonly steps: Readonly<Record<TickStep, ProfileFigures>>;
  readonly counts: Readonly<Record<Counter, ProfileFigures>>;
}

export interface ProfilerOptions {
  /** Milliseconds, such as `() => performance.now()`. The core has no clock of its own. */
  readonly clock: () => number;
  /** How many of the latest ticks the figures cover; 600 unless given. */
  readonly window?: number | undefined;
  /** Told of each step as it ends, for a timeline such as User Timing. Its own time is not counted. */
  readonly onStep?: ((step: TickStep, start: number, end: number) => void) | undefined;
}

/** The latest samples of one quantity, and the one that is being summed. */
class Series {
  pending = 0;
  taken = 0;
  readonly #ring: Float64Array;

  constructor(window: number) {
    this.#ring = new Float64Array(window);
  }

  get length(): number {
    return Math.min(this.taken, this.#ring.length);
  }

  commit(): void {
    this.#ring[this.taken++ % this.#ring.length] = this.pending;
    this.pending = 0;
  }

  figures(): ProfileFigures {
    const sorted = this.#ring.slice(0, this.length).sort();
    const atRank = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
    return {
      last: this.#ring[(this.taken - 1) % this.#ring.length] ?? 0,
      mean: sorted.reduce((sum, sample) => sum + sample, 0) / Math.max(1, sorted.length),
      p50: atRank(0.5),
      p99: atRank(0.99),
      max: atRank(1),
    };
  }
}

function recordOf<Key extends string, T>(keys: readonly Key[], make: (key: Key) => T): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, T>;
}

const STEPS = [...TICK_STEPS, 'draw'] as const;
const SERIES = [...STEPS, ...COUNTERS, 'total'] as const;

/** Times each step of the tick. Set it as a run's `profiler`; a run without one pays nothing. */
export class Profiler implements Probe {
  readonly #options: ProfilerOptions;
  readonly #series: Record<(typeof SERIES)[number], Series>;
  #step: TickStep | undefined;
  #since = 0;

  constructor(options: ProfilerOptions) {
    if (typeof options?.clock !== 'function')
      throw invalidArgument('clock', 'a function that gives milliseconds', options?.clock);
    const window = Math.ceil(requirePositive(options.window ?? DEFAULT_WINDOW, 'window'));
    if (window > MAX_WINDOW) throw invalidArgument('window', `at most ${MAX_WINDOW} ticks`, window);
    this.#options = options;
    this.#series = recordOf(SERIES, () => new Series(window));
  }

  report(): ProfileReport {
    const figuresOf = (name: (typeof SERIES)[number]) => this.#series[name].figures();
    return {
      ticks: this.#series.total.length,
      total: figuresOf('total'),
      steps: recordOf(STEPS, figuresOf),
      counts: recordOf(COUNTERS, figuresOf),
    };
  }

  /** Forgets all samples, after a warm-up for instance. */
  reset(): void {
    for (const series of Object.values(this.#series)) series.taken = series.pending = 0;
    this.#step = undefined;
  }

  /** A step begins, which ends the one before. The core calls this; so may a game's own encounter. */
  enter(step: TickStep): void {
    this.leave();
    this.#step = step;
    this.#since = this.#options.clock();
  }

  /** The present step ends, and none follows. */
  leave(): void {
    const step = this.#step;
    if (!step) return;
    const now = this.#options.clock();
    this.#step = undefined;
    this.#series[step].pending += now - this.#since;
    if (step === 'draw') this.#series.draw.commit();
    else this.#series.total.pending += now - this.#since;
    this.#options.onStep?.(step, this.#since, now);
  }

  /** Adds to one of this tick's counts. */
  count(counter: Counter, amount: number): void {
    this.#series[counter].pending += amount;
  }

  /** The tick is over. Only a game that steps a bare `CombatWorld` itself needs to call this. */
  endTick(): void {
    this.leave();
    for (const name of SERIES) if (name !== 'draw') this.#series[name].commit();
  }
}
