// Most of a horde is far from the player, and only walks toward them. Such an enemy joins the march, which takes its
// turn from columns and never reads its objects. The result is that of `melee` or `ranged`, to the last bit.
import type { Combat } from '../combat/combat.js';
import type { Point } from '../foundation/vocabulary.js';
import type { Bounds } from '../physics/bounds.js';
import { withRoom } from '../physics/columns.js';
import type { Pathfinder } from '../physics/paths/pathfinder.js';
import type { EnemyBase, EnemyTarget } from './enemy-base.js';

/** Enemies in the order that they act, each with its row in the combat's table. */
export interface LineUp {
  readonly enemies: readonly EnemyBase[];
  readonly rows: readonly number[];
}

/** The numbers for each row. `NEAR` is the distance within which it has choices to make, or 0 if it is not marching. */
const [NEAR, SPEED, RADIUS, TURNS, FIELDS] = [0, 1, 2, 3, 4];

/** As in the behaviours: nearer to a point than this, there is no way to it. */
const LEAST_DISTANCE = 1e-9;

export class March {
  /** Whom the marchers are after. */
  quarry: EnemyTarget | undefined;
  readonly #combat: Combat;
  readonly #pathfinder: Pathfinder;
  #marchers = new Float64Array(0);
  #slots = new Int32Array(0);

  constructor(combat: Combat, pathfinder: Pathfinder) {
    this.#combat = combat;
    this.#pathfinder = pathfinder;
  }

  join(row: number, near: number, speed: number, radius: number): void {
    const marchers = (this.#marchers = withRoom(this.#marchers, FIELDS * (row + 1)));
    marchers[FIELDS * row + NEAR] = near;
    marchers[FIELDS * row + SPEED] = speed;
    marchers[FIELDS * row + RADIUS] = radius;
  }

  leave(row: number): void {
    this.#marchers[FIELDS * row + NEAR] = 0;
  }

  /** How many turns have been taken for it since this was last asked. */
  collectTurns(row: number): number {
    const turns = this.#marchers[FIELDS * row + TURNS]!;
    this.#marchers[FIELDS * row + TURNS] = 0;
    return turns;
  }

  /** Gives each its turn, in order, since one's behaviour may push or kill the next. The line-up may grow meanwhile. */
  decide({ enemies, rows }: LineUp): void {
    const quarry = this.quarry!;
    const goal = { x: quarry.x, y: quarry.y };
    for (let i = 0; i < enemies.length; i++) {
      if (quarry.currentHp > 0) i = this.#marchFrom(i, rows, goal);
      enemies[i]?.decide();
    }
  }

  /** Returns the place in the line of the first that must decide for itself. */
  #marchFrom(first: number, rows: readonly number[], goal: Point): number {
    const { table, world, balance } = this.#combat;
    const { x, y, facingX, facingY, moveX, moveY, passes, pace, isFrozen } = table.views;
    const marchers = this.#marchers;
    const pathfinder = this.#pathfinder;
    const { x: goalX, y: goalY } = goal;
    let radius = -1;
    let straight: Bounds | undefined;
    for (let i = first; i < rows.length; i++) {
      const row = rows[i]!;
      const at = FIELDS * row;
      if (row < 0 || at >= marchers.length || marchers[at + NEAR] === 0) return i;
      if (pace[row] === 0 || isFrozen[row] !== 0) return i;
      let dx = goalX - x[row]!;
      let dy = goalY - y[row]!;
      let length = Math.sqrt(dx * dx + dy * dy);
      if (length <= marchers[at + NEAR]!) return i;
      let lookX = dx / length;
      let lookY = dy / length;
      if (marchers[at + RADIUS] !== radius)
        straight = pathfinder.straightWithin(goal, (radius = marchers[at + RADIUS]!));
      const place = straight?.contains(x[row]!, y[row]!) ? undefined : { x: x[row]!, y: y[row]! };
      const waypoint = place ? pathfinder.waypoint(place, goal, radius) : goal;
      if (place && waypoint !== goal) {
        dx = waypoint.x - place.x;
        dy = waypoint.y - place.y;
        length = Math.sqrt(dx * dx + dy * dy);
        if (length < LEAST_DISTANCE) return i;
        if (!pathfinder.canSee(place, goal)) {
          lookX = dx / length;
          lookY = dy / length;
        }
      }
      const scale = marchers[at + SPEED]! / length;
      facingX[row] = lookX;
      facingY[row] = lookY;
      moveX[row] = dx * scale;
      moveY[row] = dy * scale;
      passes[row] = 0;
      table.steer(row, world.store, this.#slotOf(row), balance.knockback);
      marchers[at + TURNS]!++;
    }
    return rows.length;
  }

  /** Bodies change their slots whenever one is removed, so all are looked up afresh when one is found out of date. */
  #slotOf(row: number): number {
    const { link, bodies } = this.#combat.world.store;
    if (row < this.#slots.length && link[this.#slots[row]!] === row + 1) return this.#slots[row]!;
    const slots = (this.#slots = withRoom(this.#slots, this.#combat.table.columns.capacity));
    for (let slot = 0; slot < bodies.length; slot++) if (link[slot] !== 0) slots[link[slot]! - 1] = slot;
    return slots[row]!;
  }
}
