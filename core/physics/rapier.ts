// Rapier is over a megabyte, so it is imported only when the first world is made.
import { messageOf, ScabbardError } from '../foundation/errors.js';

/** A Rapier 2D module, as `import('@dimforge/rapier2d-compat')` or another of its builds gives it. */
export interface RapierModule {
  /** Rapier's `World` class. */
  readonly World: unknown;
  /** Starts a build that needs it, as the `-compat` ones do. */
  readonly init?: () => Promise<unknown>;
}

/** @internal A module that is ready for use. */
export type Rapier = typeof import('@dimforge/rapier2d-compat');

/** @internal */
export function physicsUnavailable(cause: unknown): ScabbardError {
  const reason = messageOf(cause);
  return new ScabbardError('PHYSICS_UNAVAILABLE', `Rapier, the physics engine, could not be loaded: ${reason}`, {
    cause,
  });
}

/**
 * Each `init` of Rapier that is under way makes its own WebAssembly instance, and the last to finish replaces
 * the others under the worlds that they hold. So every caller shares one. This is Rapier's state, not a run's.
 */
const starts = new WeakMap<object, Promise<unknown>>();

async function startOnce({ init }: RapierModule): Promise<void> {
  if (!init) return;
  if (!starts.has(init)) starts.set(init, init());
  try {
    await starts.get(init);
  } catch (error) {
    starts.delete(init);
    throw error;
  }
}

/** @internal Starts the game's own build of Rapier, or else the one that comes with Scabbard. */
export async function loadRapier(own?: RapierModule): Promise<Rapier> {
  try {
    const rapier: RapierModule = own ?? (await import('@dimforge/rapier2d-compat'));
    await startOnce(rapier);
    if (typeof rapier.World !== 'function') throw new TypeError('The given module has no World, so it is not Rapier.');
    return rapier as Rapier;
  } catch (cause) {
    throw physicsUnavailable(cause);
  }
}
