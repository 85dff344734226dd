import { copyJson } from '../foundation/copy-json.js';
import type { Damageable } from '../foundation/damage.js';
import type { Attack } from './attack.js';
import type { Combat } from './combat.js';
import type { Combatant } from './combatant.js';
import { isTimeless, isUncounted } from './dormant-attacks.js';
import type { HitWindow } from './hit-window.js';
import {
  NO_PARTS,
  PACKED_COLUMNS,
  type PackedCombat,
  type PackedUnits,
  type UnitParts,
  unpackUnits,
} from './packed-units.js';
import type { Projectile } from './projectile.js';
import type { HeadlessHost } from './services.js';
import {
  type SavedAttack,
  type SavedAttacks,
  type SavedCombat,
  type SavedWindow,
  SNAPSHOT_VERSION,
} from './snapshot-schema.js';
import type { Status } from './status-definition.js';
import type { UnitAttacks } from './unit-attacks.js';
import type { UnitKind } from './unit-kind.js';
import type { Unit } from './unit.js';

/** How definitions are written: spelled out for JSON, or shared with the combat. */
interface Form {
  readonly attack: (attack: Attack) => SavedAttack;
  readonly status: (status: Status) => Status;
}

const SHARED: Form = { attack: (linked) => ({ linked }), status: (status) => status };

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

function idOf(actor: Damageable | undefined): number | null {
  const unit = (actor as Combatant | undefined)?.combatUnit;
  return unit?.combat ? unit.id : null;
}

function saveWindow(window: HitWindow, form: Form): SavedWindow {
  const { name, id, age, contacts, wasBlocked, aim = null, lastAim = null, lastTurn, multiplier, returns } = window;
  const struck: SavedWindow['struck'] = [];
  for (const target of window.struck.list) {
    const unitId = idOf(target);
    if (unitId !== null) struck.push([unitId, returns?.get(target) ?? null]);
  }
  const attack = form.attack(window.root);
  return { age, aim, attack, contacts, id, lastAim, lastTurn, multiplier, name, struck, wasBlocked };
}

/** Leaves out what depends on when it last lay dormant. */
function saveOpenWindow(window: HitWindow, kind: UnitKind, form: Form): SavedWindow {
  const saved = saveWindow(window, form);
  if (!isTimeless(window, kind)) return saved;
  for (const entry of saved.struck) if (entry[1] !== null) entry[1] -= saved.age;
  saved.age = 0;
  saved.lastAim = null;
  if (isUncounted(window)) saved.contacts = 0;
  return saved;
}

function saveAttacks(attacks: UnitAttacks, isDormant: boolean, form: Form): SavedAttacks | null {
  const { ownTeam: team, definitions, timed, queued, cooldowns, unit } = attacks;
  const { traits } = unit;
  const windows = isDormant ? [] : attacks.windows;
  const own =
    definitions === traits.attacks
      ? []
      : [...definitions].filter(([name, attack]) => attack !== traits.attacks.get(name));
  if (team === unit.ownTeam && own.length + windows.length === 0 && !(timed ?? queued ?? cooldowns)) return null;
  return {
    cooldowns: cooldowns ? [...cooldowns] : [],
    defined: own.map(([name, attack]) => ({ attack: form.attack(attack), name })),
    open: windows.map((window) => saveOpenWindow(window, traits, form)),
    queued: queued ? { ...queued, aim: queued.aim ?? null } : null,
    team,
    timed: timed
      ? { window: saveWindow(timed.window, form), recoveryTicks: timed.recoveryTicks, ...timed.snapshot() }
      : null,
  };
}

function saveParts(combat: Combat, unit: Unit, isDormant: boolean, form: Form): UnitParts {
  const { health, ownAttacks, ownHurtboxes, ownTeam } = unit;
  const attacks = ownAttacks ? saveAttacks(ownAttacks, isDormant, form) : null;
  const isRare = ownTeam !== unit.traits.team || (health.stats ?? health.stance) !== undefined;
  if (!attacks && !ownHurtboxes && !isRare && health.statuses.held.length === 0) return NO_PARTS;
  const closed = ownHurtboxes ? [...ownHurtboxes.closed].sort() : NO_PARTS.closed;
  const parts = { attacks, closed, statuses: health.statuses.snapshot(combat.services.library.statuses, form.status) };
  return isRare ? { ...parts, ...(ownTeam !== unit.traits.team && { team: ownTeam }), ...health.saveExtras() } : parts;
}

function saveUnits(combat: Combat, form: Form): PackedUnits {
  const { table, spawned, horde } = combat;
  const count = spawned.live.size;
  const saved = {
    ids: [] as number[],
    kinds: [] as string[],
    numbers: new Float64Array(PACKED_COLUMNS.length * count),
    parts: [] as UnitParts[],
    handles: [...spawned.live.values()],
  };
  const rows = saved.handles.map(({ row }) => row);
  for (const [column, name] of PACKED_COLUMNS.entries()) {
    const values = table.views[name];
    for (let i = 0; i < count; i++) saved.numbers[column * count + i] = values[rows[i]!]!;
  }
  const dormantIds = PACKED_COLUMNS.indexOf('dormantId') * count;
  for (let i = 0; i < count; i++) {
    const unit = saved.handles[i]!;
    if (unit.ownAttacks) saved.numbers[dormantIds + i] = horde!.dormant.idOf(unit);
    saved.ids.push(unit.id);
    saved.kinds.push(unit.kind);
    saved.parts.push(saveParts(combat, unit, saved.numbers[dormantIds + i] !== 0, form));
  }
  return saved;
}

function saveShot({ x, y, angle, age, team, flightSpeed, shot, source, window }: Projectile, form: Form) {
  return {
    age,
    angle,
    attackStat: shot.attackStat,
    course: window.course ? { ...window.course } : null,
    credit: { ...shot.credit },
    shooter: idOf(source),
    speed: flightSpeed,
    team,
    window: saveWindow(window, form),
    x,
    y,
  };
}

/** @internal It shares the combat's definitions, so it is no JSON. Keys are in alphabetical order, which is quickest to hash. */
export function saveCombat(combat: Combat, { hitStop }: HeadlessHost, form = SHARED): PackedCombat {
  const { spawned, group, services } = combat;
  spawned.firstUnsavedId = spawned.nextId;
  return {
    hitStop: hitStop.ticksLeft,
    judge: combat.world.judge,
    nextUnitId: spawned.nextId,
    nextWindowId: group.nextWindowId,
    rng: services.rng.snapshot(),
    shots: group.shots.map((shot) => saveShot(shot, form)),
    teams: combat.teams.snapshot(),
    tick: combat.tick,
    triggersFired: services.pipeline.triggers.fired,
    units: saveUnits(combat, form),
    version: SNAPSHOT_VERSION,
  };
}

/** @internal As plain JSON. */
export function snapshotCombat(combat: Combat, host: HeadlessHost): SavedCombat {
  const saved = saveCombat(combat, host, { attack: attackSaver(combat.spawned.kinds.values()), status: copyJson });
  return { ...saved, units: unpackUnits(saved.units) };
}
