import type { Damageable, DamageContext, DamageResult } from '../foundation/damage.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import type { Attacker } from './attacker.js';
import type { Health } from './health.js';
import type { Statuses } from './statuses.js';
import type { HeldTrigger } from './triggers.js';
import type { Unit } from './unit.js';

/** The source of some damage. Projectiles and statuses carry it, so it stays valid after the source is gone. */
export interface Credit {
  /** The `actorId` of the source. */
  readonly sourceId: string;
  /** The attack or card that caused it. */
  readonly cause: string;
  /** How many triggers lie between it and a plain attack. */
  readonly depth: number;
}

/** @internal Who dealt some damage, for events. */
export interface Dealer {
  /** Gets the credit, and is never hit by its own attacks. A trap has none. */
  readonly source: Combatant | undefined;
  /** What an adapter knows it by, such as an entity. */
  readonly owner?: unknown;
}

/** The result of blocking a hit. */
export type Guard =
  | { readonly parried: true; readonly reflects?: boolean | undefined }
  | { readonly parried: false; readonly damageMultiplier: number };

/** Someone in a fight, as the damage pipeline sees them. Their `receiveDamage` should call its `strike`. */
export interface Combatant extends Damageable, Point {
  readonly team: Team;
  readonly health: Health;
  readonly statuses: Statuses;
  /** The archetype, if it has one, for events. */
  readonly enemyId?: string;
  /** Knockback, in pixels per second. `at` is where a hit landed. */
  push?(vx: number, vy: number, at?: Point): void;
  /** Damage has just been applied. No trigger has run yet. */
  onDamaged?(result: DamageResult, credit: Credit): void;

  /** @internal The unit that it stands for. A game's own combatant has none. */
  readonly combatUnit?: Unit;
  /** @internal The bearing is the direction that the hit comes from. */
  meetHit?(bearing: number, attacker: Attacker): Guard | undefined;
  /** @internal It is staggered in its own way, by a hit or a parry. */
  onStaggered?(ticks: number): void;
}

/** @internal A game may add bodies of its own to a world, whose actors are no more than `Damageable`. */
export function isCombatant(actor: Damageable): actor is Combatant {
  return 'statuses' in actor;
}

/** @internal */
export function isRemovedUnit(actor: Damageable): boolean {
  return (actor as Combatant).combatUnit?.isRemoved === true;
}

/** What triggers need to know of a fight. An encounter gives one to the pipeline. */
export interface Battlefield {
  readonly player: Combatant | undefined;
  /** In an order that is the same on every run. With `stopsAtWalls`, it may leave out those behind a wall. */
  enemiesWithin(centre: Point, radius: number, stopsAtWalls?: boolean): readonly Combatant[];
  /** Launches one of the player's projectiles. Without an angle, it goes the way the player faces. */
  launch(shot: { projectileId: string; from: Point; angle: number | undefined; turn: number; credit: Credit }): void;
}

/** @internal What a combatant brings to a fight beyond its own numbers. A run lends these to its player. */
export interface Perks {
  /** Where the triggers act, and who holds them. With none, no trigger fires. */
  readonly field: Battlefield | undefined;
  /** In the order that they fire. */
  readonly triggers: readonly HeldTrigger[];
  readonly hpRatio: number;
  readonly attackSpeed: number;
  /** A new context for one of the holder's hits, with its stats and bonuses. */
  attackContext(target: Damageable, skillMultiplier: number): DamageContext;
  /** Pays for an action. Returns the factor on its recovery time, or nothing if it is refused. */
  pay(action: string, staminaCost: number): number | undefined;
  restoreStamina(amount: number): void;
}
