// Knockback moves an actor and leaves its velocity alone, because most games set that afresh on every frame.
import * as ex from 'excalibur';
import { TICK_RATE } from '../../core/foundation/vocabulary.js';
import { TICK_MS } from '../scene/tick-clock.js';
import type { Ground } from './ground.js';

/** What is left of a push, in pixels per second. */
export class Knockback {
  #velocity: ex.Vector;

  constructor(velocity: ex.Vector) {
    this.#velocity = velocity;
  }

  /** Moves an entity for a frame, as far in all at any frame rate. Returns false once the push is spent. */
  slide(entity: ex.Entity, elapsedMs: number, { services, world }: Ground): boolean {
    if (entity.get(ex.BodyComponent)?.collisionType === ex.CollisionType.Fixed) return false;
    const { decay, restSpeed } = services.registry.balance.knockback;
    const ticks = elapsedMs / TICK_MS;
    const kept = decay ** ticks;
    const step = this.#velocity.scale((decay === 1 ? ticks : (1 - kept) / (1 - decay)) / TICK_RATE);
    this.#velocity = this.#velocity.scale(kept);

    const { globalPos } = entity.get(ex.TransformComponent);
    const from = globalPos.clone();
    if (step.magnitude === 0 || !Number.isFinite(from.x + from.y)) return ticks === 0;
    // Excalibur's collisions keep an actor's outline out of walls. This keeps any actor from going through one.
    const wall = world.raycast({ from, to: from.add(step) });
    const isStopped = wall !== undefined && wall.distance > 0;
    if (!isStopped) globalPos.setTo(from.x + step.x, from.y + step.y);
    return !isStopped && this.#velocity.magnitude > restSpeed;
  }
}
