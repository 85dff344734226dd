// A restore looks up everything that the snapshot names before it changes anything, so one that throws leaves no trace.
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { check } from '../foundation/options.js';
import { attackOptions } from './attack-options.js';
import { type Attack, createAttack, standingForm } from './attack.js';
import type { Combat } from './combat.js';
import { HitWindow } from './hit-window.js';
import { linkAttack, linkStatus } from './library.js';
import { Projectile } from './projectile.js';
import type { HeadlessHost } from './services.js';
import {
  type CombatSnapshot,
  SAVED_COLUMNS,
  type SavedAttack,
  type SavedAttacks,
  type SavedCombat,
  savedCombat,
  type SavedWindow,
} from './snapshot-schema.js';
import { Statuses } from './statuses.js';
import { TeamTable } from './teams.js';
import { TimedAttack } from './timed-attack.js';
import { Column } from './unit-table.js';
import type { Unit } from './unit.js';

function findAttack(combat: Combat, { isStanding, ...saved }: SavedAttack): Attack {
  if (isStanding) return standingForm(findAttack(combat, saved));
  const {
    spawned,
    services: { library },
  } = combat;
  const { kind, name = '', given, volley, projectile, baseDamage } = saved;
  if (projectile !== undefined) return createAttack({ ...library.projectile(projectile), baseDamage });
  const attack =
    kind === undefined
      ? linkAttack(check(attackOptions, given, 'A saved attack', 'INVALID_SNAPSHOT'), combat)
      : lookUp(lookUp(spawned.kinds, 'kind', kind).attacks, 'attack', name);
  const found = volley === undefined ? attack : attack.volleys[volley]?.shot;
  if (found) return found;
  throw new ScabbardError('INVALID_SNAPSHOT', `The saved attack "${name}" launches no such shot.`);
}

/** Throws for anything that the snapshot names and this combat lacks. */
function linkSnapshot(combat: Combat, { judge, units, shots, teams }: SavedCombat): Map<SavedAttack, Attack> {
  const { spawned, services } = combat;
  const ids = new Set(units.map(({ id }) => id));
  const attacks = new Map<SavedAttack, Attack>();
  const invalid = (why: string) => new ScabbardError('INVALID_SNAPSHOT', `The snapshot is not valid: ${why}.`);
  if (judge !== combat.world.judge) {
    throw invalid(
      `it needs a combat made ${judge === 'rapier' ? 'with' : 'without'} the rapier option, as its own was`,
    );
  }
  const linkWindow = ({ name, attack, struck }: SavedWindow, isShot: boolean) => {
    attacks.set(attack, findAttack(combat, attack));
    if (isShot !== (attacks.get(attack)!.flight !== undefined)) throw invalid(`"${name}" is of the wrong sort`);
    if (struck.some(([id]) => !ids.has(id))) throw invalid(`"${name}" has hit a unit that is not in it`);
  };
  for (const unit of units) {
    const kind = lookUp(spawned.kinds, 'kind', unit.kind);
    const [statuses, maxHp] = [new Statuses(), unit.maxHp ?? Infinity];
    statuses.restore(unit.statuses, services.library.statuses);
    if ((unit.hp ?? Infinity) > Math.max(1, statuses.apply('maxHp', maxHp), maxHp))
      throw invalid(`unit ${unit.id} has more than its maxHp`);
    for (const name of unit.closed) lookUp(kind.hurtboxes, 'hurtbox', name);
    for (const { id, definition } of unit.statuses) linkStatus(definition ?? id, services.library);
    const { defined = [], open = [], timed, queued, team = kind.team } = unit.attacks ?? {};
    combat.teams.maskOf([team, unit.team ?? team]);
    if (unit.dormantId && open.length > 0) throw invalid(`unit ${unit.id} has its open attacks twice`);
    if (queued && !defined.some(({ name }) => name === queued.name)) lookUp(kind.attacks, 'attack', queued.name);
    for (const { attack } of defined) attacks.set(attack, findAttack(combat, attack));
    for (const window of timed ? [...open, timed.window] : open) linkWindow(window, false);
    if (timed && !attacks.get(timed.window.attack)!.timeline[timed.frame])
      throw invalid(`"${timed.window.name}" has no frame ${timed.frame}`);
  }
  for (const { window } of shots) linkWindow(window, true);
  combat.teams.maskOf(shots.map(({ team }) => team));
  new TeamTable(services.library.teams).restore(teams);
  return attacks;
}

