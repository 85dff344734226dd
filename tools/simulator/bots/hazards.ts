// A bot's picture of danger. Every telegraph, swing, shot and pool is reduced to circles that move in straight lines.
import {
  type AttackConfig,
  type Box,
  type EnemyBase,
  type Point,
  PortableMath,
  type ProjectileConfig,
  type ProjectileView,
  TICK_RATE,
} from '../../../core/index.js';
import tuning from './tuning.json' with { type: 'json' };

const { sin, cos, hypot } = PortableMath;

/** A circle that hurts from one tick to another, counted from now. It is at x, y at `from`, and moves on from there. */
export interface Hazard extends Point {
  readonly radius: number;
  /** Pixels per tick. */
  readonly vx: number;
  readonly vy: number;
  readonly from: number;
  readonly to: number;
}

interface Circle extends Point {
  readonly radius: number;
}

function sizeOf({ shape }: Box): { readonly halfLength: number; readonly radius: number } {
  switch (shape.kind) {
    case 'circle':
      return { halfLength: 0, radius: shape.radius };
    case 'capsule':
      return { halfLength: shape.length / 2, radius: shape.radius };
    case 'box':
      return { halfLength: Math.max(0, shape.width - shape.height) / 2, radius: shape.height / 2 };
    case 'polygon':
      return { halfLength: 0, radius: Math.max(...shape.points.map(({ x, y }) => hypot(x, y))) };
  }
}

/** A row of circles that roughly covers a box, with x along the aim. */
function circlesOf(box: Box): Circle[] {
  const { halfLength, radius } = sizeOf(box);
  const { offset = { x: 0, y: 0 }, rotation = 0 } = box;
  const gaps = Math.min(tuning.sight.mostSamples, Math.ceil(halfLength / radius));
  return Array.from({ length: gaps + 1 }, (_, i) => {
    const along = gaps && halfLength * ((2 * i) / gaps - 1);
    return { x: offset.x + cos(rotation) * along, y: offset.y + sin(rotation) * along, radius };
  });
}

/** How far from its wielder's centre an attack's boxes reach, before any lunge. */
export function boxReach({ boxes }: AttackConfig): number {
  return Math.max(0, ...boxes.flatMap(circlesOf).map(({ x, y, radius }) => hypot(x, y) + radius));
}

/** Ticks since an enemy's attack began. */
export function ageOf({ config, phase, progress }: NonNullable<EnemyBase['attack']>): number {
  const { windupTicks, activeTicks, recoveryTicks } = config;
  if (phase === 'windup') return progress * windupTicks;
  return windupTicks + (phase === 'active' ? progress * activeTicks : activeTicks + progress * recoveryTicks);
}

/** What is still to come of an enemy's swing. */
export function swingHazards(enemy: EnemyBase): Hazard[] {
  const { config, angle } = enemy.attack!;
  const start = config.windupTicks - ageOf(enemy.attack!);
  const vx = (cos(angle) * config.lunge) / TICK_RATE;
  const vy = (sin(angle) * config.lunge) / TICK_RATE;
  const { radiansPerSample, mostSamples } = tuning.sight;
  const samples = Math.min(mostSamples, Math.floor(Math.abs(config.arc) / radiansPerSample) + 1);
  const circles = config.boxes.flatMap(circlesOf);
  const hazards: Hazard[] = [];
  for (let i = 0; i < samples; i++) {
    const from = Math.max(0, start + (config.activeTicks * i) / samples);
    const to = start + (config.activeTicks * (i + 1)) / samples;
    if (to <= 0) continue;
    const rotation = angle + config.arc * ((i + 0.5) / samples - 0.5);
    const [c, s] = [cos(rotation), sin(rotation)];
    const lunged = from - Math.max(0, start);
    for (const { x, y, radius } of circles) {
      // Between two samples of an arc there must be no gap to stand in.
      const swept = (hypot(x, y) * Math.abs(config.arc)) / samples / 2;
      hazards.push({
        x: enemy.x + x * c - y * s + vx * lunged,
        y: enemy.y + x * s + y * c + vy * lunged,
        radius: Math.max(radius, swept),
        vx,
        vy,
        from,
        to,
      });
    }
  }
  return hazards;
}

