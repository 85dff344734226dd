// The units of a combat, a row for each. A unit keeps its row while it is in the combat, and takes a copy with it when
// it leaves. The passes here go over all units without touching their objects.
import { type BodyStore, PASSES_THROUGH_BODIES } from '../physics/body-store.js';
import { GROWTH } from '../physics/columns.js';
import type { CombatBalance } from './balance.js';
import type { DamagePath } from './damage-path.js';
import { keptOfPush } from './knockback.js';
import { Column, Columns, limitSpeed } from './unit-columns.js';
import type { Unit } from './unit.js';

const LEAVERS_TOGETHER = 64;

type Views = Readonly<Record<keyof typeof Column, Float64Array>>;

/** @internal */
export class UnitTable {
  readonly columns = new Columns(0);
  /** By row. */
  readonly #units: (Unit | undefined)[] = [];
  /** Rows in the order that their units came, which is the order that their statuses tick in. */
  #order: number[] = [];
  readonly #free: number[] = [];
  #leavers = 0;
  #leaversColumns = new Columns(0);
  #leaversRow = 0;
  #isTicking = false;
  #views = this.#createViews();

  /** In the order they came. */
  get all(): Unit[] {
    return this.#order.flatMap((row) => this.#units[row] ?? []);
  }

  /** A view of each column. They are replaced when the table grows. */
  get views(): Views {
    return this.#views;
  }

  /** In the order their units came. Among them may be rows of units that have left, in which every number is 0. */
  get rows(): readonly number[] {
    return this.#order;
  }

  unitAt(row: number): Unit | undefined {
    return this.#units[row];
  }

  /** Returns a row in which every number is 0. */
  add(unit: Unit): number {
    if (this.#free.length === 0 && this.#units.length === this.columns.capacity) this.#makeRoom();
    const row = this.#free.pop() ?? this.#units.length;
    this.#units[row] = unit;
    this.#order.push(row);
    return row;
  }

  remove(row: number): void {
    this.columns.clearRow(row);
    this.#units[row] = undefined;
    this.#leavers++;
  }

  /** Where a unit keeps its numbers once it has left. Making a typed array costs more than all the rest of leaving. */
  rowForLeaver(): [Columns, number] {
    if (this.#leaversRow === this.#leaversColumns.capacity)
      [this.#leaversColumns, this.#leaversRow] = [new Columns(LEAVERS_TOGETHER), 0];
    return [this.#leaversColumns, this.#leaversRow++];
  }

  /** Takes all its units, in the order that they are to have. */
  reorder(units: readonly Unit[]): void {
    this.#freeRows();
    this.#order = units.map(({ row }) => row);
  }

  /** Turns a unit's move and knockback into its body's velocity for this tick, and lets the knockback die away. */
  steer(row: number, store: BodyStore, slot: number, knockback: CombatBalance['knockback']): void {
    const { moveX, moveY, pace, pushX, pushY, passes, isFrozen } = this.#views;
    // Also in hit stop, or the body would keep the last tick's flag, which no snapshot holds.
    const doesPass = passes[row] !== 0;
    if (doesPass !== ((store.flags[slot]! & PASSES_THROUGH_BODIES) !== 0))
      store.bodies[slot]!.passesThroughBodies = doesPass;
    if (isFrozen[row] !== 0) return void (store.vx[slot] = store.vy[slot] = 0);
    const vx = pushX[row]!;
    const vy = pushY[row]!;
    store.vx[slot] = limitSpeed(moveX[row]! * pace[row]! + vx);
    store.vy[slot] = limitSpeed(moveY[row]! * pace[row]! + vy);
    if (vx === 0 && vy === 0) return;
    const kept = keptOfPush(vx, vy, knockback);
    pushX[row] = vx * kept;
    pushY[row] = vy * kept;
  }

  /** Before the world steps. Driven units have been steered by their Arena, or else stand still. */
  steerAll(store: BodyStore, knockback: CombatBalance['knockback'], withDriven: boolean): void {
    const { link } = store;
    const { isDriven } = this.#views;
    for (let slot = 0, count = store.bodies.length; slot < count; slot++) {
      const row = link[slot]! - 1;
      if (row < 0) continue;
      if (isDriven[row] === 0) this.steer(row, store, slot, knockback);
      else if (!withDriven) store.vx[slot] = store.vy[slot] = 0;
    }
  }

  /** After the world has stepped. */
  followBodies(store: BodyStore, withDriven: boolean): void {
    const { link, x: bodyX, y: bodyY } = store;
    const { x, y, previousX, previousY, isDriven } = this.#views;
    for (let slot = 0, count = store.bodies.length; slot < count; slot++) {
      const row = link[slot]! - 1;
      if (row < 0 || (!withDriven && isDriven[row] !== 0)) continue;
      previousX[row] = x[row]!;
      previousY[row] = y[row]!;
      x[row] = bodyX[slot]!;
      y[row] = bodyY[slot]!;
    }
  }

  /** After the tick's hits: statuses deal their damage, invulnerability runs down, and a lunge is over. */
  endTick(pipeline: DamagePath, withDriven: boolean): void {
    this.#freeRows();
    this.#isTicking = true;
    try {
      // Damage over time can kill, and a death can add units, so the order and the columns may grow meanwhile.
      for (let i = 0, views = this.#views; i < this.#order.length; i++) {
        const row = this.#order[i]!;
        if (!withDriven && views.isDriven[row] !== 0) continue;
        if (views.hasMore[row] !== 0) {
          if (views.quietTicks[row] === 0 || views.hp[row] === 0) {
            this.#units[row]!.health.tick(pipeline);
            views = this.#views;
            continue;
          }
          views.quietTicks[row]!--;
        }
        if (views.invulnerableTicks[row]! > 0) views.invulnerableTicks[row]!--;
      }
      const { moveX, moveY, velocityX, velocityY, passes } = this.#views;
      moveX.set(velocityX);
      moveY.set(velocityY);
      passes.fill(0);
    } finally {
      this.#isTicking = false;
    }
  }

  /** A row is used again only once it is out of the order. */
  #freeRows(): void {
    if (this.#leavers === 0 || this.#isTicking) return;
    const order = this.#order;
    let kept = 0;
    for (const row of order) {
      if (this.#units[row] === undefined) this.#free.push(row);
      else order[kept++] = row;
    }
    order.length = kept;
    this.#leavers = 0;
  }

  #makeRoom(): void {
    const { columns } = this;
    if (8 * this.#leavers > columns.capacity) this.#freeRows();
    if (this.#free.length > 0) return;
    const roomier = new Columns(Math.max(16, Math.ceil(GROWTH * columns.capacity)));
    for (const [name, column] of Object.entries(Column)) {
      roomier.data.set(this.#views[name as keyof Views], column * roomier.capacity);
    }
    Object.assign(columns, roomier);
    this.#views = this.#createViews();
  }

  #createViews(): Views {
    const { data, capacity } = this.columns;
    // A copy of Column, so that V8 keeps the object's fields quick to read.
    const views: Record<string, unknown> = { ...Column };
    for (const [name, column] of Object.entries(Column))
      views[name] = data.subarray(column * capacity, (column + 1) * capacity);
    return views as Views;
  }
}
