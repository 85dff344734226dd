// What a component's attacks have beyond those of units: pictures, and entities in their events.
import * as ex from 'excalibur';
import * as v from 'valibot';
import {
  type AttackOptions,
  attackSchemaWith,
  type PackAttack,
  type ProjectileOptions,
} from '../../core/combat/attack-options.js';
import type { AttackEventsOf } from '../../core/combat/attacker.js';
import type { StatusDefinition } from '../../core/combat/status-definition.js';
import type { Unit } from '../../core/combat/unit.js';
import type { DamageResult } from '../../core/foundation/damage.js';
import { matching } from '../../core/foundation/options.js';

/** Makes an attack a projectile. Each shot is an `ex.Actor`, which is killed when the shot ends. */
export interface ProjectileDefinition extends ProjectileOptions {
  /** The shot's graphic, pointing right. Without one, the shot is invisible. */
  readonly graphic?: ex.Graphic;
}

/** One attack, written facing right. Its hitbox is `shape` or `boxes`, or by default the actor's collider. */
export interface AttackDefinition extends AttackOptions {
  /**
   * Plays on the actor during the attack. With `frames`, it shows one animation frame per attack frame. Otherwise it is
   * stretched over the whole attack.
   */
  readonly animation?: ex.Animation;
  /** Launches the shape from its offset when the wind-up ends. */
  readonly projectile?: ProjectileDefinition;
  /** Status effects to apply on hit, such as damage over time or a slow: ids or inline definitions. */
  readonly inflicts?: readonly { readonly status: string | StatusDefinition; readonly stacks?: number }[];
}

/** What a component accepts as an attack, which may also inflict a permanent status. */
export type AcceptedAttack = (Omit<AttackDefinition, 'inflicts'> & Pick<AttackOptions, 'inflicts'>) | PackAttack;

/** An attack hit a target. Not emitted if the target is dead or invulnerable. */
export interface AttackHitEvent {
  /** The attack's name. */
  readonly attack: string;
  /** The entity with the `HealthComponent`. `undefined` if the target is not an entity. */
  readonly target: ex.Entity | undefined;
  /** The target, if that is a unit with no actor. */
  readonly targetUnit?: Unit;
  /** The damage and its breakdown. */
  readonly result: DamageResult;
  /** The point of impact, in world coordinates. */
  readonly point: ex.Vector;
  /** Set if the hit was blocked, so this is chip damage. */
  readonly wasGuarded?: true;
}

/** The events of an `AttackComponent`, including those of its projectiles. */
export type AttackEvents = Omit<AttackEventsOf<ex.Entity | undefined, ex.Vector, ex.Actor>, 'hit'> & {
  /** Once for each target, after all the hits of the tick have landed. */
  hit: AttackHitEvent;
};

const isAnimation = (given: unknown) => given instanceof ex.Animation;
const isGraphic = (given: unknown) => given instanceof ex.Graphic;

/** @internal */
export const animation = matching(isAnimation, 'an ex.Animation');

/** @internal */
export const attackDefinition = attackSchemaWith({
  attack: { animation: v.optional(animation) },
  projectile: { graphic: v.optional(matching(isGraphic, 'an ex.Graphic')) },
});
