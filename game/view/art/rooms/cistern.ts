import { noise, TURN } from '../../paint/noise.js';
import { box, type Painter } from '../../paint/painter.js';
import { brass, cold, drowned, INK, moss, rot, steel, teal, wetstone, wood } from '../../paint/palette.js';
import { lancet, paintColumn } from './furnishings.js';
import { diamonds } from './paving.js';
import type { Theme } from './theme.js';

function paintWeed(p: Painter, from: number, to: number, y: number, luck: number): void {
  for (let x = from; x < to; x += 2) {
    const length = 1 + noise(x, y, luck * 99) ** 2 * 14;
    p.limb([x, y, x, y + length], 1.5, 0.6, moss, { soft: true });
  }
}

/** A chapel under the water line. */
export const cistern: Theme = {
  stone: wetstone,
  carpet: drowned,
  liquid: { ramp: teal, tone: 2 },
  growth: moss,
  gloom: '#02101a',
  firelight: '#ffcc58',
  glow: [(tone) => rot(tone - 1), (tone) => brass(tone - 1.5)],
  motes: { colour: teal(4.5), rise: 0.06 },
  paving: diamonds,
  paintAlcove(p, luck) {
    if (luck < 0.3) {
      p.ball(0, -28, 11, 11, wetstone, { tone: 0.5 });
      p.disc(0, -28, 8, 8, INK);
      p.drape([-5, -24, 5, -24, 6, 1, -6, 1], teal, { folds: 4, tone: 0.5 });
      for (const x of [-5, -1, 3]) p.rect(x, -35, 2, 14, steel(2));
      p.disc(0, 2, 10, 2.5, teal(3));
      return paintWeed(p, -9, 9, -38, luck);
    }
    p.plate(lancet(0, -11, 12, 41), wetstone, { tone: 0.5 });
    p.fill(lancet(0, -13, 10, 37), INK);
    const lead = (x: number, y: number) =>
      (x + y) % 6 && (x - y) % 6 ? noise((x + y) / 6, (x - y) / 6) * 1.5 - 1 : -2;
    p.plate(lancet(0, -14, 9, 35), luck < 0.65 ? cold : teal, { grain: lead, soft: true });
    p.disc(0, -37, 4.5, 4.5, brass(4));
    p.drape([-2, -35, 2, -35, 5, -16, -5, -16], drowned, { tone: 1.5 });
    p.ball(0, -36, 2.2, 2.6, drowned, { tone: 1.5 });
    p.plate(box(-14, -13, 28, 3), wetstone, { tone: 1 });
    paintWeed(p, -12, 4, -11, luck);
  },
  paintInlay(p, luck) {
    p.disc(0, 0, 15, 12, wetstone(1.5));
    p.disc(0, 0, 14, 11, wetstone(3));
    if (luck < 0.5) {
      p.disc(0, 0, 10, 7.5, wetstone(0.5));
      for (const x of [-7, -3, 1, 5]) p.rect(x, -7, 2, 14, wetstone(2.5));
      return;
    }
    for (let i = 0; i < 8; i++)
      p.disc(Math.cos((i * TURN) / 8) * 9, Math.sin((i * TURN) / 8) * 7, 2.6, 2.2, i % 2 ? teal(2.5) : wetstone(2));
    p.disc(0, 0, 3.4, 2.8, brass(2));
  },
  paintLitter(p, luck) {
    if (luck < 0.5)
      for (const x of [-3, -1, 1, 3]) p.line([x / 2, 0, x, -2 - noise(x, luck * 99) * 5], moss(x % 3 ? 3 : 4));
    else if (luck < 0.7) p.stamp('.443... 44333.. ..2.43. ..2.2..', 0, 0, teal);
    else if (luck < 0.82) p.at({ angle: luck * 50 }, () => p.plate(box(-7, -1.5, 14, 3.5), wood, { tone: -1 }));
    else p.ball(0, 0, 3.5, 2.4, wetstone, { tone: 0.5 });
  },
  paintPillar(p, luck) {
    paintColumn(p, (tone) => drowned(tone - 0.8));
    p.ball(-5, -50, 8, 4, moss, { grain: (x, y) => (noise(x, y) < 0.25 ? -1 : 0) });
    paintWeed(p, -12, 4, -47, luck);
    paintWeed(p, 4, 15, -9, luck);
  },
  paintObstacle(p, luck) {
    const planks = { tone: -0.5, grain: (x: number) => (x % 5 ? 0 : -1) };
    if (luck > 0.4) {
      p.drape([-13, -28, 13, -28, 16, -15, 13, -3, 0, 1, -13, -3, -16, -15], wood, planks);
      for (const y of [-18, -8]) p.limb([-14, y, 0, y + 4, 14, y], 1.2, 1.2, steel, { tone: -0.5 });
      p.ball(0, -27, 13.5, 7.5, wood, { tone: 0.5 });
      p.disc(0, -27, 11, 5.5, luck > 0.6 ? teal(2) : wood(2.5));
      return p.line([-5, -28, 2, -28], luck > 0.6 ? teal(4) : wood(1.5));
    }
    p.plate(box(-15, -17, 30, 17), wood, { ...planks, tone: -1 });
    p.limb([-13, -3, 13, -14], 1.5, 1.5, wood, { tone: -0.5 });
    p.plate(box(-15, -35, 30, 18), wood, { ...planks, tone: 0.5 });
    for (const x of [-16, 12]) p.plate(box(x, -35, 4, 35), steel, { tone: -0.5, grain: (_, y) => (y > -18 ? -1 : 0) });
    if (luck < 0.2) return;
    p.ball(luck * 10 - 5, -20, 7, 3.4, moss);
    paintWeed(p, Math.round(luck * 10) - 10, luck * 10, -18, luck);
  },
};
