// The path of a hit, from "the boxes touched" to its events. Every attack of every unit, actor and shot comes this way.
import type { DamageResult } from '../foundation/damage.js';
import { atan2, cos, hypot, sin } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import type { Hit } from '../physics/hitbox.js';
import { inFrameOf } from './boxes.js';
import { type Combatant, type Credit, type Guard, isCombatant } from './combatant.js';
import type { Combat } from './combat.js';
import { chainShot, reflectShot } from './flight.js';
import type { HitWindow } from './hit-window.js';
import type { Interception, Verdict } from './interceptors.js';

/** One hit, and what the steps so far have made of it. */
interface Landing {
  readonly combat: Combat;
  readonly window: HitWindow;
  readonly hit: Hit;
  /** None for a body whose actor is no more than `Damageable`. */
  readonly target: Combatant | undefined;
  readonly credit: Credit;
  /** Whose statuses bear on it, and whom the target's triggers answer. */
  readonly source: Combatant | undefined;
  /** The way that it pushes. One that comes from where its target stands has none. */
  readonly heading: number | undefined;
}

/** @internal A hit still lands when an earlier one of this tick has killed its attacker, or closed its window. */
export function applyHit(combat: Combat, window: HitWindow, hit: Hit): void {
  const { actor } = hit;
  if (!window.takes(actor)) return;
  const landing = describeHit(combat, window, hit);

  const interception = combat.interceptors.watch(actor) ? intercept(landing) : undefined;
  if (interception?.verdict) return turnAway(landing, interception.verdict);

  if (isMirrored(landing)) return turnAway(landing, 'reflected');

  const guard = meetGuard(landing);
  if (guard?.parried) return parry(landing, guard.reflects);

  const result = dealDamage(landing, interception?.factor ?? 1, guard);
  scheduleRepeat(landing, result.rejected === 'invulnerable');
  if (result.rejected) return;

  stopTime(landing);
  window.countContact(actor, guard ? 'guarded' : 'hit');
  knockBack(landing, guard);
  react(landing, result, guard);
  chainShot(window, hit);
  if (window.attacker.hearsHits === false) return;
  const report = { event: 'hit', attack: window.name, target: actor, result, point: hit } as const;
  window.attacker.report(guard ? { ...report, wasGuarded: true } : report);
}

function describeHit(combat: Combat, window: HitWindow, hit: Hit): Landing {
  const { root, attacker, name } = window;
  const target = isCombatant(hit.actor) ? hit.actor : undefined;
  const source = root.flight?.staysLinked === false ? undefined : attacker.source;
  let { heading } = attacker;
  if (heading === undefined && !combat.services.rules.has('directionAtImpact')) {
    heading = atan2((target ?? hit).y - attacker.y, (target ?? hit).x - attacker.x);
  }
  heading ??= hit.dx === 0 && hit.dy === 0 ? undefined : atan2(hit.dy, hit.dx);
  return { combat, window, hit, target, credit: attacker.creditFor(root.id ?? name), source, heading };
}

function intercept({ combat, window, hit, heading }: Landing): Interception {
  const { name, attacker, attack } = window;
  return combat.interceptors.run({
    attack: name,
    status: undefined,
    dealer: attacker,
    target: hit.actor,
    hurtbox: hit.hurtbox.name ?? 'body',
    tags: attack.tags,
    data: attack.data,
    isProjectile: attacker.heading !== undefined,
    point: hit,
    normal: { x: hit.normalX + 0, y: hit.normalY + 0 },
    heading,
  });
}

/** For `explainMiss`. */
function noteVerdict({ window, target, credit }: Landing, verdict: Verdict | 'parried'): void {
  const health = target?.combatUnit?.health;
  if (health) health.turnedAway = { sourceId: credit.sourceId, attack: window.name, verdict };
}

