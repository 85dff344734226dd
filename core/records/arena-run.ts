import { ScabbardError } from '../foundation/errors.js';
import type { Arena } from '../run/arena.js';
import type { AnyEncounter } from '../run/encounter.js';
import type { RunCoordinator } from '../run/run-coordinator.js';

/** Not `instanceof`, which would pull the physics into a program that saves its own encounter. */
export function isArena(encounter: AnyEncounter): encounter is Arena {
  return 'codeNames' in encounter;
}

/** The names of the code that a replay of this run depends on. */
export function codeNamesOf({ encounter }: RunCoordinator): Arena['codeNames'] {
  if (isArena(encounter)) return encounter.codeNames;
  throw new ScabbardError(
    'INVALID_ARGUMENT',
    'Only a run in the built-in Arena replays, and this has its own encounter.',
  );
}

export function outcomeOf({ state: { runStatus } }: RunCoordinator): 'victory' | 'defeat' | null {
  return runStatus === 'victory' || runStatus === 'defeat' ? runStatus : null;
}

/** A busy run defers commands, and playback would count them as done. */
export function requireAtRest(run: RunCoordinator): void {
  if (run.isBusy)
    throw new ScabbardError('NOT_READY', "A replay cannot be played during a tick or by one of the run's listeners.");
}
