import { TURN } from './noise.js';
import type { Painter } from './painter.js';
import { flame, type Ramp } from './palette.js';

export interface Fire {
  readonly height: number;
  readonly width?: number;
  /** From 0 to 1 through its flicker, which loops. */
  readonly cycle?: number;
  /** Pixels that the tip is blown sideways. */
  readonly lean?: number;
  readonly ramp?: Ramp;
}

/** A tongue of flame standing on a point: nested teardrops, hottest inside. */
export function paintFire(p: Painter, x: number, y: number, fire: Fire): void {
  const { height, width = height * 0.55, cycle = 0, lean = 0, ramp = flame } = fire;
  const tall = height * (1 + 0.1 * Math.sin(cycle * TURN * 2));
  const layers = [
    [1, 2],
    [0.84, 3],
    [0.64, 4],
    [0.4, 5],
  ] as const;
  for (const [size, tone] of height < 6 ? layers.slice(1) : layers) {
    const side = (sign: number) =>
      Array.from({ length: 11 }, (_, i) => {
        const up = (sign > 0 ? i : 10 - i) / 10;
        const girth = up < 0.3 ? Math.sqrt(1 - (1 - up / 0.3) ** 2) : Math.cos(((up - 0.3) / 0.7) * 1.5) ** 1.2;
        const rise = up * size;
        const sway = (Math.sin((rise * 0.9 - cycle) * TURN) * width * 0.2 + lean * rise) * rise;
        return [x + sway + (sign * girth * width * size) / 2, y - rise * tall - (1 - size) * height * 0.1];
      }).flat();
    p.fill([...side(1), ...side(-1)], ramp(tone));
  }
  if (height > 8)
    p.dot(x + lean * 1.3 + Math.sin(cycle * TURN) * 2, y - tall - 1 - cycle * 3, ramp(cycle < 0.5 ? 4 : 2));
}
