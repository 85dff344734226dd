// What all the loads share. Nobody dies, and the crowd starts packed, so the figures settle within a second.
import type { Scene } from 'excalibur';
import type { Point, Profiler } from 'excalibur-scabbard/core';
import numbers from './numbers.json' with { type: 'json' };

export { numbers };

export interface Settings {
  readonly enemies: number;
  /** Launched each second: a multiple of 60. */
  readonly projectiles: number;
  readonly triggers: number;
}

export interface Load {
  readonly player: Point;
  readonly enemies: readonly Point[];
  readonly projectiles: readonly Point[];
  /** One tick, booked to the profiler. A load that lives in the scene has none, since the plugin steps it. */
  step?(): void;
  dispose(): void;
}

export type LoadFactory = (settings: Settings, profiler: Profiler, scene: Scene) => Promise<Load>;

const { chance, burstRadius, skillMultiplier, burnTicks, burnDamage } = numbers.trigger;

export const BURN = { id: 'burn', durationTicks: burnTicks, baseDamage: burnDamage };

const EFFECTS = [
  { op: 'burst', radius: burstRadius, skillMultiplier },
  { op: 'apply_status', status: BURN.id },
  { op: 'deal_damage', skillMultiplier },
] as const;

export const triggerAt = (index: number) =>
  ({ on: 'hit', when: { chance }, do: [EFFECTS[index % EFFECTS.length]!] }) as const;

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function crowdRadius(enemies: number): number {
  return Math.hypot(numbers.player.clearing, numbers.enemy.spacing * Math.sqrt(enemies));
}

/** Like the seeds of a sunflower. */
export function startingPlaces(enemies: number, centre: Point): Point[] {
  return Array.from({ length: enemies }, (_, i) => ({
    x: centre.x + crowdRadius(i) * Math.cos(i * GOLDEN_ANGLE),
    y: centre.y + crowdRadius(i) * Math.sin(i * GOLDEN_ANGLE),
  }));
}

/** An enemy's velocity: round the player and a little inward. A straight chase would crush a large crowd. */
export function swirl(at: Point, player: Point): [vx: number, vy: number] {
  const { speed, inward } = numbers.enemy;
  const [dx, dy] = [player.x - at.x, player.y - at.y];
  const pace = speed / Math.max(numbers.player.clearing, Math.sqrt(dx * dx + dy * dy));
  return [(dx * inward + dy) * pace, (dy * inward - dx) * pace];
}
