import type * as ex from 'excalibur';
import type { DamageResult } from '../../core/rules/damage.js';

/** An attack landed. One that meets the dead or the invulnerable does not. */
export interface AttackHitEvent {
  readonly attack: string;
  /** The owner of the `HealthComponent`; `undefined` for a body that is no entity. */
  readonly target: ex.Entity | undefined;
  readonly result: DamageResult;
  /** Where they met, in the world. */
  readonly point: ex.Vector;
}

/** What an `AttackComponent` tells. Its projectiles' `hit` and `blocked` come through it too. */
export type AttackEvents = {
  /** The first active tick of a timed attack. */
  released: { readonly attack: string };
  launched: { readonly attack: string; readonly projectile: ex.Actor };
  hit: AttackHitEvent;
  /** A box with `stopsAtWalls` ran into one. Once a window. */
  blocked: { readonly attack: string; readonly point: ex.Vector };
  /** A timed attack is over, and the next can start. */
  ended: { readonly attack: string; readonly wasCancelled: boolean };
};
