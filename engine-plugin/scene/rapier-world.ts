// A scene's Rapier world. Only `combatOf` and rigid bodies import this, so a game with neither does not download it.
import { ScabbardError } from '../../core/foundation/errors.js';
import { TICK_RATE } from '../../core/foundation/vocabulary.js';
import type { RapierApi, World } from '../../core/physics/rigid-types.js';
import type { SceneContext } from '../hits/membership.js';

/** Rapier's tolerances, and its top speed of 400 a second, are in units of this many pixels. */
const LENGTH_UNIT = 32;

/** @internal */
export function requireRapier({ rapier }: SceneContext): RapierApi {
  if (rapier) return rapier;
  const advice = 'Use a ScabbardPlugin, or give Rapier to the plugin: new CombatPlugin({ rapier }).';
  throw new ScabbardError('PHYSICS_UNAVAILABLE', `Rigid bodies need Rapier. ${advice}`);
}

/** @internal Made on first use. */
export function rapierWorldOf(context: SceneContext): World {
  const { World } = requireRapier(context);
  const settings = { lengthUnit: LENGTH_UNIT, timestep: 1 / TICK_RATE };
  return (context.rapierWorld ??= Object.assign(new World({ x: 0, y: 0 }), settings));
}
