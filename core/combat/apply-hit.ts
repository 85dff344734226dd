// The path of a hit, from "the boxes touched" to its events. Every attack of every unit, actor and shot comes this way.
import type { Damageable, DamageContext } from '../foundation/damage.js';
import { atan2, cos, sin } from '../foundation/maths.js';
import type { Rules } from '../foundation/rules-version.js';
import type { Hit } from '../physics/hitbox.js';
import type { Attacker } from './attacker.js';
import type { Combat } from './combat.js';
import { type Combatant, type Credit, isCombatant } from './combatant.js';
import type { HitWindow } from './hit-window.js';

/** The way that a hit pushes. One that comes from where its target stands has none. */
function headingOf(attacker: Attacker, hit: Hit, rules: Rules): number | undefined {
  const { heading } = attacker;
  if (heading !== undefined) return heading;
  if (rules.has('directionAtImpact')) return hit.dx === 0 && hit.dy === 0 ? undefined : atan2(hit.dy, hit.dx);
  const { x, y } = isCombatant(hit.actor) ? hit.actor : hit;
  return atan2(y - attacker.y, x - attacker.x);
}

function contextOf({ attack, attacker }: HitWindow, target: Damageable, credit: Credit, guard: number): DamageContext {
  const { skillMultiplier } = attack;
  const lent = attacker.perks?.attackContext(target, skillMultiplier);
  const own = {
    sourceId: credit.sourceId,
    baseDamage: attack.baseDamage ?? lent?.baseDamage ?? (attack.id === undefined ? 0 : attacker.attackStat),
    skillMultiplier,
    critRate: attack.critRate ?? lent?.critRate,
    critDamage: attack.critDamage ?? lent?.critDamage ?? attacker.combat.services.balance.start.critDamage,
    armourPenetration: attack.armourPenetration,
    tags: attack.tags,
    vulnerability: guard,
  };
  return lent ? Object.assign(lent, own) : own;
}

/** Contact damage comes again. If it met invulnerability, it tries again as soon as that is over. */
function scheduleRepeat(window: HitWindow, target: Damageable, wasInvulnerable: boolean): void {
  const { repeatTicks, repeatsTogether } = window.attack;
  if (repeatTicks === Infinity || repeatsTogether) return;
  const wait = wasInvulnerable && isCombatant(target) ? target.health.invulnerableTicks : repeatTicks;
  window.allowAgain(target, window.age + Math.min(repeatTicks, wait));
}

/** @internal A hit still lands when an earlier one of this tick has killed its attacker, or closed its window. */
export function applyHit(combat: Combat, window: HitWindow, hit: Hit): void {
  const { attack, attacker, name } = window;
  const { pipeline, rules } = combat.services;
  const { actor } = hit;
  if (window.isSpent || actor === attacker.source) return;
  const target = isCombatant(actor) ? actor : undefined;
  const credit = attacker.creditFor(attack.id ?? name);
  const source = attack.flight?.staysLinked === false ? undefined : attacker.source;
  const heading = headingOf(attacker, hit, rules);

  // Guard.
  const canGuard = target?.guard && !attack.unblockable && target.health.isAlive && !target.health.isInvulnerable;
  const guard = canGuard ? target.guard!((heading ?? 0) + Math.PI, attacker) : undefined;
  if (guard) pipeline.reportGuard(target!, credit, guard.parried, source);
  if (guard?.parried) {
    scheduleRepeat(window, actor, false);
    return window.countContact(actor);
  }

  // Invulnerability, the formula and HP; then statuses and triggers.
  const context = contextOf(window, actor, credit, guard?.damageMultiplier ?? 1);
  const { cause, depth } = credit;
  const inflicts = guard ? undefined : attack.inflicts;
  const result = target
    ? pipeline.strike(target, context, { cause, depth, attacker: source, dealer: attacker, inflicts })
    : actor.receiveDamage(context);
  scheduleRepeat(window, actor, result.rejected === 'invulnerable');
  if (result.rejected) return;

  // Hit-stop. A blade that goes through a crowd stops once, but contact damage stops each time.
  const isContact = attack.repeatTicks < Infinity && !attack.repeatsTogether;
  if (window.contacts === 0 || isContact) combat.freeze(attack.hitStopTicks);
  window.countContact(actor);

  // Knockback, invulnerability frames and stagger.
  if (attack.knockback > 0 && heading !== undefined) {
    (actor as Partial<Combatant>).push?.(cos(heading) * attack.knockback, sin(heading) * attack.knockback, hit);
  }
  if (target && !guard) {
    const { invulnerability } = attack;
    const protects = invulnerability === 'ifDamaged' ? result.finalDamage > 0 : invulnerability === 'always';
    if (protects) target.combatUnit?.health.startInvulnerability();
    if (target.health.isAlive) target.stagger?.(attack.stagger);
  }

  attacker.report({ event: 'hit', attack: name, target: actor, result, point: hit });
}
