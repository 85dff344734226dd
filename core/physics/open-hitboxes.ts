// The open hitboxes of a world, in the order that their hits land. That order must not depend on when they were opened,
// which a restore forgets. Most come in order and are never sorted, and closed ones are dropped many at a time.
import type { Damageable } from '../foundation/damage.js';
import type { Hitbox } from './hitbox.js';

/** A world that does not step keeps no more closed hitboxes than this, or than it has open ones. */
const MOST_CLOSED = 64;

const compareHitboxes = (a: Hitbox, b: Hitbox) => a.id - b.id || a.serial - b.serial;

export class OpenHitboxes<Actor extends Damageable> {
  #listed: Hitbox<Actor>[] = [];
  #closed = 0;
  #isInOrder = true;

  /** By id, and then by age. */
  get all(): readonly Hitbox<Actor>[] {
    if (this.#closed > 0) this.#dropClosed();
    if (!this.#isInOrder) this.#listed.sort(compareHitboxes);
    this.#isInOrder = true;
    return this.#listed;
  }

  noteOpened(hitbox: Hitbox<Actor>): void {
    if (hitbox.isListed) {
      this.#closed--;
      return;
    }
    const last = this.#listed.at(-1);
    if (last && compareHitboxes(last, hitbox) > 0) this.#isInOrder = false;
    hitbox.isListed = true;
    this.#listed.push(hitbox);
  }

  noteClosed(): void {
    if (++this.#closed > Math.max(MOST_CLOSED, this.#listed.length / 2)) this.#dropClosed();
  }

  #dropClosed(): void {
    this.#listed = this.#listed.filter((hitbox) => (hitbox.isListed = hitbox.isActive));
    this.#closed = 0;
  }
}
