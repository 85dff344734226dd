import type * as ex from 'excalibur';
import type { ListenerErrorHandler } from '../../core/foundation/emitter.js';
import type { Rapier } from '../../core/physics/rapier.js';
import type { AnyEncounter } from '../../core/run/encounter.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import type { RunServices } from '../../core/run/services.js';
import type { InputLatch } from '../input/input-latch.js';

/** @internal What the scenes of one engine share. */
export interface Host {
  readonly run: RunCoordinator<AnyEncounter>;
  /** For hits in other scenes while the run is attached to one, so that they leave its state and its streams alone. */
  readonly sideServices: RunServices;
  readonly input: InputLatch;
  readonly rapier: Rapier;
  readonly onListenerError: ListenerErrorHandler;
  attachedScene: ex.Scene | undefined;
}
