// Says which bodies have a hurtbox of one team near a place: a circle for each, around its whole move.
import type { Team } from '../foundation/vocabulary.js';
import type { BodyStore } from './body-store.js';
import { withRoom } from './columns.js';
import { Grid } from './grid.js';

export class HurtboxIndex {
  readonly #store: BodyStore;
  readonly #team: Team;
  readonly #grid = new Grid();
  #swept = new Float64Array(0);
  #revision = -1;
  #step = -1;

  constructor(store: BodyStore, team: Team) {
    this.#store = store;
    this.#team = team;
  }

  /** During a step. */
  inMotion(): Grid {
    const store = this.#store;
    if (this.#step !== store.steps) this.#build(this.#sweptReach());
    this.#step = store.steps;
    return this.#grid;
  }

  /** Between steps. */
  atRest(): Grid {
    const store = this.#store;
    if (this.#revision !== store.revision) this.#build(this.#reach);
    this.#revision = store.revision;
    return this.#grid;
  }

  get #reach(): Float64Array {
    return this.#team === 'player' ? this.#store.playerReach : this.#store.enemyReach;
  }

  #sweptReach(): Float64Array {
    const { x, y, nextX, nextY, bodies } = this.#store;
    const reach = this.#reach;
    const swept = (this.#swept = withRoom(this.#swept, bodies.length));
    for (let slot = 0, count = bodies.length; slot < count; slot++) {
      const travel = Math.abs(nextX[slot]! - x[slot]!) + Math.abs(nextY[slot]! - y[slot]!);
      swept[slot] = reach[slot] === 0 ? 0 : reach[slot]! + travel;
    }
    return swept;
  }

  #build(radius: Float64Array): void {
    const { bodies, x, y } = this.#store;
    this.#grid.build({ count: bodies.length, x, y, radius });
  }
}

export type HurtboxIndexes = Readonly<Record<Team, HurtboxIndex>>;
