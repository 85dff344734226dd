// Short flipbooks, each of BURST_FRAMES frames about the origin.
import { paintFire } from '../../paint/fire.js';
import { easeOut, mix, noise, TURN } from '../../paint/noise.js';
import { arc, type Painter, painted } from '../../paint/painter.js';
import { bone, CLEAR, type Colour, type Ramp, slate } from '../../paint/palette.js';
import { sprites } from '../sprite.js';
import { rampFor } from './looks.js';

export const BURST_FRAMES = 6;

const shareOf = (frame: number) => (frame + 1) / BURST_FRAMES;

/** A ring of slivers, each thickest in its middle, with gaps that widen as it ages from 0 to 1. */
function ring(p: Painter, radius: number, width: number, age: number, ramp: Ramp): void {
  const slivers = 4 + Math.round(Math.sqrt(radius));
  for (let i = 0; i < slivers; i++) {
    const half = (TURN / slivers) * mix(0.62, 0.2, age) * (0.8 + noise(i) * 0.3);
    const inner = radius - width * (0.6 + noise(i, 1) * 0.6);
    p.at({ angle: (i / slivers) * TURN + age * 0.2 }, () => {
      const edge = arc(0, 0, radius, radius, -half, half);
      const back = [0.5, 0, -0.5].flatMap((part) => [Math.cos(half * part) * inner, Math.sin(half * part) * inner]);
      p.fill([...edge, ...back], ramp(4 - age * 2));
      p.line(edge, ramp(5.4 - age * 2));
    });
  }
}

/** A star of splinters, longest along x. */
export const sparkSprite = sprites('spark', (look: string, size: number, frame: number) =>
  painted(size * 2, (p) => {
    const [ramp, share] = [rampFor(look), shareOf(frame)];
    for (let ray = 0; ray < 8; ray++) {
      const length = size * (ray % 4 === 0 ? 1.5 : ray % 2 ? 0.65 : 0.9) * mix(0.6, 1, easeOut(share));
      const [from, half] = [frame ? length * share * 0.9 : 0, (1.15 - share) * size * 0.16];
      p.at({ angle: (ray / 8) * TURN }, () =>
        p.fill(
          [from, 0, mix(from, length, 0.3), -half, length, 0, mix(from, length, 0.3), half],
          ramp(frame < 3 ? 5 : 4),
        ),
      );
    }
    if (frame < 2) p.disc(0, 0, size * (0.4 - frame * 0.15), size * (0.4 - frame * 0.15), bone(5));
  }),
);

/** A ring that runs out to a radius and thins. */
export const ringSprite = sprites('ring', (look: string, radius: number, frame: number) =>
  painted(radius + 2, (p) => {
    const share = shareOf(frame);
    ring(p, radius * mix(0.3, 1, easeOut(share)), 1 + (1 - share) * Math.min(6, radius * 0.16), share, rampFor(look));
  }),
);

/** A round cloud that swells, then hollows out. */
export const puffSprite = sprites('puff', (look: string, size: number, frame: number) =>
  painted(size * 3, (p) => {
    const share = shareOf(frame);
    const radius = size * mix(0.55, 1, easeOut(share));
    for (const [x, y, scale] of [
      [-0.7, 0.2, 0.65],
      [0.7, 0.3, 0.55],
      [0, 0, 1],
    ] as const) {
      p.ball(x * radius, y * radius - share * size, radius * scale, radius * scale * 0.85, rampFor(look), {
        tone: -share,
        soft: true,
      });
    }
    if (frame > 1) p.disc(size * 0.1, size * (0.5 - share * 1.3), size * share * 1.3, size * share * 1.05, CLEAR);
  }),
);

/** The ground bursts, out to a radius: in shards of stone for a shock, and otherwise in tongues. */
export const eruptionSprite = sprites('eruption', (look: string, radius: number, frame: number) =>
  painted(radius + 34, (p) => {
    const [ramp, share] = [rampFor(look), shareOf(frame)];
    ring(p, radius, 1 + (1 - share) * 4, share - 0.15, ramp);
    const count = Math.min(26, Math.ceil(radius / 2.6));
    const spots = Array.from({ length: count }, (_, i) => {
      const out = Math.sqrt(i / count) * (radius - 3) * mix(0.8, 1, share);
      return { i, x: Math.cos(i * 2.4) * out, y: Math.sin(i * 2.4) * out + 2 };
    });
    for (const { i, x, y } of spots.sort((a, b) => a.y - b.y)) {
      const height = (11 + noise(i) * 13) * [0.6, 1, 0.95, 0.75, 0.5, 0.25][frame]!;
      if (look !== 'shock' && look !== 'bone')
        paintFire(p, x, y - share * 4, { height, width: height * 0.5, cycle: noise(i, frame), ramp });
      else {
        p.ball(x, y, 5, 2.4, slate, { tone: -0.5 });
        p.drape([x - 3.5, y, x + (x / radius) * 5, y - height, x + 3.5, y], ramp, { tone: 0.5 });
      }
    }
  }),
);

/** A stain on the floor. */
export const splatSprite = sprites('splat', (colour: Colour, size: number, variant: number) =>
  painted(size * 3 + 2, (p) => {
    p.disc(0, 0, size, size * 0.6, colour);
    for (let i = 0; i < size; i++) {
      const [angle, out] = [noise(i, variant) * TURN, size * (0.6 + noise(variant, i, 1) * 1.2)];
      const radius = Math.max(0.7, size * 0.75 - out * 0.4);
      p.disc(Math.cos(angle) * out, Math.sin(angle) * out * 0.6, radius, radius * 0.7, colour);
    }
  }),
);
