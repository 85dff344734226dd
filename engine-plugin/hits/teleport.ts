import * as ex from 'excalibur';
import { requireFinite } from '../../core/foundation/checks.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { membersOf } from './scene-members.js';

/**
 * Sets an actor's `pos` without hitting anything on the way, and ends its knockback. Its children move with it. Any
 * other change of position is swept.
 */
export function teleport(actor: ex.Entity, to: Point): void {
  actor.get(ex.TransformComponent).pos = ex.vec(
    requireFinite(to?.x, "teleport's x"),
    requireFinite(to.y, "teleport's y"),
  );
  for (const entity of actor.getDescendants()) for (const member of membersOf(entity)) member.place();
}
