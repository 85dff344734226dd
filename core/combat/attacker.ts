import type { Damageable, DamageResult } from '../foundation/damage.js';
import type { Point, TeamOrNeutral } from '../foundation/vocabulary.js';
import type { AttackGroup } from './attack-group.js';
import type { Attack } from './attack.js';
import type { Combatant, Credit, Dealer, Perks } from './combatant.js';
import type { Combat } from './combat.js';
import type { HitWindow } from './hit-window.js';
import type { Projectile, Shot } from './projectile.js';
import type { UnitHealth } from './unit-health.js';
import type { Unit } from './unit.js';

/** The attack events of units and components. They differ in the types of a target, a position and a projectile. */
export type AttackEventsOf<Target, Place, Shot> = {
  /** The first active tick of a timed attack. */
  released: { readonly attack: string };
  /** Once for each projectile launched. */
  launched: { readonly attack: string; readonly projectile: Shot };
  /**
   * Once for each target, after all the hits of the tick have landed. Not emitted if the target is dead or
   * invulnerable.
   */
  hit: {
    readonly attack: string;
    readonly target: Target;
    readonly result: DamageResult;
    readonly point: Place;
    /** Set if the hit was blocked, so this is chip damage. */
    readonly wasGuarded?: true;
  };
  /**
   * A hitbox with `stopsAtWalls` ran into a wall. Once per hit window, and again for each bounce. `normal` points out
   * of the wall.
   */
  blocked: { readonly attack: string; readonly point: Place; readonly normal?: Place };
  /** It was blocked or parried. After a block, `hit` follows with the chip damage. */
  guarded: { readonly attack: string; readonly target: Target; readonly parried: boolean; readonly point: Place };
  /** It touched the attack named `other`, and both have a `priority`. */
  clashed: { readonly attack: string; readonly other: string; readonly wasCancelled: boolean; readonly point: Place };
  /** A frame with a `signal` has begun. */
  signal: { readonly attack: string; readonly signal: string };
  /** Once for each unit of its `summons`. */
  summoned: { readonly attack: string; readonly unit: Unit };
  /** A timed attack is over, and the next can start. */
  ended: { readonly attack: string; readonly wasCancelled: boolean };
};

/** @internal */
export const ATTACK_EVENTS = [
  'released',
  'launched',
  'hit',
  'blocked',
  'guarded',
  'clashed',
  'signal',
  'summoned',
  'ended',
] as const;

/** @internal As the rules report them, before an adapter has put them in its own terms. */
export type RawAttackEvents = AttackEventsOf<Damageable, Point, Projectile>;

/** @internal */
export type RawAttackEvent = {
  [Event in keyof RawAttackEvents]: { readonly event: Event } & RawAttackEvents[Event];
}[keyof RawAttackEvents];

/** @internal Whatever makes an attack: a unit, an actor or a shot. The rules know no more of it than this. */
export interface Attacker extends Dealer, Point {
  readonly combat: Combat;
  readonly group: AttackGroup;
  readonly team: TeamOrNeutral;
  /** Radians in the world. */
  readonly facing: number;
  /** The way that its hits push, if it flies. Otherwise they push away from it. */
  readonly heading: number | undefined;
  readonly perks: Perks | undefined;
  /** Whose costs it pays, and whose stagger stops it. A shot has none. */
  readonly vitals?: UnitHealth | undefined;
  /** Its timed attack that is in progress. */
  readonly current?: object | undefined;
  /** The base damage of an attack that gives none. */
  attackStatFor(attack: Attack): number;
  creditFor(cause: string): Credit;

  /** Puts a window's boxes where the attacker is, by the end of the coming step, or else at once. */
  carry(window: HitWindow, isSwept: boolean): void;
  /** The window has other boxes now, which it fits in its own way. */
  reshape?(window: HitWindow): void;
  /** The window is out of the world. */
  drop?(window: HitWindow): void;
  /** Moves it for this tick, in pixels per second. */
  lunge?(vx: number, vy: number, passesThroughBodies: boolean): void;
  /** Its attack was parried. */
  stun?(ticks: number): void;
  /** The window has lost a clash. */
  lose(window: HitWindow): void;
  /** For what flies: its speed; a new course, and with `from` a new place; and a new owner. */
  readonly flightSpeed?: number;
  fly?(angle: number, speed: number, from?: Point): void;
  changeHands?(owner: Combatant): void;
  /** Where a muzzle is in the world, if it is scaled or mirrored with its attacker. */
  placeMuzzle?(muzzle: Point, aim: number | undefined): Point;
  /** Makes a shot in its own way, and returns true; or leaves that to the combat. */
  launch?(shot: Shot): boolean;
  /** False if a report of a hit would reach nobody. */
  readonly hearsHits?: boolean | undefined;
  /** Listeners get it when the tick's hits have all landed. */
  report(event: RawAttackEvent): void;
}
