// Says which bodies have a hurtbox of one team near a place: a circle for each, around its whole move.
import type { Side } from '../foundation/vocabulary.js';
import type { BodyStore } from './body-store.js';
import { withRoom } from './columns.js';
import { Grid } from './grid.js';

export class HurtboxIndex {
  readonly #store: BodyStore;
  readonly #team: Side;
  readonly #grid = new Grid();
  #swept = new Float64Array(0);
  #revision = -1;
  #step = -1;
  #members: readonly number[] = [];
  #membership = -1;

  constructor(store: BodyStore, team: Side) {
    this.#store = store;
    this.#team = team;
  }

  /** During a step. */
  inMotion(): Grid {
    const store = this.#store;
    if (this.#step !== store.steps) this.#buildInMotion();
    this.#step = store.steps;
    return this.#grid;
  }

  /** Between steps. */
  atRest(): Grid {
    const store = this.#store;
    if (this.#revision !== store.revision) this.#build(this.#count(), this.#reach);
    this.#revision = store.revision;
    return this.#grid;
  }

  /** The slots that have a hurtbox of the team, in order. */
  get members(): readonly number[] {
    const { membership, bodies } = this.#store;
    if (this.#membership !== membership) {
      const [reach, members] = [this.#reach, [] as number[]];
      for (let slot = 0; slot < bodies.length; slot++) if (reach[slot]! > 0) members.push(slot);
      [this.#members, this.#membership] = [members, membership];
    }
    return this.#members;
  }

  get #reach(): Float64Array {
    return this.#team === 'player' ? this.#store.playerReach : this.#store.enemyReach;
  }

  /** The slots up to the team's last hurtbox. A lone player usually comes before a horde. */
  #count(): number {
    const reach = this.#reach;
    let count = this.#store.bodies.length;
    while (count > 0 && reach[count - 1] === 0) count--;
    return count;
  }

  #buildInMotion(): void {
    const { x, y, nextX, nextY } = this.#store;
    const count = this.#count();
    const reach = this.#reach;
    const swept = (this.#swept = withRoom(this.#swept, count));
    for (let slot = 0; slot < count; slot++) {
      const travel = Math.abs(nextX[slot]! - x[slot]!) + Math.abs(nextY[slot]! - y[slot]!);
      swept[slot] = reach[slot] === 0 ? 0 : reach[slot]! + travel;
    }
    this.#build(count, swept);
  }

  #build(count: number, radius: Float64Array): void {
    const { x, y } = this.#store;
    this.#grid.build({ count, x, y, radius });
  }
}

export type HurtboxIndexes = Readonly<Record<Side, HurtboxIndex>>;
