import type { Point } from 'excalibur-scabbard';
import { mix, noise } from '../paint/noise.js';
import type { Ramp } from '../paint/palette.js';
import type { Brush } from './brush.js';

/** Pixels between the bends of a bolt, and how far each may stray. */
const STRIDE = 11;
const STRAY = 9;

/** A crooked line of light. It keeps its shape as it grows from one place. */
export function drawBolt(brush: Brush, from: Point, to: Point, ramp: Ramp, opacity = 1): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const strayAt = (bend: number) => (bend ? (noise(bend, from.x, from.y) - 0.5) * STRAY : 0);
  brush.ctx.opacity = opacity;
  for (const [size, tone] of [
    [3, 2.5],
    [1, 5],
  ] as const) {
    for (let along = 0; along < length; along += (size + 1) / 2) {
      const bend = Math.floor(along / STRIDE);
      const stray = mix(strayAt(bend), strayAt(bend + 1), along / STRIDE - bend) * Math.min(1, (length - along) / 6);
      const [x, y] = [from.x + dx * along - dy * stray, from.y + dy * along + dx * stray];
      brush.rect(ramp(tone), x - (size >> 1), y - (size >> 1), size, size);
    }
  }
  brush.ctx.opacity = 1;
}
