// Puts a combat into a saved state, in place. A rollback does this many times a second, so what is already as it
// should be is left alone. The state is trusted, and is not changed.
import type { Combat } from './combat.js';
import { HitWindow } from './hit-window.js';
import { PACKED_COLUMNS, type PackedCombat, type PackedUnits, type UnitParts } from './packed-units.js';
import { Projectile } from './projectile.js';
import type { HeadlessHost } from './services.js';
import type { SavedAttack, SavedAttacks, SavedCombat, SavedWindow } from './snapshot-schema.js';
import { TimedAttack } from './timed-attack.js';
import { Column } from './unit-columns.js';
import type { Unit } from './unit.js';

const attackOf = ({ linked }: SavedAttack) => linked!;

function resumeWindow(combat: Combat, window: HitWindow, saved: SavedWindow): HitWindow {
  window.id = saved.id;
  window.age = saved.age;
  window.contacts = saved.contacts;
  window.wasBlocked = saved.wasBlocked;
  window.multiplier = saved.multiplier;
  window.aim = saved.aim ?? undefined;
  window.lastAim = saved.lastAim ?? undefined;
  window.lastTurn = saved.lastTurn;
  for (const [unitId, returnsAt] of saved.struck) {
    const { actor } = combat.unit(unitId)!;
    window.struck.add(actor);
    if (returnsAt !== null) window.allowAgain(actor, returnsAt);
  }
  return window;
}

function loadAttacks(unit: Unit, saved: SavedAttacks | null): void {
  const { attacks, traits } = unit;
  if (!saved) return void Object.assign(attacks, { ownTeam: unit.ownTeam, definitions: traits.attacks });
  const { team, defined, open, timed, queued, cooldowns } = saved;
  const create = ({ name, attack }: SavedWindow) => new HitWindow(name, attackOf(attack), attacks, undefined);
  const own = defined.map(({ name, attack }) => [name, attackOf(attack)] as const);
  attacks.ownTeam = team;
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

/** All but its numbers. */
function loadHealth(combat: Combat, unit: Unit, saved: UnitParts): void {
  const { health, ownHurtboxes, ownAttacks, traits } = unit;
  const team = saved.team ?? traits.team;
  const mustRefit =
    team !== unit.ownTeam || health.frame?.hurtboxes || ownHurtboxes?.closed.size || saved.closed.length;
  unit.set(Column.dormantId, 0);
  unit.ownTeam = team;
  if (ownAttacks?.isBusy) ownAttacks.stop();
  health.restoreExtras(saved);
  if (saved.statuses.length + health.statuses.held.length > 0)
    health.statuses.restore(saved.statuses, combat.services.library.statuses);
  ownHurtboxes?.closed.clear();
  for (const name of saved.closed) unit.hurtbox.closed.add(name);
  if (mustRefit) unit.refit();
}

function loadUnits(combat: Combat, units: readonly Unit[], { numbers, parts }: PackedUnits): void {
  const { views } = combat.table;
  const { dormant } = combat.horde!;
  const rows = units.map(({ row }) => row);
  const fill = (name: (typeof PACKED_COLUMNS)[number]) => {
    const values = views[name];
    const start = PACKED_COLUMNS.indexOf(name) * rows.length;
    for (let i = 0; i < rows.length; i++) values[rows[i]!] = numbers[start + i]!;
  };
  // Statuses add to the maximum, and one that raises it heals. So that goes before them, and the HP after.
  fill('maxHp');
  for (const [i, unit] of units.entries()) loadHealth(combat, unit, parts[i]!);
  for (const name of PACKED_COLUMNS) if (name !== 'maxHp' && name !== 'dormantId') fill(name);
  views.moveX.set(views.velocityX);
  views.moveY.set(views.velocityY);
  for (const [i, unit] of units.entries()) {
    if (unit.body) unit.setPosition(unit.x, unit.y);
    else unit.enterWorld(unit);
    if (unit.traits.turns) unit.turnTo(unit.get(Column.facingX), unit.get(Column.facingY));
    if (parts[i]!.attacks ?? unit.ownAttacks) loadAttacks(unit, parts[i]!.attacks);
  }
  fill('dormantId');
  for (const unit of units) if (!dormant.accepts(unit)) dormant.wake(unit);
}

function loadShot(combat: Combat, saved: SavedCombat['shots'][number]): Projectile {
  const { x, y, angle, team, attackStat, credit, window, course } = saved;
  const shooter = saved.shooter === null ? undefined : combat.unit(saved.shooter)?.attacks;
  const name = window.name;
  const attack = attackOf(window.attack);
  const shot = { name, attack, x, y, angle, team, attackStat, multiplier: 1, perks: undefined, credit, shooter };
  const projectile = new Projectile(combat.group, shot, window.id);
  projectile.resume(saved.age);
  projectile.flightSpeed = saved.speed;
  projectile.window.course = course ? { ...course } : undefined;
  resumeWindow(combat, projectile.window, window);
  return projectile;
}

/** @internal */
export function loadCombat(combat: Combat, { hitStop }: HeadlessHost, saved: PackedCombat): void {
  const { spawned, group, services, table, world } = combat;
  group.clear();
  const { units, isInOrder } = spawned.replaceAll(saved.units, saved.nextUnitId);
  loadUnits(combat, units, saved.units);
  if (!isInOrder) {
    // Statuses tick, and the crowd pushes, in the order in which units came.
    table.reorder(units);
    world.store.reorder(units.map(({ body }) => body!));
  }
  group.shots = saved.shots.map((shot) => loadShot(combat, shot));

  group.nextWindowId = saved.nextWindowId;
  combat.teams.restore(saved.teams);
  services.pipeline.triggers.fired = saved.triggersFired;
  services.rng.restore(saved.rng);
  services.events.now.tick = saved.tick;
  hitStop.ticksLeft = 0;
  hitStop.request(saved.hitStop);
}
