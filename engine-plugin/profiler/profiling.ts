import type * as ex from 'excalibur';
import { invalidArgument } from '../../core/foundation/checks.js';
import { Profiler } from '../../core/foundation/profiler.js';
import { BrowserProfiler } from './browser-profiler.js';
import { Overlay } from './overlay.js';

/** The plugin's profiler and its overlay. The run holds the profiler, so that the two never disagree. */
export class Profiling {
  readonly #run: { profiler: Profiler | undefined };
  /** The one that showing the overlay made, which hiding it takes away again. */
  #automatic: Profiler | undefined;
  #overlay: Overlay | undefined;
  #isShown = false;

  constructor(run: { profiler: Profiler | undefined }) {
    this.#run = run;
  }

  get profiler(): Profiler | undefined {
    return this.#run.profiler;
  }

  set profiler(profiler: Profiler | undefined) {
    if (profiler !== undefined && !(profiler instanceof Profiler))
      throw invalidArgument('profiler', 'a Profiler or undefined', profiler);
    this.#run.profiler = profiler;
    if (!profiler) this.isShown = false;
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  set isShown(isShown: boolean) {
    this.#isShown = isShown;
    if (isShown) {
      this.#run.profiler ??= this.#automatic = new BrowserProfiler();
      return;
    }
    if (this.#run.profiler === this.#automatic) this.#run.profiler = undefined;
    this.#overlay?.remove();
    this.#overlay = this.#automatic = undefined;
  }

  /** Drawing is timed up to `postframe`, because Excalibur sends its batches to the GPU after `postdraw`. */
  connect(engine: ex.Engine): ex.Subscription[] {
    return [
      engine.on('predraw', () => this.profiler?.enter('draw')),
      engine.on('postframe', () => this.#endFrame(engine)),
      { close: () => (this.isShown = false) },
    ];
  }

  #endFrame(engine: ex.Engine): void {
    const { profiler } = this;
    if (!profiler) return;
    profiler.leave();
    if (this.#isShown) (this.#overlay ??= new Overlay(engine)).update(profiler);
  }
}
