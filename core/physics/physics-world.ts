import type { Damageable } from '../foundation/damage.js';
import { BaseWorld } from './base-world.js';
import type { Rapier } from './rapier.js';
import { withExtras } from './world-extras.js';

/** All of a `CombatWorld` but `create`. */
export class PhysicsWorld<Actor extends Damageable = Damageable> extends BaseWorld<Actor> {
  /** @internal @param rapier Without it, the judge of each hit is our own geometry. */
  constructor(rapier: Rapier | undefined, maxBodies?: number) {
    super(rapier, maxBodies);
    withExtras(this);
  }
}
