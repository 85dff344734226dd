// Says which bodies have a hurtbox of one team near a place: a circle for each, around its whole move.
import type { Team } from '../foundation/vocabulary.js';
import type { BodyStore } from './body-store.js';
import { Grid } from './grid.js';
import { CULL_MARGIN } from './sweep.js';

export class HurtboxIndex {
  readonly #store: BodyStore;
  readonly #team: Team;
  readonly #grid = new Grid();
  #revision = -1;
  #step = -1;

  constructor(store: BodyStore, team: Team) {
    this.#store = store;
    this.#team = team;
  }

  /** During a step. The grid's ids are slots. */
  inMotion(): Grid {
    const store = this.#store;
    if (this.#step !== store.steps) this.#build(store.nextX, store.nextY);
    this.#step = store.steps;
    return this.#grid;
  }

  /** Between steps. */
  atRest(): Grid {
    const store = this.#store;
    if (this.#revision !== store.revision) this.#build(store.x, store.y);
    this.#revision = store.revision;
    return this.#grid;
  }

  #build(endX: Float64Array, endY: Float64Array): void {
    const { x, y, bodies, playerReach, enemyReach } = this.#store;
    const reach = this.#team === 'player' ? playerReach : enemyReach;
    const grid = this.#grid;
    grid.clear(bodies.length);
    for (let slot = 0, count = bodies.length; slot < count; slot++) {
      if (reach[slot] === 0) continue;
      const halfX = (endX[slot]! - x[slot]!) / 2;
      const halfY = (endY[slot]! - y[slot]!) / 2;
      const radius = reach[slot]! + Math.abs(halfX) + Math.abs(halfY) + CULL_MARGIN;
      grid.add(slot, x[slot]! + halfX, y[slot]! + halfY, radius);
    }
    grid.build();
  }
}

export type HurtboxIndexes = Readonly<Record<Team, HurtboxIndex>>;
