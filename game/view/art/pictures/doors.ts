// A door is an open arch with a glimpse of what lies behind it.
import { Bitmap } from '../../paint/bitmap.js';
import { paintFire } from '../../paint/fire.js';
import { dither, noise, pick, seedOf, TURN } from '../../paint/noise.js';
import { box, Painter } from '../../paint/painter.js';
import {
  bone,
  brass,
  CLEAR,
  cold,
  crimson,
  INK,
  moss,
  type Ramp,
  slate,
  soot,
  steel,
  teal,
  violet,
} from '../../paint/palette.js';
import { paintBarrel } from '../creatures/barrel.js';
import { creatureSprite } from '../creatures/sprites.js';
import { signSprite } from '../effects/marks.js';
import { paintSaint } from '../rooms/dressings.js';
import { lancet, paintCandle, SMALL_SKULL } from '../rooms/furnishings.js';
import * as m from './motifs.js';

const [WIDTH, HEIGHT] = [88, 96];
const OPENING = lancet(0, -4, 29, 78);
const HORIZON = -24;

interface Glimpse {
  readonly light: Ramp;
  paint(p: Painter, cycle: number): void;
}

function candle(p: Painter, x: number, y: number, height: number, cycle: number): void {
  paintCandle(p, x, y, height);
  paintFire(p, x, y - height - 1, { height: 7, cycle: (cycle + noise(x, y)) % 1 });
}

function creature(p: Painter, look: string, x: number, y: number, cycle: number, isElite = false): void {
  p.bitmap.paste(
    creatureSprite(look, 8, 'idle', Math.floor(cycle * 6), false, isElite ? 'elite' : 'plain').paint(),
    x,
    y,
  );
}

const GLIMPSES = new Map<string, Glimpse>(
  Object.entries<Glimpse>({
    stair: {
      light: slate,
      paint(p, cycle) {
        p.fill(lancet(0, -36, 11, 28), INK);
        for (let step = 0; step < 6; step++) {
          const [half, y] = [12 + step * 4, -37 + step * 4 + step * step * 0.3];
          p.plate(box(-half, y, half * 2, 7), slate, { tone: step * 0.4 - 1.5 });
        }
        candle(p, -17, -17, 8, cycle);
        candle(p, 19, -10, 11, cycle);
      },
    },
    den: {
      light: crimson,
      paint(p, cycle) {
        for (const [x, y] of [
          [-17, -52],
          [13, -58],
          [-4, -66],
          [21, -45],
        ] as const)
          if (noise(x, cycle * 6) > 0.15) p.stamp('yo..oy', x, y, brass, { soft: true });
        creature(p, 'ghoul', -16, -19, (cycle + 0.5) % 1, true);
        creature(p, 'warden', 7, -10, cycle, true);
        p.bitmap.paste(signSprite('crown').paint(), 7, -50);
        for (const x of [-20, -12, 23]) p.stamp(SMALL_SKULL, x, -8 - (x & 2), bone, { tone: -0.5 });
      },
    },
    traps: {
      light: moss,
      paint(p, cycle) {
        p.at({ y: -82, angle: Math.sin(cycle * TURN) * 0.3 }, () => {
          p.limb([0, 0, 0, 34], 1.2, 1.2, brass);
          p.plate([-15, 27, -7, 32, 0, 30, 7, 32, 15, 27, 12, 36, 0, 42, -12, 36], steel, { gloss: true, tone: 1 });
        });
        for (const [y, gap, height] of [
          [-21, 7, 10],
          [-14, 9, 13],
          [-6, 11, 15],
        ] as const) {
          for (let x = -gap * 4 + (y & 1) * 3; x < 30; x += gap)
            p.drape([x - 3, y, x, y - height, x + 3, y], steel, { tone: 1.5 + y / 12, gloss: true });
        }
        p.stamp(SMALL_SKULL, 11, -17, bone);
      },
    },
    shrine: {
      light: cold,
      paint(p, cycle) {
        p.at({ y: -16 }, () => paintSaint(p));
        for (const [x, y, height] of [
          [-20, -14, 10],
          [20, -14, 9],
          [-13, -8, 5],
          [14, -8, 6],
        ] as const)
          candle(p, x, y, height, cycle);
      },
    },
    vigil: {
      light: violet,
      paint(p, cycle) {
        p.at({ y: -52 }, () => m.skull(p, crimson(cycle < 0.5 ? 4 : 5)));
        p.plate(box(-19, -17, 38, 9), slate);
        p.plate(box(-22, -23, 44, 7), slate, { tone: 1 });
        p.at({ y: -28, scale: 0.55 }, () => m.heart(p));
        for (const x of [-16, 16]) candle(p, x, -20, 12, cycle);
      },
    },
    powder: {
      light: soot,
      paint(p, cycle) {
        p.at({ y: -59, scale: 0.8 }, () => m.skull(p, crimson(4)));
        for (const [x, y] of [
          [0, -22],
          [-14, -9],
          [13, -8],
        ] as const)
          p.at({ x, y }, () => paintBarrel(p));
        paintFire(p, 14, -28, { height: 10, cycle });
      },
    },
  }),
);

/** A route that Tallow does not know shows a lantern, in a light that goes by its name. */
const unknown = (look: string): Glimpse => ({
  light: pick([teal, violet, brass, cold], noise(seedOf(look))),
  paint: (p, cycle) =>
    p.at({ y: -82, angle: Math.sin(cycle * TURN) * 0.06 }, () => {
      p.line([0, 0, 0, 22], brass(3));
      p.at({ y: 38 }, () => m.lantern(p));
    }),
});

export const hasDoor = (look: string): boolean => GLIMPSES.has(look);

export function paintDoor(look: string, cycle: number): Bitmap {
  const glimpse = GLIMPSES.get(look) ?? unknown(look);
  const sheet = () => new Painter(new Bitmap(WIDTH, HEIGHT, WIDTH / 2, HEIGHT - 1));
  const opening = sheet();
  opening.fill(OPENING, INK);

  const behind = sheet();
  const glow = (x: number, y: number) => 2.6 - Math.hypot(x, (y + 32) * 0.7) / 15 + (y > HORIZON ? 0.8 : 0);
  behind.bitmap.paste(opening.bitmap.recoloured((_, x, y) => glimpse.light(glow(x, y) + dither(x, y) * 0.5)));
  glimpse.paint(behind, cycle);

  const p = sheet();
  const joints = (x: number, y: number) =>
    (y > -48 ? y % 11 === 0 : Math.abs(((Math.atan2(x, -y - 44) * 3.4 + 8.5) % 1) - 0.5) > 0.45)
      ? -1.5
      : noise(x >> 1, y) < 0.06
        ? -0.5
        : 0;
  p.plate(lancet(0, -3, 39, 90), slate, { tone: 0.5, grain: joints });
  p.plate(lancet(0, -3, 31, 81), slate, { tone: -1 });
  p.bitmap.paste(behind.bitmap.recoloured((colour, x, y) => (opening.bitmap.get(x, y) ? colour : CLEAR)));
  for (const x of [-41, 29]) for (const y of [-53, -11]) p.plate(box(x, y, 12, 6), slate, { tone: 1 });
  p.plate(box(-42, -5, 84, 5), slate, { tone: 1 });
  p.plate([-6, -93, 6, -93, 4, -80, -4, -80], slate, { tone: 1.5 });
  p.ball(0, -87, 2.6, 3.2, glimpse.light, { gloss: true, tone: 1 });
  p.outline();
  return p.bitmap;
}
