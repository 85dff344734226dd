import type { ListenerErrorHandler } from '../../core/foundation/emitter.js';
import type { Probe } from '../../core/foundation/probe.js';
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
  probe: Probe | undefined;
  showBoxes: boolean;
}
