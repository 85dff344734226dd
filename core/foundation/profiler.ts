// A tick opens with its first step, and is closed by whoever opened it. So a world that is stepped alone makes a
// tick of each step, and the same world inside a run's tick only adds to it.
import { invalidArgument, requirePositive } from './checks.js';
import { type ProfileFigures, Series } from './series.js';

const TICK_STEPS = ['decide', 'spawn', 'move', 'detect', 'resolve', 'publish'] as const;
const STEPS = [...TICK_STEPS, 'draw'] as const;
const COUNTERS = ['bodies', 'queries', 'hits'] as const;
const DEFAULT_WINDOW = 600;
const MAX_WINDOW = 1_000_000;

/** The parts of a tick that are timed separately, and the drawing that follows. */
export type ProfileStep = (typeof STEPS)[number];
type Counter = (typeof COUNTERS)[number];

/** Plain JSON. Times are milliseconds for one tick, or for `draw`, one frame. */
export interface ProfileReport {
  /** How many ticks the figures cover. */
  readonly ticks: number;
  /** The clock's resolution, or 0 until a step has been too short to measure. Means are more precise than this. */
  readonly resolution: number;
  /** The steps of a tick together. Drawing is not among them. */
  readonly total: ProfileFigures;
  readonly steps: Readonly<Record<ProfileStep, ProfileFigures>>;
  readonly counts: Readonly<Record<Counter, ProfileFigures>>;
}

/** A number for each tick in the window, oldest first. A tick's `draw` is that of the frame before it. */
export type ProfileHistory = Readonly<Record<ProfileStep | Counter | 'total', number[]>>;

/** Options for `new Profiler`. */
export interface ProfilerOptions {
  /** Milliseconds, such as `() => performance.now()`. The core has no clock of its own. */
  readonly clock: () => number;
  /** How many of the latest ticks the figures cover. Default: 600. */
  readonly window?: number | undefined;
  /** Called as each step ends, for a timeline such as User Timing. Its own time is not counted. */
  readonly onStep?: ((step: ProfileStep, start: number, end: number) => void) | undefined;
}

function recordOf<Key extends string, T>(keys: readonly Key[], make: (key: Key) => T): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, T>;
}

const COLUMNS = [...STEPS, ...COUNTERS, 'total'] as const;

/**
 * Times each step of the tick. Set it as the `profiler` of a plugin, a run or a world; without one, profiling costs
 * nothing.
 */
export class Profiler {
  /** In the order in which they happen. */
  static readonly STEPS: readonly ProfileStep[] = Object.freeze(STEPS);

  /** @internal All the time that ticks have taken, so that a frame can tell what else took its time. */
  tickTime = 0;
  /** @internal How often it has been reset, so that figures which are kept elsewhere can follow. */
  resets = 0;
  /** What is being measured, such as a scene and its number of enemies. It is included in `toJSON`. */
  settings: Readonly<Record<string, string | number | boolean>> | undefined;

  readonly #options: ProfilerOptions;
  readonly #byTick: Record<(typeof COLUMNS)[number], Series>;
  readonly #frames: Series;
  #step: ProfileStep | undefined;
  #since = 0;
  #isInTick = false;
  #shortest = Infinity;
  #hasReadZero = false;

  constructor(options: ProfilerOptions) {
    if (typeof options?.clock !== 'function')
      throw invalidArgument('clock', 'a function that gives milliseconds', options?.clock);
    const window = Math.ceil(requirePositive(options.window ?? DEFAULT_WINDOW, 'window'));
    if (window > MAX_WINDOW) throw invalidArgument('window', `at most ${MAX_WINDOW} ticks`, window);
    this.#options = options;
    this.#byTick = recordOf(COLUMNS, () => new Series(window));
    this.#frames = new Series(window);
  }

  /** @internal Whether a tick is open, and so is someone else's to end. */
  get isInTick(): boolean {
    return this.#isInTick;
  }

  /** Statistics for the latest ticks. */
  report(): ProfileReport {
    const { total } = this.#byTick;
    return {
      ticks: total.length,
      resolution: this.#hasReadZero && this.#shortest < Infinity ? this.#shortest : 0,
      total: total.figures(),
      steps: recordOf(STEPS, (step) => (step === 'draw' ? this.#frames : this.#byTick[step]).figures()),
      counts: recordOf(COUNTERS, (counter) => this.#byTick[counter].figures()),
    };
  }

  /** The raw samples behind the report. */
  history(): ProfileHistory {
    return recordOf(COLUMNS, (column) => this.#byTick[column].samples());
  }

  /** `JSON.stringify(profiler)` is the export: the report, with the history and any `settings`. */
  toJSON(): ProfileReport & { readonly history: ProfileHistory } {
    return { ...(this.settings && { settings: this.settings }), ...this.report(), history: this.history() };
  }

  /** Discards all samples, after a warm-up for instance. */
  reset(): void {
    this.resets++;
    for (const series of [...Object.values(this.#byTick), this.#frames]) series.clear();
  }

  /** A step begins, which ends the one before. Scabbard calls this; so may a game, to time its own work. */
  enter(step: ProfileStep): void {
    if (!STEPS.includes(step)) throw invalidArgument("enter's step", `one of ${STEPS.join(', ')}`, step);
    if (step === 'draw') this.endTick();
    this.leave();
    this.#isInTick = step !== 'draw';
    this.#step = step;
    this.#since = this.#options.clock();
  }

  /** The current step ends, and none follows. */
  leave(): void {
    const step = this.#step;
    if (!step) return;
    const now = this.#options.clock();
    const elapsed = now - this.#since;
    this.#step = undefined;
    if (elapsed > 0) this.#shortest = Math.min(this.#shortest, elapsed);
    else this.#hasReadZero = true;
    if (step === 'draw') {
      this.#frames.pending = elapsed;
      this.#frames.commit();
    } else {
      this.#byTick[step].pending += elapsed;
      this.#byTick.total.pending += elapsed;
      this.tickTime += elapsed;
    }
    this.#options.onStep?.(step, this.#since, now);
  }

  /** Adds to one of this tick's counts. */
  count(counter: Counter, amount: number): void {
    if (!COUNTERS.includes(counter)) throw invalidArgument("count's counter", `one of ${COUNTERS.join(', ')}`, counter);
    this.#byTick[counter].pending += amount;
  }

  /** Ends a tick that the game opened itself, with `enter`. If none is open, it does nothing. */
  endTick(): void {
    if (!this.#isInTick) return;
    this.leave();
    this.#isInTick = false;
    this.#byTick.draw.pending = this.#frames.last;
    for (const column of COLUMNS) this.#byTick[column].commit();
  }
}
