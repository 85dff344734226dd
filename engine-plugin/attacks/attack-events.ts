import type * as ex from 'excalibur';
import type { DamageResult } from '../../core/rules/damage.js';

/** An attack landed. One that meets the dead or the invulnerable does not. */
export interface AttackHitEvent {
  /** The attack's name. */
  readonly attack: string;
  /** The owner of the `HealthComponent`; `undefined` for a body that is no entity. */
  readonly target: ex.Entity | undefined;
  /** The damage, with its working. */
  readonly result: DamageResult;
  /** Where they met, in the world. */
  readonly point: ex.Vector;
}

/** What an `AttackComponent` tells. Its projectiles' `hit` and `blocked` come through it too. */
export type AttackEvents = {
  /** The first active tick of a timed attack. */
  released: { readonly attack: string };
  /** Once for each shot of a fan. The shot is in the scene already. */
  launched: { readonly attack: string; readonly projectile: ex.Actor };
  /** Once for each target, after all the hits of the tick have landed. */
  hit: AttackHitEvent;
  /** A box with `stopsAtWalls` ran into one. Once a window. */
  blocked: { readonly attack: string; readonly point: ex.Vector };
  /** A timed attack is over, and the next can start. Removing the component ends one without a word. */
  ended: { readonly attack: string; readonly wasCancelled: boolean };
};
