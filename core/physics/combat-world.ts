// The world that loads Rapier for itself. `excalibur-scabbard/hits` imports only the type, and so reaches no Rapier.
import type { Damageable } from '../foundation/damage.js';
import { ScabbardError } from '../foundation/errors.js';
import { requireObject } from './limits.js';
import { loadRapier } from './load-rapier.js';
import { PhysicsWorld } from './physics-world.js';
import type { Rapier, RapierModule } from './rapier.js';

/** Options for `CombatWorld.create`. */
export interface CombatWorldOptions {
  /** The game's own build of Rapier 2D, so that a page loads only one. */
  readonly rapier?: RapierModule;
  /** `addBody` refuses to go past this. Default: 100,000. */
  readonly maxBodies?: number;
}

/** Bodies, walls and hits, in pixels, seconds and radians, with y down. It knows nothing of damage. */
export class CombatWorld<Actor extends Damageable = Damageable> extends PhysicsWorld<Actor> {
  /** Loads Rapier if needed. Rejects with `PHYSICS_UNAVAILABLE` if it cannot. */
  static async create<Actor extends Damageable = Damageable>(
    options: CombatWorldOptions = {},
  ): Promise<CombatWorld<Actor>> {
    const { rapier } = requireObject(options, "A world's options");
    return new CombatWorld<Actor>(await loadRapier(rapier), options);
  }

  /** @internal For those who have called `loadRapier` and cannot wait. */
  constructor(rapier: Rapier, { maxBodies }: Pick<CombatWorldOptions, 'maxBodies'> = {}) {
    if (!rapier?.World) {
      throw new ScabbardError('NOT_READY', 'Make a world with `await CombatWorld.create()`, not `new`.');
    }
    super(rapier, maxBodies);
  }
}
