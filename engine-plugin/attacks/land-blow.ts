// Turns a hit into a strike on the damage pipeline, then into statuses and knockback.
import * as ex from 'excalibur';
import type { Defender } from '../../core/actors/blows.js';
import { pushAway } from '../../core/effects/combatant.js';
import type { Hit } from '../../core/physics/hitbox.js';
import type { DamageContext, DamageResult } from '../../core/rules/damage.js';
import { type Ground, isCombatant, type TeamOrNeutral } from '../components/ground.js';
import { defaultIdOf, HealthComponent } from '../components/health-component.js';
import { warn } from '../warnings.js';
import type { Attack } from './attack-definition.js';
import type { AttackEvents } from './attack-events.js';

/** An `AttackComponent`, as its windows and projectiles see it. */
export interface Wielder {
  /** Carries the boxes. */
  readonly owner: ex.Entity;
  /** Gets the credit: the owner, or whoever shot it. */
  readonly source: ex.Entity;
  /** The source's. */
  readonly health: HealthComponent | undefined;
  readonly team: TeamOrNeutral;
  tell<E extends keyof AttackEvents>(event: E, payload: AttackEvents[E]): void;
}

interface Blow {
  readonly name: string;
  readonly attack: Attack;
}

function contextOf({ services }: Ground, wielder: Wielder, { name, attack }: Blow, target: Defender): DamageContext {
  const { health, source } = wielder;
  const { skillMultiplier, tags, armourPenetration } = attack;
  const run = health?.isFromRun ? services.pipeline.playerAttack(target, skillMultiplier) : undefined;
  if (!run && attack.baseDamage === undefined) {
    warn(source, `does no damage with "${name}". Give it a baseDamage, which only the player of a run can do without.`);
  }
  return {
    ...run,
    skillMultiplier,
    tags,
    armourPenetration,
    sourceId: health?.actorId ?? defaultIdOf(source),
    baseDamage: attack.baseDamage ?? run?.baseDamage ?? 0,
    critRate: attack.critRate ?? run?.critRate,
    critDamage: attack.critDamage ?? run?.critDamage ?? services.registry.balance.start.critDamage,
  };
}

/** A shot pushes the way it flies, and anything else away from its actor. */
function knockBack({ owner, source }: Wielder, { hitbox, actor: target }: Hit<Defender>, speed: number): void {
  const flight = owner === source ? undefined : owner.get(ex.MotionComponent)?.vel;
  if (!flight?.magnitude) return pushAway(target, hitbox.body, speed);
  const { x, y } = flight.normalize().scale(speed);
  target.push?.(x, y);
}

export function landBlow(ground: Ground, wielder: Wielder, blow: Blow, hit: Hit<Defender>): DamageResult {
  const { pipeline } = ground.services;
  const { name: cause, attack } = blow;
  const { actor: target } = hit;
  const context = contextOf(ground, wielder, blow, target);
  const sourceId = context.sourceId!;
  const inflicts = attack.inflicts.flatMap(({ status, stacks }) =>
    typeof status === 'string' ? [{ status, stacks }] : [],
  );

  ground.striker = { sourceId, entity: wielder.health?.owner ?? wielder.source };
  const result = isCombatant(hit.actor)
    ? pipeline.strike(target, context, { cause, attacker: wielder.health, inflicts })
    : target.receiveDamage(context);
  ground.striker = undefined;
  if (result.rejected) return result;

  for (const { status, stacks } of isCombatant(hit.actor) ? attack.inflicts : []) {
    if (typeof status !== 'string') pipeline.applyStatus(target, status, stacks, { sourceId, cause, depth: 0 });
  }
  if (attack.knockback > 0) knockBack(wielder, hit, attack.knockback);
  const component = target instanceof HealthComponent ? target : undefined;
  if (result.finalDamage > 0) component?.recoil();
  wielder.tell('hit', { attack: cause, target: component?.owner ?? undefined, result, point: ex.vec(hit.x, hit.y) });
  return result;
}