/** A projectile that was launched `age` ticks ago, or is yet to be if that is negative. */
function flight(config: ProjectileConfig, { x, y }: Point, angle: number, age: number): Hazard {
  const { radius, speed, armTicks, lifeTicks } = config;
  const from = Math.max(0, armTicks - age);
  const pace = speed / TICK_RATE;
  return { x, y, radius, vx: cos(angle) * pace, vy: sin(angle) * pace, from, to: armTicks + lifeTicks - age };
}

export function projectileHazard(projectile: ProjectileView): Hazard {
  return flight(projectile.config, projectile, projectile.angle, projectile.age);
}

/** The first fan of the shots that an enemy is seen to be aiming. Marks on the ground are read once they appear. */
export function aimedHazards(enemy: EnemyBase, projectiles: ReadonlyMap<string, ProjectileConfig>): Hazard[] {
  const attack = enemy.attack!;
  const age = ageOf(attack) - attack.config.windupTicks;
  return attack.config.projectiles.flatMap(({ projectile, at, count, spread, distance }) => {
    const config = projectiles.get(projectile)!;
    if (at !== 'self' || config.speed === 0) return [];
    const out = distance + (Math.max(0, age - config.armTicks) * config.speed) / TICK_RATE;
    return Array.from({ length: count }, (_, i) => {
      const angle = attack.angle + (i - (count - 1) / 2) * spread;
      return flight(config, { x: enemy.x + cos(angle) * out, y: enemy.y + sin(angle) * out }, angle, age);
    });
  });
}

/** A walk: from x, y at a steady velocity for some ticks, and then standing. */
export interface Walk extends Point {
  readonly radius: number;
  readonly vx: number;
  readonly vy: number;
  readonly ticks: number;
}

/** The first tick from `from` to `to` at which a hazard touches someone who is at x, y + v × t. */
function firstTouch(
  hazard: Hazard,
  x: number,
  y: number,
  vx: number,
  vy: number,
  reach: number,
  from: number,
  to: number,
) {
  if (from > to) return Infinity;
  const dx = hazard.x + hazard.vx * (from - hazard.from) - x - vx * from;
  const dy = hazard.y + hazard.vy * (from - hazard.from) - y - vy * from;
  const clearance = dx * dx + dy * dy - reach * reach;
  if (clearance <= 0) return from;
  const wx = hazard.vx - vx;
  const wy = hazard.vy - vy;
  const closing = -(dx * wx + dy * wy);
  const squaredSpeed = wx * wx + wy * wy;
  const discriminant = closing * closing - squaredSpeed * clearance;
  if (closing <= 0 || discriminant < 0) return Infinity;
  const touch = from + (closing - Math.sqrt(discriminant)) / squaredSpeed;
  return touch <= to ? touch : Infinity;
}

/** Ticks until any of the hazards catches a walk, or infinity if none does within the horizon. */
export function ticksUntilHit(hazards: readonly Hazard[], walk: Walk, horizon: number): number {
  const { x, y, vx, vy, ticks } = walk;
  let soonest = Infinity;
  for (const hazard of hazards) {
    const reach = hazard.radius + walk.radius;
    const to = Math.min(hazard.to, horizon);
    const moving = firstTouch(hazard, x, y, vx, vy, reach, hazard.from, Math.min(to, ticks));
    const standing = firstTouch(hazard, x + vx * ticks, y + vy * ticks, 0, 0, reach, Math.max(hazard.from, ticks), to);
    soonest = Math.min(soonest, moving, standing);
  }
  return soonest;
}
