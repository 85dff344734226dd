// A restore looks up everything that the snapshot names before it changes anything, so one that throws leaves no trace.
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { check } from '../foundation/options.js';
import { attackOptions } from './attack-options.js';
import { type Attack, createAttack, standingForm } from './attack.js';
import type { Combat } from './combat.js';
import { linkAttack, linkStatus } from './library.js';
import { loadCombat } from './load-combat.js';
import { packUnits } from './packed-units.js';
import type { HeadlessHost } from './services.js';
import {
  type CombatSnapshot,
  type SavedAttack,
  type SavedCombat,
  savedCombat,
  type SavedWindow,
  SNAPSHOT_VERSION,
} from './snapshot-schema.js';
import { Statuses } from './statuses.js';
import { TeamTable } from './teams.js';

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

/** Finds each attack. Throws for anything that the snapshot names and this combat lacks. */
function linkSnapshot(combat: Combat, { judge, units, shots, teams }: SavedCombat): void {
  const { spawned, services } = combat;
  const ids = new Set(units.map(({ id }) => id));
  const link = (attack: SavedAttack) => (attack.linked ??= findAttack(combat, attack));
  const invalid = (why: string) => new ScabbardError('INVALID_SNAPSHOT', `The snapshot is not valid: ${why}.`);
  if (judge !== combat.world.judge) {
    throw invalid(
      `it needs a combat made ${judge === 'rapier' ? 'with' : 'without'} the rapier option, as its own was`,
    );
  }
  const linkWindow = ({ name, attack, struck }: SavedWindow, isShot: boolean) => {
    if (isShot !== (link(attack).flight !== undefined)) throw invalid(`"${name}" is saved as the wrong kind of attack`);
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
    for (const { attack } of defined) link(attack);
    for (const window of timed ? [...open, timed.window] : open) linkWindow(window, false);
    if (timed && !link(timed.window.attack).timeline[timed.frame])
      throw invalid(`"${timed.window.name}" has no frame ${timed.frame}`);
  }
  for (const { window } of shots) linkWindow(window, true);
  combat.teams.maskOf(shots.map(({ team }) => team));
  new TeamTable(services.library.teams).restore(teams);
}

/** @internal */
export function restoreCombat(combat: Combat, host: HeadlessHost, snapshot: CombatSnapshot): void {
  const { version } = Object(snapshot) as { version?: unknown };
  if (typeof version === 'number' && version > SNAPSHOT_VERSION) {
    const versions = `It is version ${version}, and this release reads up to ${SNAPSHOT_VERSION}`;
    throw new ScabbardError('NEWER_FORMAT', `The snapshot is from a newer release. ${versions}.`);
  }
  const saved = check(savedCombat, snapshot, 'The snapshot', 'INVALID_SNAPSHOT');
  linkSnapshot(combat, saved);
  loadCombat(combat, host, { ...saved, units: packUnits(saved.units) });
}
