// The Arena's attacks and projectiles as a run's snapshot holds them. Replays hash these shapes, so they are fixed:
// an optional field is written only for an attack that uses a feature which needs it.
import * as z from 'zod';
import type { AttackGroup } from '../combat/attack-group.js';
import { type Attack, createAttack, standingForm } from '../combat/attack.js';
import type { Combatant } from '../combat/combatant.js';
import { ATTACK_PHASES } from '../combat/frames.js';
import { HitWindow } from '../combat/hit-window.js';
import { Projectile } from '../combat/projectile.js';
import { TimedAttack } from '../combat/timed-attack.js';
import type { UnitAttacks } from '../combat/unit-attacks.js';
import { Column } from '../combat/unit-columns.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import type { TeamOrNeutral } from '../foundation/vocabulary.js';
import { MAX_COORDINATE } from '../physics/limits.js';
import { savedAmount, savedAngle, savedCoordinate, savedCount, savedCredit } from './saved-fields.js';

/** An open window: its id, and the living fighters that it has hit. */
const savedWindowSchema = z.strictObject({ id: savedCount, struck: z.array(z.string()) });

/** The rest of a window, open or not. */
const savedMoreSchema = z.strictObject({
  id: savedCount,
  age: savedCount,
  multiplier: savedAmount,
  lastAim: savedAngle.nullable(),
  lastTurn: savedAngle,
  /** The age at which each fighter may be hit again. */
  returns: z.array(z.tuple([z.string(), savedCount])),
});

const savedTimelineSchema = z.strictObject({
  frame: savedCount,
  clock: savedAmount,
  charge: z.number().min(0).max(1),
  isSettled: z.boolean(),
  isPlayed: z.boolean(),
  isReleased: z.boolean(),
  isAimed: z.boolean(),
  isLetGo: z.boolean(),
  hasHit: z.boolean(),
  wasGuarded: z.boolean(),
});

export const savedSwingSchema = z.strictObject({
  id: z.string(),
  phase: z.enum(['windup', 'active', 'recovery']),
  clock: z.number().min(0),
  recoveryTicks: savedAmount,
  angle: savedAngle,
  contacts: savedCount,
  window: savedWindowSchema.nullable(),
  more: savedMoreSchema.optional(),
  timeline: savedTimelineSchema.optional(),
});

export const savedProjectileSchema = z.strictObject({
  id: z.string(),
  team: z.string(),
  x: savedCoordinate,
  y: savedCoordinate,
  angle: savedAngle,
  attack: savedAmount,
  credit: savedCredit,
  age: savedCount,
  contacts: savedCount,
  window: savedWindowSchema,
  more: savedMoreSchema.optional(),
  /** `id` is that of an attack, whose boxes `fire` has put in the world by themselves. */
  isStanding: z.literal(true).optional(),
  /** That of the attack which launched it. */
  baseDamage: savedAmount.optional(),
  speed: z.number().min(0).max(MAX_COORDINATE).optional(),
  course: z.strictObject({ bounces: savedCount, chains: savedCount, reflections: savedCount }).optional(),
});

type SavedWindow = z.infer<typeof savedWindowSchema>;
type SavedMore = z.infer<typeof savedMoreSchema>;
type SavedSwing = z.infer<typeof savedSwingSchema>;
type SavedProjectile = z.infer<typeof savedProjectileSchema>;

/** By `actorId`. */
export type Fighters = ReadonlyMap<string, Combatant>;

/** The dead are left out, and so is whatever else shares the scene: neither is restored. */
const isSaved = (actor: Partial<Combatant>) => actor.currentHp! > 0 && actor.combatUnit?.get(Column.isDriven) === 1;

function saveWindow({ id, struck }: HitWindow): SavedWindow {
  return { id, struck: struck.list.filter(isSaved).map((actor) => actor.actorId) };
}

function restoreStruck(window: HitWindow, saved: SavedWindow, fighters: Fighters): void {
  for (const actorId of saved.struck) window.struck.add(lookUp(fighters, 'actor', actorId));
}

function needsMore({ root, multiplier }: HitWindow): boolean {
  const { frames, flight, upright, trackTicks, repeatTicks } = root;
  if (frames || upright || multiplier !== 1) return true;
  return flight ? flight.standsFor !== undefined : trackTicks === undefined || repeatTicks < Infinity;
}

