import type { CombatOptions, Point, SceneCombat } from 'excalibur-scabbard/hits';
import { statuses } from '../data/index.js';

declare module 'excalibur-scabbard/hits' {
  interface Teams {
    loot: true;
  }
}

/** What the rules use of a combat. A scene's has it, and so does a headless one. */
export type Field = Pick<SceneCombat, 'define' | 'spawn' | 'units' | 'steer' | 'nearest' | 'setHostile'>;

export const COMBAT_OPTIONS: CombatOptions = { teams: ['loot'], statuses };

export const TAU = 2 * Math.PI;

export const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

export const toward = ({ x, y }: Point, angle: number, length: number) => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});
