import { Profiler, type ProfilerOptions, type ProfileStep } from '../../core/foundation/profiler.js';

/** Options for `new BrowserProfiler`. */
export interface BrowserProfilerOptions extends Pick<ProfilerOptions, 'window'> {
  /** Whether each step also shows in the browser's performance panel. Default: true. */
  readonly userTiming?: boolean;
}

function measure(step: ProfileStep, start: number, end: number): void {
  const name = `scabbard:${step}`;
  performance.measure(name, { start, end });
  // A recording or an observer has it by now. The page's own buffer has no limit, and would keep it for ever.
  performance.clearMeasures(name);
}

/** A `Profiler` on `performance.now()`, which also writes User Timing measures named `scabbard:move` and so on. */
export class BrowserProfiler extends Profiler {
  constructor({ window, userTiming = true }: BrowserProfilerOptions = {}) {
    super({ clock: () => performance.now(), window, onStep: userTiming ? measure : undefined });
  }
}
