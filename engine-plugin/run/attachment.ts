import { requireNonNegative } from '../../core/foundation/checks.js';
import type { Arena } from '../../core/run/arena.js';
import type { AnyEncounter, InputOf } from '../../core/run/encounter.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';

/** Connects the run to the scene that steps it. `ScabbardPlugin.attach` makes one. */
export class Attachment<E extends AnyEncounter = Arena> {
  /** The same coordinator that `servicesOf` gives, typed by its encounter. */
  readonly run: RunCoordinator<E>;
  /**
   * Your function that returns the input for each tick of a fight. It is called after `scabbard.input` updates.
   * Default: no input.
   */
  input: (() => InputOf<E>) | undefined;
  /** Replaces `run.step(input())`, for example to play a replay. It is called once per tick, in every phase. */
  stepper: (() => void) | undefined;

  readonly #onDetach: () => void;
  #speed = 1;

  /** @internal */
  constructor(run: RunCoordinator<E>, onDetach: () => void) {
    this.run = run;
    this.#onDetach = onDetach;
  }

  /**
   * Multiplies the scene's tick rate: 2 is double speed, and 0 pauses. For Excalibur's own actors, use
   * `engine.timescale` instead.
   */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = requireNonNegative(speed, 'The speed');
  }

  /**
   * Abandons any run in progress, calls the encounter's `dispose`, and leaves the coordinator in `boot`. A second call
   * does nothing.
   */
  detach(): void {
    this.#onDetach();
  }
}
