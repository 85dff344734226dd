// The kinds that a game has defined, and the units that it has spawned.
import { requireFinite } from '../foundation/checks.js';
import { lookUp } from '../foundation/lookup.js';
import type { Point } from '../foundation/vocabulary.js';
import { requireObject } from '../physics/limits.js';
import type { Combat } from './combat.js';
import type { PackedUnits } from './packed-units.js';
import type { UnitKind } from './unit-kind.js';
import { Column } from './unit-columns.js';
import { Unit } from './unit.js';

/** So many removed units are kept, so that a restore can bring back the very handles that a game holds. */
const MOST_KEPT = 10_000;

/** Where a new unit starts. */
export interface SpawnOptions extends Point {
  /** Radians. Default: 0, which is right. */
  readonly facing?: number;
}

/** @internal */
export class SpawnedUnits {
  readonly kinds = new Map<string, UnitKind>();
  /** By id, in the order of their ids. */
  readonly live = new Map<number, Unit>();
  nextId = 1;
  /** Ids from this one on are in no snapshot. */
  firstUnsavedId = 1;
  readonly #combat: Combat;
  readonly #removed = new Map<number, Unit>();
  readonly #numbers = new Map<string, number>();

  constructor(combat: Combat) {
    this.#combat = combat;
  }

  define(kind: UnitKind): void {
    if (!this.kinds.has(kind.name)) this.#numbers.set(kind.name, this.kinds.size + 1);
    this.kinds.set(kind.name, kind);
    this.#combat.horde?.dormant.define(this.numberOf(kind.name), kind);
  }

  /** What the `kind` column holds for the units of a kind. */
  numberOf(name: string): number {
    return lookUp(this.#numbers, 'kind', name);
  }

  spawn(name: string, at: SpawnOptions): Unit {
    const kind = lookUp(this.kinds, 'kind', name);
    const { x, y, facing = 0 } = requireObject(at, "spawn's place");
    requireFinite(facing, 'A facing');
    const unit = new Unit({ kind, combat: this.#combat });
    unit.serial = this.nextId;
    unit.set(Column.kind, this.numberOf(name));
    try {
      unit.face(facing);
      unit.enterWorld({ x, y });
    } catch (error) {
      unit.leave();
      throw error;
    }
    this.live.set(this.nextId++, unit);
    if (kind.statuses.length > 0) unit.health.applyOwnStatuses();
    if (kind.open.length > 0) this.#openAttacks(unit);
    return unit;
  }

  remove(unit: Unit): void {
    unit.leave();
    this.live.delete(unit.id);
    if (unit.id >= this.firstUnsavedId) return;
    this.#removed.set(unit.id, unit);
    if (this.#removed.size > MOST_KEPT) this.#removed.delete(this.#removed.keys().next().value!);
  }

  /**
   * Makes these the live units. Each keeps its handle, if that is still there. One that comes back has no body yet, and
   * may have come after others that are younger.
   */
  replaceAll({ ids, kinds, handles }: PackedUnits, nextId: number): { units: Unit[]; isInOrder: boolean } {
    const { live } = this;
    const known = this.#removed;
    let next = 0;
    for (const unit of live.values()) {
      while (next < ids.length && ids[next]! < unit.id) next++;
      const isSaved = handles ? handles[next] === unit : ids[next] === unit.id;
      if (isSaved && this.kinds.get(kinds[next]!) === unit.traits) continue;
      unit.leave();
      live.delete(unit.id);
      known.set(unit.id, unit);
    }
    const isInOrder = live.size === ids.length;
    const units = ids.map((id, i) => live.get(id) ?? this.#bringBack(id, this.kinds.get(kinds[i]!)!, handles?.[i]));
    if (!isInOrder) {
      live.clear();
      for (const unit of units) live.set(unit.id, unit);
    }
    // Whichever list is shorter: a rollback undoes few ids, and an edited snapshot may skip any number.
    const span = Math.max(0, this.nextId - nextId);
    for (const id of span < known.size ? Array.from({ length: span }, (_, i) => nextId + i) : [...known.keys()]) {
      if (id < nextId) continue;
      known.get(id)?.undo();
      known.delete(id);
    }
    this.nextId = this.firstUnsavedId = nextId;
    return { units, isInOrder };
  }

  #bringBack(id: number, kind: UnitKind, handle: Unit | undefined): Unit {
    const earlier = this.#removed.get(id);
    const unit = handle ?? (earlier?.kind === kind.name ? earlier : new Unit({ kind }));
    if (unit !== earlier) earlier?.undo();
    this.#removed.delete(id);
    unit.serial = id;
    unit.traits = kind;
    unit.join(this.#combat);
    unit.set(Column.kind, this.numberOf(kind.name));
    return unit;
  }

  /** Their ids, which order their hits, are taken now, whether or not they begin dormant. */
  #openAttacks(unit: Unit): void {
    const { group, horde } = this.#combat;
    const { open } = unit.traits;
    const firstId = group.nextWindowId;
    group.nextWindowId += open.length;
    if (horde?.dormant.accepts(unit)) return unit.set(Column.dormantId, firstId);
    for (const name of open) unit.attacks.open(name);
    for (const [i, window] of unit.attacks.windows.entries()) window.id = firstId + i;
  }
}
