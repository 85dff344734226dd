import type { Point, Team } from '../foundation/vocabulary.js';
import type { DamageResult } from '../rules/damage.js';
import type { Damageable } from '../rules/damageable.js';
import type { Health } from '../rules/health.js';
import type { Credit } from './credit.js';
import type { Statuses } from './statuses.js';

/** Someone in a fight, as the damage pipeline sees them. Their `receiveDamage` should call its `strike`. */
export interface Combatant extends Damageable, Point {
  readonly team: Team;
  readonly health: Health;
  readonly statuses: Statuses;
  /** The archetype, if it has one, for events. */
  readonly enemyId?: string;
  /** Knockback, in pixels per second. */
  push?(vx: number, vy: number): void;
  /** Damage has just been applied. No trigger has run yet. */
  onDamaged?(result: DamageResult, credit: Credit): void;
}

/** What triggers need to know of a fight. An encounter gives one to the pipeline. */
export interface Battlefield {
  readonly player: Combatant | undefined;
  /** In an order that is the same on every run. */
  enemiesWithin(centre: Point, radius: number): readonly Combatant[];
  /** Launches one of the player's projectiles. Without an angle, it goes the way the player faces. */
  launch(shot: { projectileId: string; from: Point; angle: number | undefined; turn: number; credit: Credit }): void;
}

/** Pushes a target straight away from a point. One that stands on the point stays. */
export function pushAway(target: Combatant, from: Point, speed: number): void {
  const [dx, dy] = [target.x - from.x, target.y - from.y];
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (speed > 0 && distance > 0) target.push?.((dx / distance) * speed, (dy / distance) * speed);
}
