import { copyJson } from '../foundation/copy-json.js';
import type { Damageable } from '../foundation/damage.js';
import type { Attack } from './attack.js';
import type { Combat } from './combat.js';
import type { Combatant } from './combatant.js';
import { isTimeless, isUncounted } from './dormant-attacks.js';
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
  return function save(attack): SavedAttack {
    const { id, flight, given, baseDamage } = attack;
    if (flight?.standsFor) return { ...save(flight.standsFor), isStanding: true };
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
    const { name, id, age, contacts, wasBlocked, aim = null, lastAim = null, lastTurn, multiplier } = window;
    const struck = window.struck.list.flatMap((target): SavedWindow['struck'] => {
      const unitId = idOf(target);
      return unitId === null ? [] : [[unitId, window.returns?.get(target) ?? null]];
    });
    return {
      name,
      attack: saveAttack(window.root),
      id,
      age,
      contacts,
      wasBlocked,
      aim,
      lastAim,
      lastTurn,
      multiplier,
      struck,
    };
  };

  /** Leaves out what depends on when it last lay dormant. */
  const saveOpenWindow = (window: HitWindow, kind: UnitKind): SavedWindow => {
    const saved = saveWindow(window);
    if (!isTimeless(window, kind)) return saved;
    const struck = saved.struck.map(([id, due]): [number, number | null] => [id, due === null ? due : due - saved.age]);
    return { ...saved, age: 0, contacts: isUncounted(window) ? 0 : saved.contacts, lastAim: null, struck };
  };

  const saveAttacks = (attacks: UnitAttacks, isDormant: boolean): SavedAttacks | null => {
    const { ownTeam: team, definitions, timed, queued, cooldowns = [], unit } = attacks;
    const windows = isDormant ? [] : attacks.windows;
    const own =
      definitions === unit.traits.attacks
        ? []
        : [...definitions].filter(([name, attack]) => attack !== unit.traits.attacks.get(name));
    if (team === unit.ownTeam && own.length + windows.length === 0 && !(timed ?? queued ?? attacks.cooldowns))
      return null;
    return {
      team,
      defined: own.map(([name, attack]) => ({ name, attack: saveAttack(attack) })),
      open: windows.map((window) => saveOpenWindow(window, unit.traits)),
      timed: timed
        ? { window: saveWindow(timed.window), recoveryTicks: timed.recoveryTicks, ...timed.snapshot() }
        : null,
      queued: queued ? { ...queued, aim: queued.aim ?? null } : null,
      cooldowns: [...cooldowns],
    };
  };

  const saveUnit = (unit: Unit) => {
    const dormantId = combat.horde!.dormant.idOf(unit);
    const saved = {
      id: unit.id,
      kind: unit.kind,
      ...SAVED_COLUMNS,
      statuses: unit.health.statuses.snapshot(services.library.statuses),
      closed: [...(unit.ownHurtboxes?.closed ?? [])].sort(),
      attacks: unit.ownAttacks ? saveAttacks(unit.ownAttacks, dormantId > 0) : null,
    } as Record<string, unknown>;
    for (const name of COLUMN_NAMES) saved[name] = unit.get(Column[name]) + 0;
    for (const name of ['hp', 'maxHp']) if (saved[name] === Infinity) saved[name] = null;
    if (unit.ownTeam !== unit.traits.team) saved.team = unit.ownTeam;
    if (dormantId > 0) saved.dormantId = dormantId;
    Object.assign(saved, unit.health.saveExtras());
    return saved as SavedCombat['units'][number];
  };

  spawned.firstUnsavedId = spawned.nextId;
  return {
    tick: combat.tick,
    judge: combat.world.judge,
    hitStop: hitStop.ticksLeft,
    rng: services.rng.snapshot(),
    teams: combat.teams.snapshot(),
    triggersFired: services.pipeline.triggers.fired,
    nextUnitId: spawned.nextId,
    nextWindowId: group.nextWindowId,
    units: Array.from(spawned.live.values(), saveUnit),
    shots: group.shots.map(({ x, y, angle, age, team, flightSpeed, shot, source, window }) => {
      return {
        x,
        y,
        angle,
        age,
        team,
        speed: flightSpeed,
        course: window.course ? { ...window.course } : null,
        attackStat: shot.attackStat,
        credit: { ...shot.credit },
        shooter: idOf(source),
        window: saveWindow(window),
      };
    }),
  };
}
