import type { ListenerErrorHandler } from '../../core/foundation/emitter.js';
import type { Profiler } from '../../core/foundation/profiler.js';
import type { Rapier } from '../../core/physics/rapier.js';
import type { AnyEncounter } from '../../core/run/encounter.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import type { InputLatch } from '../input/input-latch.js';

/** What the scenes of one engine share. */
export interface Host {
  readonly run: RunCoordinator<AnyEncounter>;
  readonly input: InputLatch;
  readonly rapier: Rapier;
  readonly onListenerError: ListenerErrorHandler;
  profiler: Profiler | undefined;
  showBoxes: boolean;
}
