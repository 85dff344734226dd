// How events name the attacker and the target of a hit: as an entity, as a unit that has none, or by an id.
import * as ex from 'excalibur';
import type { Combatant } from '../../core/combat/combatant.js';
import type { Lens } from '../../core/combat/interceptors.js';
import type { Unit } from '../../core/combat/unit.js';
import type { Damageable } from '../../core/foundation/damage.js';

/** @internal An entity's id in events, if it is given none. */
export function defaultIdOf({ name, id }: ex.Entity): string {
  return name.endsWith(`#${id}`) ? name : `${name}#${id}`;
}

/** @internal The entity of a `HealthComponent`, or else the unit. */
export function identify(actor: Damageable | undefined): { entity?: ex.Entity | undefined; unit?: Unit | undefined } {
  const unit = (actor as Combatant | undefined)?.combatUnit;
  return unit && actor instanceof ex.Component ? { entity: actor.owner ?? undefined } : { unit };
}

/** @internal Shows the parties of a hit as entities, and its places as vectors. */
export const ENTITY_LENS: Lens<ex.Entity, ex.Vector> = {
  party: ({ source, owner }) => identify(source).entity ?? (owner as ex.Entity | undefined),
  place: (x, y) => ex.vec(x, y),
};
