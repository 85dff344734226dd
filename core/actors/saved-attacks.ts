// The Arena's attacks and projectiles as a run's snapshot holds them. Replays hash these shapes, so they are fixed.
import * as z from 'zod';
import type { AttackGroup } from '../combat/attack-group.js';
import type { Combatant } from '../combat/combatant.js';
import { ATTACK_PHASES } from '../combat/frames.js';
import { HitWindow } from '../combat/hit-window.js';
import { Projectile } from '../combat/projectile.js';
import { TimedAttack } from '../combat/timed-attack.js';
import type { UnitAttacks } from '../combat/unit-attacks.js';
import { Column } from '../combat/unit-table.js';
import { lookUp } from '../foundation/lookup.js';
import type { Side } from '../foundation/vocabulary.js';
import { savedAmount, savedAngle, savedCoordinate, savedCount, savedCredit } from './saved-fields.js';

/** An open window: its id, and the living fighters that it has hit. */
const savedWindowSchema = z.strictObject({ id: savedCount, struck: z.array(z.string()) });

export const savedSwingSchema = z.strictObject({
  id: z.string(),
  phase: z.enum(['windup', 'active', 'recovery']),
  clock: z.number().min(0),
  recoveryTicks: savedAmount,
  angle: savedAngle,
  contacts: savedCount,
  window: savedWindowSchema.nullable(),
});

export const savedProjectileSchema = z.strictObject({
  id: z.string(),
  team: z.enum(['player', 'enemy']),
  x: savedCoordinate,
  y: savedCoordinate,
  angle: savedAngle,
  attack: savedAmount,
  credit: savedCredit,
  age: savedCount,
  contacts: savedCount,
  window: savedWindowSchema,
});

type SavedWindow = z.infer<typeof savedWindowSchema>;
type SavedSwing = z.infer<typeof savedSwingSchema>;
type SavedProjectile = z.infer<typeof savedProjectileSchema>;

/** By `actorId`. */
export type Fighters = ReadonlyMap<string, Combatant>;

/** The dead are left out, and so is whatever else shares the scene: neither is restored. */
function saveWindow({ id, struck }: HitWindow): SavedWindow {
  const isSaved = (actor: Partial<Combatant>) => actor.currentHp! > 0 && actor.combatUnit?.get(Column.isDriven) === 1;
  return { id, struck: struck.list.filter(isSaved).map((actor) => actor.actorId) };
}

function restoreStruck(window: HitWindow, saved: SavedWindow, fighters: Fighters): void {
  for (const actorId of saved.struck) window.struck.add(lookUp(fighters, 'actor', actorId));
}

export function saveSwing({ name: id, phase, clock, recoveryTicks, angle, window }: TimedAttack): SavedSwing {
  return {
    id,
    phase,
    clock,
    recoveryTicks,
    angle,
    contacts: window.contacts,
    window: window.hitbox ? saveWindow(window) : null,
  };
}

export function restoreSwing(attacks: UnitAttacks, saved: SavedSwing, fighters: Fighters): void {
  const { id, phase, clock } = saved;
  const window = new HitWindow(id, attacks.combat.services.library.attack(id), attacks, undefined);
  attacks.timed = new TimedAttack(window, saved.recoveryTicks);
  attacks.timed.resume({ frame: ATTACK_PHASES.indexOf(phase), clock, isPlayed: true, isReleased: phase !== 'windup' });
  window.aim = saved.angle;
  window.contacts = saved.contacts;
  if (!saved.window) return;
  window.id = saved.window.id;
  restoreStruck(window, saved.window, fighters);
  attacks.carry(window, false);
}

export function saveProjectile({ shot, team, x, y, angle, age, window }: Projectile): SavedProjectile {
  const [id, credit] = [shot.attack.id!, { ...shot.credit }];
  const { contacts } = window;
  return {
    id,
    team: team as Side,
    x,
    y,
    angle,
    attack: shot.attackStat,
    credit,
    age,
    contacts,
    window: saveWindow(window),
  };
}

export function restoreProjectile(group: AttackGroup, saved: SavedProjectile, fighters: Fighters): void {
  const { library, pipeline } = group.combat.services;
  const { id: name, team, x, y, angle, credit } = saved;
  const perks = team === 'player' ? pipeline.perks : undefined;
  const shot = {
    name,
    attack: library.projectile(name),
    team,
    x,
    y,
    angle,
    credit,
    attackStat: saved.attack,
    multiplier: 1,
    perks,
    shooter: undefined,
  };
  const projectile = new Projectile(group, shot, saved.window.id);
  group.shots.push(projectile);
  projectile.resume(saved.age);
  projectile.window.contacts = saved.contacts;
  restoreStruck(projectile.window, saved.window, fighters);
}
