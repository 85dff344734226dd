// Contact damage for a horde. Nearly all of its open attacks are nowhere near a foe, and have hit nobody. Such a window
// has no state but its id, so it lies dormant as one number in a column, and becomes a real window in the step that
// first brings it near a foe. No result, and no snapshot, depends on whether one was dormant.
import type { Side } from '../foundation/vocabulary.js';
import { SIDES, teamsOn } from '../physics/layer.js';
import type { Box } from '../physics/shape.js';
import { CULL_MARGIN } from '../physics/sweep.js';
import type { Attack } from './attack.js';
import { isRemovedUnit } from './combatant.js';
import type { Combat } from './combat.js';
import { HitWindow } from './hit-window.js';
import type { UnitKind } from './unit-kind.js';
import { Column } from './unit-columns.js';
import type { Unit } from './unit.js';

/** Each unit is asked once in this many steps whether its windows can lie dormant again. */
const CHECK_PERIOD = 64;

const radiusOf = ({ shape, offset }: Box) => (shape.kind === 'circle' && !offset ? shape.radius : Infinity);

/** How far an attack reaches, if turning does not change it and only a hurtbox can; otherwise `Infinity`. */
function reachOf(attack: Attack, kind: UnitKind): number {
  const { boxes = kind.outline, frames, bumpsIntoWalls, priority, repeatsTogether, id } = attack;
  if (frames || bumpsIntoWalls || repeatsTogether || priority !== undefined || id !== undefined) return Infinity;
  return boxes.length === 0 ? Infinity : Math.max(...boxes.map(radiusOf));
}

/** @internal Whether a window that is open by hand goes on in the same way whatever its age and its last aim. */
export function isTimeless({ root }: HitWindow, kind: UnitKind): boolean {
  return reachOf(root, kind) < Infinity;
}

/** @internal Whether it goes on in the same way however often it has landed. */
export function isUncounted({ root }: HitWindow): boolean {
  return root.maxHits === Infinity && root.repeatTicks < Infinity;
}

function isFresh(window: HitWindow): boolean {
  const { aim, contacts, struck, isSpent } = window;
  const hasNoCount = contacts === 0 || isUncounted(window);
  return aim === undefined && hasNoCount && !isSpent && struck.list.every(isRemovedUnit);
}

interface DormantKind {
  readonly traits: UnitKind;
  readonly attacks: readonly Attack[];
  readonly reach: number;
}

/** @internal */
export class DormantAttacks {
  readonly #combat: Combat;
  /** By the number of its name, each kind whose open attacks can all lie dormant. */
  readonly #kinds: (DormantKind | undefined)[] = [];

  constructor(combat: Combat) {
    this.#combat = combat;
  }

  /** The units of an earlier definition keep their windows from now on. */
  define(number: number, traits: UnitKind): void {
    if (this.#kinds[number]) for (const unit of this.#combat.units(traits.name)) this.wake(unit);
    const attacks = traits.open.map((name) => traits.attacks.get(name)!);
    const reach = Math.max(0, ...attacks.map((attack) => reachOf(attack, traits)));
    const isFit = reach > 0 && reach < Infinity && new Set(traits.open).size === attacks.length;
    this.#kinds[number] = isFit ? { traits, attacks, reach: reach + 2 * CULL_MARGIN } : undefined;
  }

  /** Whether its kind's open attacks can lie dormant for it. */
  accepts(unit: Unit): boolean {
    const { traits, team, ownAttacks } = unit;
    const isOfItsTeam = team === traits.team && (ownAttacks?.team ?? team) === team;
    return isOfItsTeam && this.#kinds[unit.get(Column.kind)]?.traits === traits;
  }

  /** The id that its windows have as dormant ones, or would have; 0 if they cannot be. */
  idOf(unit: Unit): number {
    const windows = unit.ownAttacks?.windows;
    if (!windows?.length) return unit.get(Column.dormantId);
    const { open, attacks } = unit.traits;
    if (windows.length !== open.length || !this.accepts(unit)) return 0;
    const { id } = windows[0]!;
    const isAsOpened = (window: HitWindow, i: number) =>
      window.name === open[i] && window.root === attacks.get(window.name) && window.id === id + i;
    return windows.every((window, i) => isAsOpened(window, i) && isFresh(window)) ? id : 0;
  }

  /** Gives it real windows, if its own are dormant. */
  wake(unit: Unit): void {
    const id = unit.get(Column.dormantId);
    if (id === 0) return;
    unit.set(Column.dormantId, 0);
    const { attacks, traits } = unit;
    attacks.windows = traits.open.map((name) => new HitWindow(name, traits.attacks.get(name)!, attacks, undefined));
    for (const [i, window] of attacks.windows.entries()) {
      window.open().id = id + i;
      if (!attacks.isDisabled) window.follow();
    }
    attacks.changed();
  }

  wakeAll(): void {
    for (const unit of this.#combat.spawned.live.values()) this.wake(unit);
  }

  /** During a step, once the moves are known. */
  wakeNear(): void {
    if (!this.#kinds.some(Boolean)) return;
    this.#putSomeToSleep();
    for (const side of SIDES) this.#wakeNear(side);
  }

  #putSomeToSleep(): void {
    const { table, world } = this.#combat;
    const { kind, dormantId } = table.views;
    for (let row = world.store.steps % CHECK_PERIOD; row < kind.length; row += CHECK_PERIOD) {
      if (dormantId[row] !== 0 || !this.#kinds[kind[row]!]) continue;
      const unit = table.unitAt(row)!;
      dormantId[row] = this.idOf(unit);
      if (dormantId[row] === 0) continue;
      for (const window of unit.attacks.windows) window.close();
      unit.attacks.windows = [];
    }
  }

  #wakeNear(side: Side): void {
    const { table, world, teams } = this.#combat;
    const { link, bodies, hittable, kernel } = world.store;
    if (hittable[side] === 0) return;
    const aimsAtSide = ({ traits, attacks }: DormantKind) =>
      attacks.some((each) => (each.teams ? teams.maskOf(each.teams) : teams.foesOf(traits.team)) & teamsOn(side));
    const reaches = this.#kinds.map((each) => (each && aimsAtSide(each) ? each.reach : 0));
    if (!reaches.some(Boolean)) return;

    world.hurtboxes[side].indexMoves();
    const { kind, dormantId } = table.views;
    const reach = kernel.numbers('reach');
    for (let slot = 0, count = bodies.length; slot < count; slot++) {
      const row = link[slot]! - 1;
      reach[slot] = row >= 0 && dormantId[row] !== 0 ? reaches[kind[row]!]! : 0;
    }
    kernel.passes.sweepReach();
    const count = kernel.passes.listReaching(side === 'player');
    for (const slot of kernel.integers('listed').slice(0, count)) this.wake(table.unitAt(link[slot]! - 1)!);
  }
}