function saveMore({ id, age, multiplier, lastAim, lastTurn, struck, returns }: HitWindow): SavedMore {
  const due = struck.list.filter((actor) => isSaved(actor) && returns?.has(actor));
  const pairs = due.map((actor): [string, number] => [actor.actorId, returns!.get(actor)!]);
  return { id, age, multiplier, lastAim: lastAim ?? null, lastTurn, returns: pairs };
}

function restoreMore(window: HitWindow, { returns, lastAim, ...numbers }: SavedMore, fighters: Fighters): void {
  Object.assign(window, numbers, { lastAim: lastAim ?? undefined });
  for (const [actorId, age] of returns) {
    const target = lookUp(fighters, 'actor', actorId);
    // A window that has closed saves no list of those that it hit.
    window.struck.add(target);
    window.allowAgain(target, age);
  }
}

export function saveSwing(timed: TimedAttack): SavedSwing {
  const { name: id, phase, clock, recoveryTicks, angle, window } = timed;
  const { contacts } = window;
  const saved: SavedSwing = { id, phase, clock, recoveryTicks, angle, contacts, window: null };
  if (window.hitbox) saved.window = saveWindow(window);
  if (needsMore(window)) saved.more = saveMore(window);
  if (window.root.frames) saved.timeline = timed.snapshot();
  return saved;
}

export function restoreSwing(attacks: UnitAttacks, saved: SavedSwing, fighters: Fighters): void {
  const { id, phase, clock } = saved;
  const window = new HitWindow(id, attacks.combat.services.library.attack(id), attacks, undefined);
  const { timeline = { frame: ATTACK_PHASES.indexOf(phase), clock, isPlayed: true, isReleased: phase !== 'windup' } } =
    saved;
  if (!window.root.timeline[timeline.frame])
    throw new ScabbardError('INVALID_SNAPSHOT', `The attack "${id}" has no frame ${timeline.frame}.`);
  attacks.timed = new TimedAttack(window, saved.recoveryTicks);
  attacks.timed.resume(timeline);
  if (window.root.trackTicks !== undefined) window.aim = saved.angle;
  window.contacts = saved.contacts;
  if (saved.window) {
    window.id = saved.window.id;
    restoreStruck(window, saved.window, fighters);
    attacks.carry(window, false);
  }
  if (saved.more) restoreMore(window, saved.more, fighters);
}

export function saveProjectile({ shot, team, x, y, angle, age, window, flightSpeed }: Projectile): SavedProjectile {
  const { contacts, course } = window;
  const { baseDamage, given, flight } = shot.attack;
  const [id, credit] = [(flight!.standsFor ?? shot.attack).id!, { ...shot.credit }];
  const attack = shot.attackStat;
  const saved: SavedProjectile = { id, team, x, y, angle, attack, credit, age, contacts, window: saveWindow(window) };
  if (needsMore(window)) saved.more = saveMore(window);
  if (flight!.standsFor) saved.isStanding = true;
  if (baseDamage !== (given as Pick<Attack, 'baseDamage'>).baseDamage) saved.baseDamage = baseDamage;
  if (flightSpeed !== flight!.speed) saved.speed = flightSpeed;
  if (course) saved.course = { ...course };
  return saved;
}

export function restoreProjectile(group: AttackGroup, saved: SavedProjectile, fighters: Fighters): void {
  const { library, pipeline } = group.combat.services;
  const { id: name, x, y, angle, credit, baseDamage } = saved;
  const attack = saved.isStanding ? standingForm(library.attack(name)) : library.projectile(name);
  const shot = {
    name,
    attack: baseDamage === undefined ? attack : createAttack({ ...attack, baseDamage }),
    team: saved.team as TeamOrNeutral,
    x,
    y,
    angle,
    credit,
    attackStat: saved.attack,
    multiplier: 1,
    perks: pipeline.perksOf(credit.sourceId),
    shooter: fighters.get(credit.sourceId)?.combatUnit?.attacks,
  };
  const projectile = new Projectile(group, shot, saved.window.id);
  const { window } = projectile;
  group.shots.push(projectile);
  projectile.resume(saved.age);
  projectile.flightSpeed = saved.speed ?? projectile.flightSpeed;
  window.contacts = saved.contacts;
  window.course = saved.course;
  restoreStruck(window, saved.window, fighters);
  if (saved.more) restoreMore(window, saved.more, fighters);
}
