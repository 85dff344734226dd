export type { OfferedSacrifice } from './altar.js';
export type { Arena, ArenaOptions } from './arena.js';
export type { Command, CommandResult } from './commands.js';
export { createRun, type RunOptions } from './create-run.js';
export type { Encounter, EncounterContext } from './encounter.js';
export { RunCoordinator } from './run-coordinator.js';
export type { RunEvents } from './run-events.js';
export type { Phase, RunSnapshot } from './run-snapshot.js';
