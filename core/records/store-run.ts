import { copyJson } from '../foundation/copy-json.js';
import type { AnyEncounter } from '../run/encounter.js';
import type { RunCoordinator } from '../run/run-coordinator.js';
import type { RunSnapshot } from '../run/run-snapshot.js';
import { isArena } from './arena-run.js';
import { requireStorable } from './storable.js';

/** A snapshot for a save. It refuses a run in which the game's own code keeps something that JSON would lose. */
export function storeRun(run: RunCoordinator<AnyEncounter>): RunSnapshot {
  const snapshot = run.snapshot();
  const { encounter } = run;
  if (isArena(encounter)) {
    // The snapshot's copies of these have been through JSON already.
    for (const actor of [encounter.player, ...encounter.liveEnemies]) {
      if (actor) requireStorable(actor.memory, 'The run', [actor.actorId, 'memory']);
    }
  } else requireStorable(snapshot.now.encounter, 'The run', ['encounter']);
  // A copy, because a game's own encounter may return an object that it goes on changing.
  return copyJson(snapshot);
}