function resumeWindow(combat: Combat, window: HitWindow, saved: SavedWindow): HitWindow {
  const { id, age, contacts, wasBlocked, lastTurn, multiplier } = saved;
  Object.assign(window, { id, age, contacts, wasBlocked, lastTurn, multiplier });
  window.aim = saved.aim ?? undefined;
  window.lastAim = saved.lastAim ?? undefined;
  for (const [unitId, returnsAt] of saved.struck) {
    const { actor } = combat.unit(unitId)!;
    window.struck.add(actor);
    if (returnsAt !== null) window.allowAgain(actor, returnsAt);
  }
  return window;
}

function restoreAttacks(unit: Unit, saved: SavedAttacks | null, linked: ReadonlyMap<SavedAttack, Attack>): void {
  if (!saved && !unit.ownAttacks) return;
  const { attacks, traits } = unit;
  const { team = unit.ownTeam, defined = [], open = [], timed, queued, cooldowns = [] } = saved ?? {};
  const create = ({ name, attack }: SavedWindow) => new HitWindow(name, linked.get(attack)!, attacks, undefined);
  const own = defined.map(({ name, attack }) => [name, linked.get(attack)!] as const);
  attacks.team = team;
  attacks.definitions = own.length > 0 ? new Map([...traits.attacks, ...own]) : traits.attacks;
  attacks.windows = open.map((each) => resumeWindow(attacks.combat, create(each).open(), each));
  if (timed) {
    const { window, recoveryTicks, ...state } = timed;
    attacks.timed = new TimedAttack(create(window), recoveryTicks);
    attacks.timed.resume(state);
    resumeWindow(attacks.combat, attacks.timed.window, window);
  }
  attacks.queued = queued ? { ...queued, aim: queued.aim ?? undefined } : undefined;
  attacks.cooldowns = cooldowns.length > 0 ? new Map(cooldowns) : undefined;
  attacks.changed();
}

/** @internal */
export function restoreCombat(combat: Combat, { hitStop }: HeadlessHost, snapshot: CombatSnapshot): void {
  const { spawned, group, services } = combat;
  const saved = check(savedCombat, snapshot, 'The snapshot', 'INVALID_SNAPSHOT');
  const linked = linkSnapshot(combat, saved);

  group.clear();
  const wanted = saved.units.map(({ id, kind }) => ({ id, kind: spawned.kinds.get(kind)! }));
  const units = spawned.replaceAll(wanted, saved.nextUnitId);
  for (const [i, each] of saved.units.entries()) {
    const unit = units[i]!;
    for (const name of Object.keys(SAVED_COLUMNS) as (keyof typeof SAVED_COLUMNS)[])
      unit.set(Column[name], each[name] ?? Infinity);
    unit.move(each.velocityX, each.velocityY, false);
    unit.ownTeam = each.team ?? unit.traits.team;
    unit.health.restoreExtras(each);
    unit.health.statuses.restore(each.statuses, services.library.statuses);
    // Again, since a status that raises the maximum heals.
    unit.set(Column.hp, each.hp ?? Infinity);
    unit.ownHurtboxes?.closed.clear();
    for (const name of each.closed) unit.hurtbox.closed.add(name);
    unit.enterWorld(each);
    restoreAttacks(unit, each.attacks, linked);
    unit.set(Column.dormantId, each.dormantId ?? 0);
    if (!combat.horde!.dormant.accepts(unit)) combat.horde!.dormant.wake(unit);
  }
  for (const { window, shooter: shooterId, age, speed, course, ...shot } of saved.shots) {
    const shooter = shooterId === null ? undefined : combat.unit(shooterId)?.attacks;
    const attack = linked.get(window.attack)!;
    const projectile = new Projectile(
      group,
      { ...shot, name: window.name, attack, shooter, multiplier: 1, perks: undefined },
      window.id,
    );
    projectile.resume(age);
    projectile.flightSpeed = speed;
    projectile.window.course = course ?? undefined;
    resumeWindow(combat, projectile.window, window);
    group.shots.push(projectile);
  }

  group.nextWindowId = saved.nextWindowId;
  combat.teams.restore(saved.teams);
  services.pipeline.triggers.fired = saved.triggersFired;
  services.rng.restore(saved.rng);
  services.events.now.tick = saved.tick;
  hitStop.ticksLeft = 0;
  hitStop.request(saved.hitStop);
}
