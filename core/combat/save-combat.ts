import { copyJson } from '../foundation/copy-json.js';
import type { Damageable } from '../foundation/damage.js';
import type { Attack } from './attack.js';
import type { Combat } from './combat.js';
import type { Combatant } from './combatant.js';
import { isTimeless, isUncounted } from './dormant-attacks.js';
import type { HitWindow } from './hit-window.js';
import type { Projectile } from './projectile.js';
import type { HeadlessHost } from './services.js';
import {
  type SavedAttack,
  type SavedAttacks,
  type SavedCombat,
  type SavedUnit,
  type SavedWindow,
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

/** JSON has no Infinity, and no −0. */
const finite = (value: number) => (value === Infinity ? null : value + 0);

function saveUnit(combat: Combat, unit: Unit, form: Form): SavedUnit {
  const { row, health, ownAttacks, ownHurtboxes } = unit;
  const { views } = combat.table;
  const dormantId = combat.horde!.dormant.idOf(unit);
  const saved: SavedUnit = {
    armour: views.armour[row]! + 0,
    attacks: ownAttacks ? saveAttacks(ownAttacks, dormantId > 0, form) : null,
    closed: ownHurtboxes ? [...ownHurtboxes.closed].sort() : [],
    dormantId,
    facingX: views.facingX[row]! + 0,
    facingY: views.facingY[row]! + 0,
    hp: finite(views.hp[row]!),
    id: unit.id,
    invulnerableTicks: views.invulnerableTicks[row]! + 0,
    kind: unit.kind,
    maxHp: finite(views.maxHp[row]!),
    pushX: views.pushX[row]! + 0,
    pushY: views.pushY[row]! + 0,
    statuses: health.statuses.snapshot(combat.services.library.statuses, form.status),
    velocityX: views.velocityX[row]! + 0,
    velocityY: views.velocityY[row]! + 0,
    x: views.x[row]! + 0,
    y: views.y[row]! + 0,
  };
  if (unit.ownTeam !== unit.traits.team) saved.team = unit.ownTeam;
  return (health.stats ?? health.stance) ? Object.assign(saved, health.saveExtras()) : saved;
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
export function saveCombat(combat: Combat, { hitStop }: HeadlessHost, form = SHARED): SavedCombat {
  const { spawned, group, services } = combat;
  const units: SavedUnit[] = [];
  for (const unit of spawned.live.values()) units.push(saveUnit(combat, unit, form));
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
    units,
  };
}

/** @internal As plain JSON. */
export function snapshotCombat(combat: Combat, host: HeadlessHost): SavedCombat {
  return saveCombat(combat, host, { attack: attackSaver(combat.spawned.kinds.values()), status: copyJson });
}