function turnAway(landing: Landing, verdict: Verdict): void {
  const { window, hit } = landing;
  noteVerdict(landing, verdict);
  if (verdict === 'ignored') return window.struck.delete(hit.actor);
  if (verdict === 'reflected') return reflectShot(window, hit);
  if (window.attacker.heading !== undefined && window.root.flight) return window.spend(hit.actor);
  scheduleRepeat(landing, false);
  window.countContact(hit.actor);
}

/** Whether a status of the target turns this shot back. One that has died in this tick still has its statuses. */
function isMirrored({ window: { attacker, attack }, target }: Landing): boolean {
  return (
    attacker.heading !== undefined && !attack.unblockable && target?.statuses.reflects === true && target.currentHp > 0
  );
}

function meetGuard({ combat, window, hit, target, credit, source, heading }: Landing): Guard | undefined {
  const { attack, attacker, name } = window;
  if (!target || attack.unblockable || target.currentHp <= 0) return undefined;
  const health = target.combatUnit?.health;
  if (!(target.meetHit ?? health?.stance?.guard) || target.health.isInvulnerable) return undefined;
  const bearing = (heading ?? 0) + Math.PI;
  const guard = target.meetHit?.(bearing, attacker) ?? health?.meetHit(bearing);
  if (!guard) return undefined;
  const { parried } = guard;
  combat.services.pipeline.reportGuard(target, credit, parried, source);
  health?.report({ event: 'guarded', attack: name, parried, dealer: attacker });
  attacker.report({ event: 'guarded', attack: name, target, parried, point: hit });
  return guard;
}

function parry(landing: Landing, reflects = false): void {
  const { window, hit, target } = landing;
  const raised = target!.combatUnit?.health.stance?.guard;
  noteVerdict(landing, 'parried');
  if (raised) stopTime(landing);
  // A trigger that the parry set off may have given the status just now.
  if (((reflects || raised?.reflects) && window.attacker.heading !== undefined) || isMirrored(landing))
    return reflectShot(window, hit);
  if (raised) window.attacker.stun?.(raised.parryStaggerTicks);
  scheduleRepeat(landing, false);
  window.countContact(hit.actor);
}

function falloffOf({ window: { attack }, hit }: Landing): number {
  if (!attack.falloff) return 1;
  const { range, min } = attack.falloff;
  return 1 - (1 - min) * Math.min(1, hypot(hit.dx, hit.dy) / range);
}

/** Invulnerability, the formula, barrier and HP; then statuses and triggers. */
function dealDamage(landing: Landing, intercepted: number, guard: Guard | undefined): DamageResult {
  const { combat, window, hit, target, credit, source } = landing;
  const { attack, attacker, multiplier } = window;
  const falloff = falloffOf(landing);
  const weakPoint = hit.hurtbox.damageMultiplier;
  const guarded = guard?.parried === false ? guard.damageMultiplier : 1;
  const lent = attacker.perks?.attackContext(hit.actor, 1);
  const own = {
    sourceId: credit.sourceId,
    baseDamage: attack.baseDamage ?? lent?.baseDamage ?? attacker.attackStatFor(attack),
    skillMultiplier: attack.skillMultiplier * multiplier * falloff,
    critRate: attack.critRate ?? lent?.critRate,
    critDamage: attack.critDamage ?? lent?.critDamage ?? combat.balance.start.critDamage,
    armourPenetration: attack.armourPenetration,
    tags: attack.tags,
    vulnerability: weakPoint * intercepted * guarded,
  };
  const context = lent ? Object.assign(lent, own) : own;
  if (!target) return hit.actor.receiveDamage(context);

  const isPlain = multiplier === 1 && falloff === 1 && weakPoint === 1 && intercepted === 1 && guarded === 1;
  return combat.services.pipeline.strike(target, context, {
    cause: credit.cause,
    depth: credit.depth,
    attacker: source,
    dealer: attacker,
    inflicts: guard ? undefined : attack.inflicts,
    isIntercepted: true,
    isUnread: attacker.hearsHits === false,
    details: isPlain
      ? undefined
      : { multiplier, falloff, hurtbox: weakPoint, interceptors: intercepted, guard: guarded },
  });
}

