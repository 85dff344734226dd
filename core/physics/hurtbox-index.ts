// Says which bodies may have a hurtbox of one side near a place. The kernel holds a circle for each, around its whole
// move, so the index that a step makes also serves the queries after it.
import type { Side } from '../foundation/vocabulary.js';
import type { BodyStore } from './body-store.js';

export class HurtboxIndex {
  readonly #store: BodyStore;
  readonly #side: Side;
  #revision = -1;
  #build = -1;

  constructor(store: BodyStore, side: Side) {
    this.#store = store;
    this.#side = side;
  }

  /** During a step, before the kernel is asked about this side. */
  indexMoves(): void {
    if (this.#isCurrent) return;
    this.#copyReach();
    this.#store.kernel.passes.sweepReach();
    this.#index();
  }

  /** Between steps: the slots whose hurtboxes may come within a box, and within `radius` of its centre. Some may repeat. */
  near(x: number, y: number, halfWidth: number, halfHeight: number, radius: number): number[] {
    const store = this.#store;
    const { kernel } = store;
    if (!this.#isCurrent) {
      kernel.resize(store.bodies.length);
      kernel.copyIn('x', store.x);
      kernel.copyIn('y', store.y);
      this.#copyReach();
      this.#index();
    }
    const count = kernel.passes.findAlong(this.#side === 'player', x, y, halfWidth, halfHeight, 0, 0, radius);
    const found = kernel.integers('found');
    const slots = store.changed.slice();
    for (let i = 0; i < count; i++) slots.push(found[i]!);
    return slots;
  }

  get #isCurrent(): boolean {
    const { revision, kernel } = this.#store;
    return this.#revision === revision && this.#build === kernel.builds[this.#side];
  }

  #copyReach(): void {
    const { kernel, playerReach, enemyReach } = this.#store;
    kernel.copyIn('reach', this.#side === 'player' ? playerReach : enemyReach);
  }

  #index(): void {
    const { revision, kernel } = this.#store;
    kernel.passes.indexHurtboxes(this.#side === 'player');
    this.#revision = revision;
    this.#build = ++kernel.builds[this.#side];
  }
}

export type HurtboxIndexes = Readonly<Record<Side, HurtboxIndex>>;
