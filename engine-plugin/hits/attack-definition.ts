// What a component's attacks have beyond those of units: pictures, and entities in their events.
import * as ex from 'excalibur';
import * as v from 'valibot';
import { type AttackOptions, attackSchemaWith, type ProjectileOptions } from '../../core/combat/attack-options.js';
import type { AttackEventsOf } from '../../core/combat/attacker.js';
import type { Unit } from '../../core/combat/unit.js';
import type { DamageResult } from '../../core/foundation/damage.js';
import { matching } from '../../core/foundation/options.js';

/** How an attack's shape flies. Each shot is an `ex.Actor` that is killed when it is spent. */
export interface ProjectileDefinition extends ProjectileOptions {
  /** Drawn pointing right. Without one, the shot is invisible. */
  readonly graphic?: ex.Graphic;
}

/** One attack, as its actor makes it facing right. Its box is a `shape`, or `boxes`, or else the actor's collider. */
export interface AttackDefinition extends AttackOptions {
  /** Shown on the actor, frame for frame with `frames`, or else stretched over wind-up, active ticks and recovery. */
  readonly animation?: ex.Animation;
  /** Launches the shape from its offset when the wind-up ends. */
  readonly projectile?: ProjectileDefinition;
}

/** An attack landed. One that meets the dead or the invulnerable does not. */
export interface AttackHitEvent {
  /** The attack's name. */
  readonly attack: string;
  /** The owner of the `HealthComponent`; `undefined` for a body that is no entity. */
  readonly target: ex.Entity | undefined;
  /** The target, if that is a unit with no actor. */
  readonly targetUnit?: Unit;
  /** The damage, with its working. */
  readonly result: DamageResult;
  /** Where they met, in the world. */
  readonly point: ex.Vector;
  /** There only for what got through a guard. */
  readonly wasGuarded?: true;
}

/** What an `AttackComponent` reports. Its projectiles' events come through it too. */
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
