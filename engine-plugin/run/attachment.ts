import { requireNonNegative } from '../../core/foundation/checks.js';
import type { Arena } from '../../core/run/arena.js';
import type { AnyEncounter, InputOf } from '../../core/run/encounter.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';

/** The tie between the run and the scene that steps it. `ScabbardPlugin.attach` makes one. */
export class Attachment<E extends AnyEncounter = Arena> {
  /** The same coordinator that `servicesOf` gives, typed by its encounter. */
  readonly run: RunCoordinator<E>;
  /** Asked once for each tick of a fight, after `scabbard.input` has moved on. Without it, the input is idle. */
  input: (() => InputOf<E>) | undefined;
  /** Takes over the stepping, as a replay does: called once a tick in every phase, in place of `run.step(input())`. */
  stepper: (() => void) | undefined;

  readonly #onDetach: () => void;
  #speed = 1;

  /** @internal */
  constructor(run: RunCoordinator<E>, onDetach: () => void) {
    this.run = run;
    this.#onDetach = onDetach;
  }

  /** How fast the scene ticks, on top of `engine.timescale`: 2 is double speed, and 0 holds it still. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = requireNonNegative(speed, 'The speed');
  }

  /** Abandons any run under way, and leaves the coordinator in `boot`. A second call does nothing. */
  detach(): void {
    this.#onDetach();
  }
}
