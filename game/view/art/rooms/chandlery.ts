import { paintFire } from '../../paint/fire.js';
import { noise } from '../../paint/noise.js';
import { box } from '../../paint/painter.js';
import { brass, flame, INK, soot, steel, wax, wood } from '../../paint/palette.js';
import { lancet, paintCandle, paintColumn } from './furnishings.js';
import { basketWeave } from './paving.js';
import type { Theme } from './theme.js';

/** Where candles are made: soot, brass and spilled wax. */
export const chandlery: Theme = {
  stone: soot,
  carpet: steel,
  liquid: { ramp: wax, tone: 2.1, hasSet: true },
  growth: soot,
  gloom: '#12040c',
  firelight: '#ff8a1e',
  glow: [soot, wood],
  motes: { colour: flame(3), rise: 0.22 },
  paving: basketWeave,
  paintAlcove(p, luck) {
    if (luck < 0.5) {
      for (const y of [-46, -26]) {
        for (let x = -12; x <= 12; x += 4) {
          p.line([x, y, x, y + 4], wax(2));
          p.drape(box(x - 1, y + 4, 3, 8 + Math.floor(noise(x, y, luck * 99) * 6)), wax);
        }
        p.limb([-15, y, 15, y], 1.3, 1.3, wood, { tone: 0.5 });
      }
      return;
    }
    p.drape(box(-5, -56, 10, 26), brass, { tone: -1, gloss: true });
    p.plate(lancet(0, 0, 16, 38), brass, { tone: -1 });
    p.fill(lancet(0, -4, 12, 29), flame(0.5));
    for (const x of [-6, 6, 0]) paintFire(p, x, -4, { height: x ? 15 : 22, cycle: (luck * 9 + x / 7 + 1) % 1 });
    for (const x of [-8, -3, 2, 7]) p.rect(x, -27 + Math.abs(x) / 2, 1.5, 24 - Math.abs(x) / 2, INK);
    p.plate(box(-17, -5, 34, 5), steel, { tone: -1 });
  },
  paintInlay(p, luck) {
    p.plate(box(-14, -11, 28, 22), soot, { tone: -1 });
    for (let x = -11; x < 10; x += 4) {
      p.rect(x, -8, 2, 16, INK);
      p.rect(x, -2 - Math.round(noise(x, luck * 99) * 4), 2, 8, flame(luck < 0.5 ? 1.5 : 0.5));
    }
    p.rect(-12, -1, 24, 2, soot(2));
  },
  paintLitter(p, luck) {
    if (luck < 0.3) p.at({ angle: luck * 60 }, () => p.limb([-4, 0, 3, 0], 1.5, 1.5, wax, { tone: -1.5 }));
    else if (luck < 0.55) for (const x of [0, 5]) p.disc(x, x / 2, 3.4 - x / 2.5, 2 - x / 5, wax(1.5));
    else if (luck < 0.85) p.stamp('.22... 2112.2 1O1211 .111o1', 0, 0, soot);
    else p.stamp('.3.3. 33233 .2.2. 32222 .2.2.', 0, 0, brass, { tone: -0.5 });
  },
  paintPillar(p, luck) {
    paintColumn(p, soot);
    for (const y of [-36, -23])
      p.drape([-11, y, 0, y + 2, 11, y, 11, y + 3, 0, y + 5, -11, y + 3], brass, { gloss: true, tone: -0.5 });
    p.ball(0, -51, 11, 5, wax, { tone: -0.5 });
    for (let x = -9; x < 10; x += 3)
      p.limb([x, -49, x, -46 + noise(x, luck * 99) ** 2 * 16], 1.4, 1, wax, { soft: true, tone: -0.5 });
    paintCandle(p, 2, -51, 5);
  },
  paintObstacle(p, luck) {
    for (const x of [-11, 11]) p.limb([x, -8, x * 1.15, -2], 2.4, 1.8, steel, { tone: -1 });
    p.disc(0, -3, 8, 2.4, flame(2));
    p.ball(0, -16, 15.5, 13, steel, { gloss: true, tone: -1 });
    p.ball(0, -25, 15.5, 8.5, brass, { tone: -0.5 });
    p.disc(0, -25, 13, 6.4, wax(0.5));
    p.disc(0, -24, 12, 5.2, luck < 0.5 ? wax(2.5) : flame(2.5));
    p.disc(1, -23.5, 8, 3.2, luck < 0.5 ? wax(3) : flame(3));
    p.line([-3, -24, 0, -25, 4, -24], wax(4));
    for (const x of [-8, 0, 8]) p.dot(x, -11 - Math.abs(x) / 4, brass(3.5));
    const spill = luck * 20 - 8;
    p.limb([spill, -18, spill, -14 + luck * 4], 1.5, 1, wax, { soft: true, tone: -0.5 });
  },
};
