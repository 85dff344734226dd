// The `/net` entry point. It is no part of `/core`, so that a game which plays offline does not download it.
export type { RollbackEvents } from './events.js';
export type { RollbackOptions, Simulation } from './options.js';
export { type PlayerConnection, Rollback } from './rollback.js';
