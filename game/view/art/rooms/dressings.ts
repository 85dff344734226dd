// What a route does to a floor's theme, so that a den is a den on every floor.
import { noise, TURN } from '../../paint/noise.js';
import { arc, box, type Painter } from '../../paint/painter.js';
import {
  bone,
  brass,
  type Colour,
  cold,
  crimson,
  dust,
  flame,
  INK,
  rose,
  steel,
  violet,
  wax,
  wood,
} from '../../paint/palette.js';
import { paintBarrel } from '../creatures/barrel.js';
import { lancet, paintBone, paintCandle, SMALL_SKULL } from './furnishings.js';
import type { Theme } from './theme.js';

const CROWN: readonly number[] = [-14, -8, -7, -1, 0, -13, 7, -1, 14, -8, 11, 10, -11, 10];

/** A ring in the floor, worn through here and there. */
function paintRing(p: Painter, radius: number, colour: Colour): void {
  for (let part = 0; part < 24; part++) {
    const path = arc(0, 0, radius, radius, (part / 24) * TURN, ((part + 1) / 24) * TURN);
    if (noise(part, radius) > 0.12) p.limb(path, 1, 1, () => colour, { soft: true });
  }
}

function paintGear(p: Painter, x: number, y: number, radius: number, tone: number): void {
  for (let tooth = 0; tooth < 8; tooth++)
    p.at({ x, y, angle: (tooth / 8) * TURN }, () => p.plate(box(radius - 2, -1.5, 4.5, 3), brass, { tone }));
  p.ball(x, y, radius, radius, brass, { tone, soft: true });
  p.disc(x, y, radius * 0.4, radius * 0.4, INK);
}

/** A hooded saint with a candle, standing on the origin. */
export function paintSaint(p: Painter): void {
  p.disc(0, -39, 10, 10, brass(4.5));
  p.disc(0, -39, 8, 8, brass(3));
  p.plate(box(-13, -5, 26, 5), dust, { tone: -1 });
  p.drape([-5, -35, 5, -35, 9, -29, 8, -18, 11, -5, -11, -5, -8, -18, -9, -29], dust, { folds: 3 });
  p.ball(0, -38, 5.5, 6.5, dust, { tone: 0.5 });
  p.disc(0, -37, 3, 3.8, dust(1));
  for (const side of [-1, 1]) p.limb([side * 7, -29, side * 6, -22, side, -21], 2.2, 1.7, dust, { tone: 0.5 });
  paintCandle(p, 0, -21, 5, 3);
  p.stamp('.y. yWy yWy', 0.5, -29, flame, { soft: true });
}

const den: Partial<Theme> = {
  gloom: '#1e030a',
  firelight: '#ff4a2a',
  motes: { colour: crimson(4), rise: 0.1 },
  paintAlcove(p) {
    p.drape([-11, -50, 11, -50, 11, -14, 6, -20, 2, -9, -3, -19, -11, -12], crimson, { tone: -0.5, folds: 2 });
    p.limb([-14, -50, 14, -50], 1.2, 1.2, bone);
    p.at({ y: -39, scale: 0.5 }, () => p.plate(CROWN, brass, { tone: 0.5 }));
    p.stamp(SMALL_SKULL.replaceAll('kk', 'kr'), 0, -30, bone);
  },
  paintLitter(p, luck) {
    if (luck < 0.3) p.stamp('.45.... 3443.45 .22.343 ..45.2. ..33...', 0, 0, brass, { tone: -1.5 });
    else if (luck < 0.38) p.stamp(SMALL_SKULL, 0, 0, bone, { tone: -2 });
    else if (luck < 0.7) paintBone(p, 0, 0, luck * 40, -2);
    else if (luck < 0.76) for (const x of [-3, 0, 3]) p.line([x + 3, -5, x - 2, 4], INK);
    else p.disc(0, 0, 5, 2.5, crimson(1.5));
  },
  // In gold, since red on the floor is a warning.
  paintCentre(p) {
    for (const radius of [74, 66]) paintRing(p, radius, brass(1.5));
    for (let fang = 0; fang < 14; fang++)
      p.at({ angle: (fang / 14) * TURN }, () => p.fill([64, -5, 48, 0, 64, 5], brass(1.5)));
    p.at({ scale: 2.2 }, () => p.fill(CROWN, brass(1)));
    p.at({ scale: 2.2 }, () => p.line([...CROWN, -14, -8], brass(2)));
  },
};