/** Contact damage comes again. If it met invulnerability, it tries again as soon as that is over. */
function scheduleRepeat({ window, hit, target }: Landing, wasInvulnerable: boolean): void {
  const { repeatTicks, repeatsTogether } = window.root;
  if (repeatTicks === Infinity || repeatsTogether) return;
  const wait = wasInvulnerable && target ? target.health.invulnerableTicks : repeatTicks;
  window.allowAgain(hit.actor, window.age + Math.min(repeatTicks, wait));
}

/** Hit stop. A blade that goes through a crowd stops the fight once, but contact damage stops it each time. */
function stopTime({ combat, window, target }: Landing): void {
  const { hitStopTicks, hitStopFor, repeatTicks, repeatsTogether, flight } = window.attack;
  if (hitStopTicks === 0) return;
  const isFirst = window.contacts === 0 || (repeatTicks < Infinity && !repeatsTogether);
  if (hitStopFor === 'all') {
    if (isFirst && window.timed && window.root.frames) window.timed.isHeld = true;
    return isFirst ? combat.freeze(hitStopTicks) : undefined;
  }
  const ticks = Math.min(hitStopTicks, combat.balance.hitStop.maxTicks);
  target?.combatUnit?.health.freeze(ticks);
  if (isFirst && !flight) window.attacker.vitals?.freeze(ticks);
}

/** A guard is pushed back, but stays on its feet. */
function knockBack(landing: Landing, guard: Guard | undefined): void {
  const { window, hit, target, heading } = landing;
  const { knockback, launch } = window.attack;
  if ((!launch && (knockback === 0 || heading === undefined)) || target?.combatUnit?.health.hasSuperArmour) return;
  const speed = knockback * falloffOf(landing);
  let x = heading === undefined ? 0 : cos(heading) * speed;
  let y = heading === undefined ? 0 : sin(heading) * speed;
  if (launch) {
    const thrown = inFrameOf(window.attacker.heading ?? window.angle, guard ? { x: launch.x, y: 0 } : launch);
    x += thrown.x;
    y += thrown.y;
  }
  (hit.actor as Partial<Combatant>).push?.(x, y, hit);
}

/** Invulnerability frames and stagger; or for a guard, block stun. */
function react({ window: { attack, name }, target }: Landing, result: DamageResult, guard: Guard | undefined): void {
  const health = target?.combatUnit?.health;
  if (!target || !health) return;
  if (health.turnedAway?.attack === name) health.turnedAway = undefined;
  if (guard) return health.holdStill(attack.blockStunTicks);
  const { invulnerability, stagger, hitStunTicks } = attack;
  if (invulnerability === 'ifDamaged' ? result.finalDamage > 0 : invulnerability === 'always')
    health.startInvulnerability();
  if (stagger > health.unit.traits.poise && health.isAlive && !health.hasSuperArmour) {
    health.stagger(hitStunTicks ?? health.unit.traits.hurtTicks);
  }
}

/** @internal Of two attacks with a priority that touch, the lower is cancelled; equal ones both are. */
export function applyClash(a: HitWindow, b: HitWindow, point: Point): void {
  if (a.isStopped || b.isStopped || (a.attacker.source && a.attacker.source === b.attacker.source)) return;
  const lead = a.attack.priority! - b.attack.priority!;
  for (const [window, other, wasCancelled] of [[a, b, lead <= 0] as const, [b, a, lead >= 0] as const]) {
    window.attacker.report({ event: 'clashed', attack: window.name, other: other.name, wasCancelled, point });
    if (!wasCancelled) continue;
    window.stopAfter(undefined);
    window.attacker.lose(window);
  }
}
