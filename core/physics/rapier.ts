// Starts a Rapier module. Only load-rapier.ts imports one, so that a game can leave Rapier out.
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
 * Each `init` of Rapier that is in progress makes its own WebAssembly instance, and the last to finish replaces the
 * others under the worlds that they hold. So every caller shares one. This is Rapier's state, not a run's.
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

/** @internal Makes a module ready for use, or rejects with `PHYSICS_UNAVAILABLE`. */
export async function startRapier(module: RapierModule | Promise<RapierModule>): Promise<Rapier> {
  try {
    const rapier = await module;
    await startOnce(rapier);
    if (typeof rapier.World !== 'function') throw new TypeError('The given module has no World, so it is not Rapier.');
    return rapier as Rapier;
  } catch (cause) {
    throw physicsUnavailable(cause);
  }
}