const shrine: Partial<Theme> = {
  carpet: (tone) => cold(tone - 0.5),
  gloom: '#141433',
  firelight: '#ffe9b0',
  motes: { colour: brass(5), rise: 0.08 },
  paintAlcove(p) {
    p.plate(lancet(0, 0, 16, 56), dust, { tone: -1 });
    const leading = (x: number, y: number) => ((x + y) % 6 && (x - y) % 6 ? -1 : -2);
    p.plate(lancet(0, 0, 14, 54), cold, { grain: leading, soft: true });
    paintSaint(p);
    for (const x of [-11, 11]) p.stamp('.4.5. 45445 .343.', x, -5, rose);
  },
  paintLitter(p, luck) {
    p.stamp(luck < 0.5 ? '43.... ....43 .43...' : '.4. 4g3 .3.', 0, 0, luck < 0.75 ? rose : dust, { soft: true });
  },
  paintCentre(p) {
    paintRing(p, 46, brass(2.5));
    for (let petal = 0; petal < 12; petal++) {
      p.at({ angle: (petal / 12) * TURN }, () =>
        p.plate([14, 0, 32, -7, 43, 0, 32, 7], petal % 2 ? cold : violet, { tone: -1.5 }),
      );
    }
    p.ball(0, 0, 11, 11, brass, { tone: -1 });
    p.stamp('..4.. .44.. .454. 45554 45.54 .444.', 0, 0, wax, { soft: true, tone: -1 });
  },
};

const traps: Partial<Theme> = {
  carpet: (tone) => wood(tone + 0.5),
  gloom: '#0a0c08',
  firelight: '#e8c050',
  paintAlcove(p, luck) {
    p.plate(box(-16, -48, 32, 36), steel, { tone: -1 });
    p.rect(-13, -45, 26, 30, INK);
    for (let y = -45; y < -18; y += 4) p.rect(luck < 0.5 ? 9 : -11, y, 2, 3, steel(3));
    paintGear(p, luck < 0.5 ? -4 : 4, -35, 7, -0.5);
    paintGear(p, luck < 0.5 ? 3 : -3, -22, 4, -1);
    for (let x = -15; x < 14; x += 6) p.plate([x, -12, x + 6, -12, x + 3, -5], steel);
  },
  paintLitter(p, luck) {
    if (luck < 0.3) paintGear(p, 0, 0, 3, -1.5);
    else if (luck < 0.55) p.at({ angle: luck * 50 }, () => p.plate([-5, -2, 6, 0, -5, 2], steel, { tone: -0.5 }));
    else if (luck < 0.8) for (const x of [0, 5]) p.disc(x, x / 2, 4 - x / 2, 2.4 - x / 4, crimson(1.5));
    else p.stamp(SMALL_SKULL, 0, 0, bone, { tone: -2 });
  },
};

const powder: Partial<Theme> = {
  firelight: '#ff9a30',
  paintAlcove(p) {
    p.plate(box(-17, -44, 34, 44), wood, { tone: -0.5 });
    p.rect(-14, -41, 28, 39, INK);
    for (const y of [-23, -3]) {
      for (const x of [-7, 7]) p.at({ x, y, scale: 0.66 }, () => paintBarrel(p));
      p.plate(box(-17, y + 1, 34, 3), wood);
    }
  },
  paintLitter(p, luck) {
    if (luck < 0.4) p.at({ angle: luck * 50 }, () => p.plate(box(-6, -1.5, 12, 3), wood, { tone: -1 }));
    else {
      p.disc(0, 0, 3 + luck * 4, 1 + luck * 2, brass(1));
      p.line([-2, -1, 1, -1], brass(2.5));
    }
  },
};

/** By the look of a route. */
export const DRESSINGS: ReadonlyMap<string, Partial<Theme>> = new Map(Object.entries({ den, shrine, traps, powder }));
