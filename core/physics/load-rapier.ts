// Rapier is over a megabyte, so it is imported only when the first world is made.
import { type Rapier, type RapierModule, startRapier } from './rapier.js';

/** @internal Starts the game's own build of Rapier, or else the one that comes with Scabbard. */
export function loadRapier(own?: RapierModule): Promise<Rapier> {
  return startRapier(own ?? import('@dimforge/rapier2d-compat'));
}
