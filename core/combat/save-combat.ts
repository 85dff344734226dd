import { copyJson } from '../foundation/copy-json.js';
import type { Damageable } from '../foundation/damage.js';
import type { Attack } from './attack.js';
import type { Combat } from './combat.js';
import type { Combatant } from './combatant.js';
import type { HitWindow } from './hit-window.js';
import type { HeadlessHost } from './services.js';
import {
  SAVED_COLUMNS,
  type SavedAttack,
  type SavedAttacks,
  type SavedCombat,
  type SavedWindow,
} from './snapshot-schema.js';
import type { UnitAttacks } from './unit-attacks.js';
import type { UnitKind } from './unit-kind.js';
import { Column } from './unit-table.js';
import type { Unit } from './unit.js';

const COLUMN_NAMES = Object.keys(SAVED_COLUMNS) as (keyof typeof SAVED_COLUMNS)[];

/** Attacks that a kind has are named. Any other is spelled out. */
function attackSaver(kinds: Iterable<UnitKind>): (attack: Attack) => SavedAttack {
  const named = new Map<Attack, SavedAttack>();
  for (const { name: kind, attacks } of kinds) {
    for (const [name, attack] of attacks) {
      if (attack.id !== undefined) continue;
      named.set(attack, { kind, name });
      for (const [volley, { shot }] of attack.volleys.entries()) named.set(shot, { kind, name, volley });
    }
  }
  return (attack) => {
    const { id, flight, given, baseDamage } = attack;
    if (named.has(attack)) return { ...named.get(attack) };
    if (id !== undefined && flight) return { projectile: id, ...(baseDamage !== undefined && { baseDamage }) };
    return flight ? { given: copyJson(given), volley: 0 } : { given: copyJson(given) };
  };
}

/** @internal */
export function saveCombat(combat: Combat, { hitStop }: HeadlessHost): SavedCombat {
  const { spawned, group, services } = combat;
  const saveAttack = attackSaver(spawned.kinds.values());
  const idOf = (actor: Damageable | undefined) => {
    const unit = (actor as Combatant | undefined)?.combatUnit;
    return unit?.combat === combat ? unit.id : null;
  };

  const saveWindow = (window: HitWindow): SavedWindow => {
    const { name, id, age, contacts, wasBlocked, aim = null, lastAim = null, lastTurn } = window;
    const struck = window.struck.list.flatMap((target): SavedWindow['struck'] => {
      const unitId = idOf(target);
      return unitId === null ? [] : [[unitId, window.returns?.get(target) ?? null]];
    });
    return { name, attack: saveAttack(window.attack), id, age, contacts, wasBlocked, aim, lastAim, lastTurn, struck };
  };

  const saveAttacks = ({ team, definitions, windows, timed, unit }: UnitAttacks): SavedAttacks | null => {
    const own =
      definitions === unit.traits.attacks
        ? []
        : [...definitions].filter(([name, attack]) => attack !== unit.traits.attacks.get(name));
    if (team === unit.team && own.length + windows.length === 0 && !timed) return null;
    const defined = own.map(([name, attack]) => ({ name, attack: saveAttack(attack) }));
    const open = windows.map(saveWindow);
    if (!timed) return { team, defined, open, timed: null };
    const { phase, clock, recoveryTicks, isAimed, isReleased } = timed;
    return {
      team,
      defined,
      open,
      timed: { window: saveWindow(timed.window), phase, clock, recoveryTicks, isAimed, isReleased },
    };
  };

  const saveUnit = (unit: Unit) => {
    const saved = {
      id: unit.id,
      kind: unit.kind,
      ...SAVED_COLUMNS,
      statuses: unit.health.statuses.snapshot(services.library.statuses),
      closed: [...(unit.ownHurtboxes?.closed ?? [])].sort(),
      attacks: unit.ownAttacks ? saveAttacks(unit.ownAttacks) : null,
    } as Record<string, unknown>;
    for (const name of COLUMN_NAMES) saved[name] = unit.get(Column[name]) + 0;
    return saved as SavedCombat['units'][number];
  };

  spawned.firstUnsavedId = spawned.nextId;
  return {
    tick: combat.tick,
    judge: combat.world.judge,
    hitStop: hitStop.ticksLeft,
    rng: services.rng.snapshot(),
    nextUnitId: spawned.nextId,
    nextWindowId: group.nextWindowId,
    units: Array.from(spawned.live.values(), saveUnit),
    shots: group.shots.map(({ x, y, angle, age, team, attackStat, shot, source, window }) => {
      return {
        x,
        y,
        angle,
        age,
        team,
        attackStat,
        credit: { ...shot.credit },
        shooter: idOf(source),
        window: saveWindow(window),
      };
    }),
  };
}
