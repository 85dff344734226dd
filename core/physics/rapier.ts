// Rapier is over a megabyte, so it is imported only when the first world is made.
import { ScabbardError } from '../foundation/errors.js';

/** A Rapier 2D module, as `import('@dimforge/rapier2d-compat')` or another of its builds gives it. */
export interface RapierModule {
  readonly World: unknown;
  init?(): Promise<unknown>;
}

/** @internal A module that is ready for use. */
export type Rapier = typeof import('@dimforge/rapier2d-compat');

/** @internal */
export function physicsUnavailable(cause: unknown): ScabbardError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new ScabbardError('PHYSICS_UNAVAILABLE', `Rapier, the physics engine, could not be loaded: ${reason}`, {
    cause,
  });
}

/** @internal Starts the game's own build of Rapier, or else the one that comes with Scabbard. */
export async function loadRapier(own?: RapierModule): Promise<Rapier> {
  try {
    const rapier: RapierModule = own ?? (await import('@dimforge/rapier2d-compat'));
    await rapier.init?.();
    if (typeof rapier.World !== 'function') throw new TypeError('The given module has no World, so it is not Rapier.');
    return rapier as Rapier;
  } catch (cause) {
    throw physicsUnavailable(cause);
  }
}
