// The built-in behaviours. They use only what a game's own behaviour could, and take every number from the archetype.
import { hypot } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import type { Behaviour, EnemyBase } from './enemy-base.js';
import type { CreatureConfig, EnemyConfig } from './schemas/enemy.js';

/** 1 or −1: the side that it strafes to, changing now and then. */
function sideOf(enemy: EnemyBase): number {
  const { memory, random } = enemy;
  const ticksLeft = typeof memory.strafeTicks === 'number' ? memory.strafeTicks : 0;
  if (ticksLeft === 0) memory.side = random.randiRange(0, 1) * 2 - 1;
  memory.strafeTicks = ticksLeft === 0 ? random.randiRange(1, enemy.config.strafeTicks) : ticksLeft - 1;
  return memory.side === -1 ? -1 : 1;
}

/** @param ahead 1 to go toward the point, −1 to back away, 0 to do neither. */
function steer(enemy: EnemyBase, point: Point, ahead: number, strafe: number): void {
  const dx = point.x - enemy.x;
  const dy = point.y - enemy.y;
  const aside = strafe > 0 ? strafe * sideOf(enemy) : 0;
  const length = hypot(dx, dy) * (ahead !== 0 && aside !== 0 ? hypot(1, aside) : 1);
  if (length < 1e-9) return;
  const scale = enemy.speed / length;
  enemy.move((dx * ahead - dy * aside) * scale, (dy * ahead + dx * aside) * scale);
}

/** Goes round the walls until the target is in sight, then does as `ahead` says at that distance. */
function pursue(ahead: (distance: number, keepDistance: number, radius: number) => number): Behaviour {
  return (enemy, target) => {
    const waypoint = enemy.waypointTo(target);
    const isHidden = waypoint !== target && !enemy.canSee(target);
    enemy.turnToward(isHidden ? waypoint : target);
    if (isHidden) return steer(enemy, waypoint, 1, 0);
    if (enemy.tryAttack()) return;
    const { keepDistance, strafe } = enemy.config;
    const way = ahead(enemy.distanceTo(target), keepDistance, enemy.radius);
    // A wide enemy can see and attack through a gap that it cannot walk through.
    if (way > 0 && waypoint !== target) steer(enemy, waypoint, 1, 0);
    else steer(enemy, target, way, strafe);
  };
}

export const BUILT_IN_BEHAVIOURS: Readonly<Record<string, Behaviour>> = {
  /** Closes in, and stays. */
  melee: pursue((distance, keepDistance) => (distance > keepDistance ? 1 : 0)),
  /** Holds its distance, give or take its own width. */
  ranged: pursue((distance, keepDistance, radius) => {
    const excess = distance - keepDistance;
    return Math.abs(excess) > 2 * radius ? Math.sign(excess) : 0;
  }),
  stationary(enemy, target) {
    enemy.turnToward(target);
    enemy.tryAttack();
  },
};

/** @internal Beyond this distance from its target, such an enemy does nothing but walk there. It may be `Infinity`. */
export function onlyWalksBeyond(config: CreatureConfig, behaviour: Behaviour | undefined, radius: number): number {
  const { melee, ranged } = BUILT_IN_BEHAVIOURS;
  if ('phases' in config || config.strafe !== 0 || config.turnRate !== undefined) return Infinity;
  if (behaviour !== melee && behaviour !== ranged) return Infinity;
  // A pixel more, so that rounding cannot matter.
  const { moves = [] } = config as Partial<EnemyConfig>;
  return moves.reduce((most, { maxRange }) => Math.max(most, maxRange), config.keepDistance + 2 * radius + 1);
}
