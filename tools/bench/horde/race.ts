// Runs one horde on several contenders, and checks the work that each did, so that nobody wins by doing less.
import { interleave } from '../timing.js';
import type { Contender } from './contenders.js';
import { BODY_RADIUS, type Horde } from './horde.js';

/** A body deeper than this many pixels is counted as inside a wall. */
const WALL_TOLERANCE = 1;

export interface Result {
  readonly contender: Contender;
  readonly ticks: number;
  readonly p50: number;
  readonly p99: number;
  /** Its p50 over Scabbard's in the same ticks. */
  readonly ratio: number | undefined;
  /** This and the rest are left out for one that did not play to the end. */
  readonly hits?: number;
  /** The mean distance from an enemy to its nearest neighbour, at the end. */
  readonly spacing?: number;
  readonly inWalls?: number;
}

export function meanNearestDistance(positions: Float64Array): number {
  const points = Array.from({ length: positions.length / 2 }, (_, i) => ({
    x: positions[2 * i]!,
    y: positions[2 * i + 1]!,
  }));
  points.sort((a, b) => a.x - b.x);
  let sum = 0;
  for (const [i, { x, y }] of points.entries()) {
    let nearest = Infinity;
    for (const step of [-1, 1]) {
      for (let j = i + step; j >= 0 && j < points.length && Math.abs(points[j]!.x - x) < nearest; j += step) {
        nearest = Math.min(nearest, Math.hypot(points[j]!.x - x, points[j]!.y - y));
      }
    }
    sum += nearest;
  }
  return sum / points.length;
}

export function countInWalls(horde: Horde, positions: Float64Array): number {
  let count = 0;
  for (let i = 0; i < positions.length; i += 2) {
    if (horde.wallDepth(positions[i]!, positions[i + 1]!, BODY_RADIUS) > WALL_TOLERANCE) count++;
  }
  return count;
}

export async function race(horde: Horde, contenders: readonly Contender[], ticks: number): Promise<Result[]> {
  const entries = [];
  for (const contender of contenders) {
    const played = Math.min(ticks, contender.mostTicks(horde));
    if (played > 0) entries.push({ contender, played, fight: await contender.start(horde), hits: 0 });
  }
  const timings = interleave(
    ticks,
    entries.map((entry) => (tick) => {
      if (tick < entry.played) entry.hits += entry.fight.tick(tick);
    }),
  );
  const ours = timings[entries.findIndex(({ contender }) => contender.id === 'scabbard')];
  return entries.map(({ contender, played, fight, hits }, i) => {
    fight.dispose();
    const { p50, p99 } = timings[i]!.first(played);
    const times = { contender, ticks: played, p50, p99, ratio: ours && p50 / ours.first(played).p50 };
    if (played < ticks) return times;
    const { positions } = fight;
    return { ...times, hits, spacing: meanNearestDistance(positions), inWalls: countInWalls(horde, positions) };
  });
}
