// Ties each open hitbox to the blow that it deals, and lands a tick's hits: guard, damage, then recoil.
import type { Combatant } from '../effects/combatant.js';
import type { Credit } from '../effects/credit.js';
import type { DamagePipeline } from '../effects/damage-pipeline.js';
import type { EventBus } from '../foundation/event-bus.js';
import { atan2, cos, sin, wrapAngle } from '../foundation/maths.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import type { Body } from '../physics/body.js';
import type { Hit, Hitbox } from '../physics/hitbox.js';
import type { Box } from '../physics/shape.js';
import type { Impact } from './schemas/attack.js';

/** How a guard met a blow. */
export type Guard = { readonly parried: true } | { readonly parried: false; readonly damageMultiplier: number };

/** A combatant that may guard against blows and reel from them. */
export interface Defender extends Combatant {
  /** @internal The bearing is the direction that the blow comes from. */
  guard?(bearing: number, blow: Blow): Guard | undefined;
  /** @internal A blow landed past any guard, and was survived. */
  recoil?(impact: Impact): void;
  /** @internal Its own blow was parried. */
  stun?(ticks: number): void;
}

export interface Blow {
  readonly impact: Impact;
  readonly team: Team;
  readonly credit: Credit;
  /** An enemy's base damage. The player's comes from the run's state, as the blow lands. */
  readonly attack: number;
  /** Who swings it; a projectile has nobody. */
  readonly wielder?: Defender;
  /** It pushes away from here… */
  readonly origin: Point;
  /** …unless it flies, and then it pushes this way. */
  readonly heading?: number | undefined;
  /** A projectile that has made all its hits. */
  readonly isSpent?: boolean;
  /** How often it has met flesh or a guard. */
  contacts: number;
}

export interface BlowServices {
  readonly pipeline: DamagePipeline;
  readonly events: EventBus;
  freeze(ticks: number): void;
}

/** Whether a guard that faces one way covers a blow from a bearing. */
export function covers(facing: number, arc: number, bearing: number): boolean {
  return Math.abs(wrapAngle(bearing - facing)) <= arc / 2;
}

export class Blows {
  /** Hits land in the order of hitbox ids, so the ids are part of a saved fight. */
  nextId = 1;
  readonly #services: BlowServices;
  readonly #byHitbox = new Map<object, Blow>();

  constructor(services: BlowServices) {
    this.#services = services;
  }

  /** Adds a closed hitbox that deals the blow. */
  attach(
    body: Body<Defender>,
    blow: Blow,
    options: { boxes: readonly Box[]; stopsAtWalls?: boolean; id?: number | undefined },
  ): Hitbox<Defender> {
    const { boxes, stopsAtWalls = false, id = this.nextId++ } = options;
    const hitbox = body.addHitbox({ boxes, stopsAtWalls, id });
    this.#byHitbox.set(hitbox, blow);
    return hitbox;
  }

  detach(hitbox: Hitbox<Defender>): void {
    this.#byHitbox.delete(hitbox);
    hitbox.remove();
  }

  /** Hits by hitboxes that are not attached here are left alone. */
  land(hits: readonly Hit<Defender>[]): void {
    // Looked up first: a blow still lands when an earlier one of this tick has killed its wielder.
    const blows = hits.map((hit) => this.#byHitbox.get(hit.hitbox));
    for (const [i, blow] of blows.entries()) if (blow && !blow.isSpent) this.#landOn(hits[i]!.actor, blow);
  }

  #landOn(target: Defender, blow: Blow): void {
    const { pipeline } = this.#services;
    const { impact, credit, origin, wielder } = blow;
    const heading = blow.heading ?? atan2(target.y - origin.y, target.x - origin.x);

    const canGuard = !impact.unblockable && target.health.isAlive && !target.health.isInvulnerable;
    const guard = canGuard ? target.guard?.(heading + Math.PI, blow) : undefined;
    if (guard) this.#reportGuard(target, blow, guard);
    if (guard?.parried) {
      blow.contacts++;
      return;
    }

    const { skillMultiplier, tags } = impact;
    const base =
      blow.team === 'player'
        ? pipeline.playerAttack(target, skillMultiplier)
        : { baseDamage: blow.attack, skillMultiplier, critAllowed: false };
    const context = Object.assign(base, {
      sourceId: credit.sourceId,
      tags,
      vulnerability: guard?.damageMultiplier ?? 1,
    });
    const inflicts = guard ? undefined : impact.inflicts;
    const options = { cause: credit.cause, depth: credit.depth, attacker: wielder, inflicts };
    if (pipeline.strike(target, context, options).rejected) return;

    // Only the first, or one swing through a crowd would stutter.
    if (blow.contacts++ === 0) this.#services.freeze(impact.hitStopTicks);
    if (!target.health.isAlive) return;
    if (impact.knockback > 0) target.push?.(cos(heading) * impact.knockback, sin(heading) * impact.knockback);
    if (!guard) target.recoil?.(impact);
  }

  #reportGuard(target: Defender, { credit: { sourceId, cause }, wielder }: Blow, { parried }: Guard): void {
    const { pipeline, events } = this.#services;
    const { actorId: targetId, x, y } = target;
    events.publish('hit_blocked', { sourceId, cause, targetId, x, y, parried });
    if (target !== pipeline.field?.player) return;
    pipeline.raise('block', wielder);
    if (parried) pipeline.raise('parry', wielder);
  }
}
