// Puts a combat into a saved state, in place. A rollback does this many times a second, so what is already as it
// should be is left alone. The state is trusted, and is not changed.
import type { Combat } from './combat.js';
import { HitWindow } from './hit-window.js';
import { Projectile } from './projectile.js';
import type { HeadlessHost } from './services.js';
import type { SavedAttack, SavedAttacks, SavedCombat, SavedUnit, SavedWindow } from './snapshot-schema.js';
import { TimedAttack } from './timed-attack.js';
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
  const { team = unit.ownTeam, defined = [], open = [], timed, queued, cooldowns = [] } = saved ?? {};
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

function loadUnit(combat: Combat, unit: Unit, saved: SavedUnit): void {
  const { health, row, ownHurtboxes, traits } = unit;
  const { views } = combat.table;
  const team = saved.team ?? traits.team;
  const mustRefit =
    team !== unit.ownTeam || health.frame?.hurtboxes || ownHurtboxes?.closed.size || saved.closed.length;
  views.dormantId[row] = 0;
  views.maxHp[row] = saved.maxHp ?? Infinity;
  views.armour[row] = saved.armour;
  views.invulnerableTicks[row] = saved.invulnerableTicks;
  views.pushX[row] = saved.pushX;
  views.pushY[row] = saved.pushY;
  views.velocityX[row] = views.moveX[row] = saved.velocityX;
  views.velocityY[row] = views.moveY[row] = saved.velocityY;
  unit.ownTeam = team;
  unit.ownAttacks?.stop();
  health.restoreExtras(saved);
  if (saved.statuses.length + health.statuses.held.length > 0)
    health.statuses.restore(saved.statuses, combat.services.library.statuses);
  // After its statuses, since one that raises the maximum heals.
  views.hp[row] = saved.hp ?? Infinity;
  ownHurtboxes?.closed.clear();
  for (const name of saved.closed) unit.hurtbox.closed.add(name);
  unit.turnTo(saved.facingX, saved.facingY);
  if (!unit.body) unit.enterWorld(saved);
  else if (mustRefit) unit.refit();
  unit.setPosition(saved.x, saved.y);
  if (saved.attacks ?? unit.ownAttacks) loadAttacks(unit, saved.attacks);
  views.dormantId[row] = saved.dormantId;
  if (saved.dormantId > 0 && !combat.horde!.dormant.accepts(unit)) combat.horde!.dormant.wake(unit);
}

function loadShot(combat: Combat, saved: SavedCombat['shots'][number]): Projectile {
  const { x, y, angle, team, attackStat, credit, window, course } = saved;
  const shooter = saved.shooter === null ? undefined : combat.unit(saved.shooter)?.attacks;
  const [name, attack] = [window.name, attackOf(window.attack)];
  const shot = { name, attack, x, y, angle, team, attackStat, multiplier: 1, perks: undefined, credit, shooter };
  const projectile = new Projectile(combat.group, shot, window.id);
  projectile.resume(saved.age);
  projectile.flightSpeed = saved.speed;
  projectile.window.course = course ? { ...course } : undefined;
  resumeWindow(combat, projectile.window, window);
  return projectile;
}

/** @internal */
export function loadCombat(combat: Combat, { hitStop }: HeadlessHost, saved: SavedCombat): void {
  const { spawned, group, services, table, world } = combat;
  group.clear();
  const { units, isInOrder } = spawned.replaceAll(saved.units, saved.nextUnitId);
  for (const [i, unit] of units.entries()) loadUnit(combat, unit, saved.units[i]!);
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
