import type { ArenaInput } from '../actors/arena-input.js';
import { ScabbardError } from '../foundation/errors.js';
import type { RunCoordinator } from '../run/run-coordinator.js';
import type { RunEvents } from '../run/run-events.js';
import { codeNamesOf, outcomeOf } from './arena-run.js';
import { seal } from './envelope.js';
import { provenanceOf } from './provenance.js';
import { Recording } from './recording.js';
import { REPLAY_FORMAT, type Replay } from './replay.js';

/**
 * Records whatever a run plays. Each `startRun` begins a new recording. So does a restore, from the snapshot,
 * unless `SaveSlot.resume` brings the earlier recording along.
 */
export class Recorder {
  readonly #run: RunCoordinator;
  #recording: Recording | undefined;
  /** The run's tick when the recording began. */
  #firstTick = 0;
  #earlier: Replay | undefined;

  /** Make it before any listener of the run that saves or reads the recording. */
  constructor(run: RunCoordinator) {
    this.#run = run;
    if (run.phase !== 'boot') this.#begin(true);
    run.on('dispatched', this.#onDispatched).on('state_ready', this.#onStateReady);
  }

  /** The run so far, or nothing if none has begun. Recording continues. */
  replay(): Replay | undefined {
    const run = this.#run;
    const recording = this.#recording;
    if (!recording || run.phase === 'boot') return undefined;
    if (this.#firstTick + recording.ticks !== run.tick) {
      const advice = 'Make the Recorder before the listeners that use it, and leave its own listeners in place.';
      throw new ScabbardError('NOT_READY', `The recorder has not received tick ${run.tick}. ${advice}`);
    }
    return seal(REPLAY_FORMAT, {
      ...provenanceOf(run.registry, run.rulesVersion),
      ...codeNamesOf(run),
      ...recording.fields({ outcome: outcomeOf(run), hash: run.snapshotHash() }),
    });
  }

  /** Stops, and discards the recording. */
  dispose(): void {
    this.#run.off('dispatched', this.#onDispatched).off('state_ready', this.#onStateReady);
    this.#recording = undefined;
  }

  /** @internal If `restore` leads to the state that the replay ends in, the recording goes on from that replay. */
  continuing(earlier: Replay | undefined, restore: () => void): void {
    this.#earlier = earlier;
    try {
      restore();
    } finally {
      this.#earlier = undefined;
    }
  }

  #begin(fromSnapshot: boolean): void {
    const run = this.#run;
    const earlier = this.#earlier;
    this.#recording = new Recording(
      earlier && earlier.hash === run.snapshotHash()
        ? earlier
        : {
            seed: run.state.runSeed,
            loadoutId: run.loadout?.id ?? null,
            rankId: run.rank?.id,
            start: fromSnapshot ? run.snapshot() : null,
          },
    );
    this.#firstTick = run.tick - this.#recording.ticks;
  }

  readonly #onStateReady = ({ restored }: RunEvents['state_ready']): void => {
    if (restored) this.#begin(true);
  };

  readonly #onDispatched = ({ command }: RunEvents['dispatched']): void => {
    if (command.type === 'start_run' || command.type === 'restart_run') return this.#begin(false);
    const recording = this.#recording;
    if (!recording || recording.isFull) return this.#begin(true);
    if (command.type !== 'step') return recording.addCommand(command);
    recording.addStep(command.input as ArenaInput | undefined, () => this.#run.snapshotHash());
  };
}
