import { noise } from '../../paint/noise.js';
import { box } from '../../paint/painter.js';
import { bone, crimson, drowned, dust, INK, slate, soot, wood } from '../../paint/palette.js';
import { lancet, paintBanner, paintBone, paintColumn, SMALL_SKULL } from './furnishings.js';
import { flagstones } from './paving.js';
import type { Theme } from './theme.js';

/** Cold slate and bone. */
export const ossuary: Theme = {
  stone: slate,
  carpet: crimson,
  liquid: { ramp: drowned, tone: 1 },
  growth: slate,
  gloom: '#070722',
  firelight: '#ff8a2e',
  glow: [soot, wood],
  motes: { colour: dust(3), rise: -0.04 },
  paving: flagstones,
  paintAlcove(p, luck) {
    if (luck < 0.25) return p.at({ y: -47 }, () => paintBanner(p, crimson));
    p.plate(lancet(0, -9, 15, 40), slate, { tone: 0.5 });
    p.fill(lancet(0, -12, 12, 34), INK);
    for (let row = 3; row >= 0; row--) {
      const count = [3, 3, 2, 1][row]!;
      for (let i = 0; i < count && row < 2 + luck * 2.5; i++) {
        p.stamp(SMALL_SKULL, (i - (count - 1) / 2) * 8, -15 - row * 7, bone, {
          tone: -0.5 - row * 0.5 - Math.round(noise(i, row, luck * 99)) / 2,
        });
      }
    }
    p.plate(box(-16, -12, 32, 4), slate, { tone: 1 });
  },
  paintInlay(p, luck) {
    p.fill(lancet(0, 21, 13, 42), slate(1.5));
    p.plate(lancet(0, 20, 12, 40), slate, { soft: true });
    if (luck < 0.5) p.stamp(SMALL_SKULL, 0, -7, slate, { tone: -1.5, soft: true });
    else for (const bar of [box(-1, -13, 2, 13), box(-4, -10, 8, 2)]) p.fill(bar, slate(2));
    for (const y of [4, 8, 12]) for (let x = -8; x < 8; x++) if (noise(x, y, luck * 99) < 0.7) p.dot(x, y, slate(2));
  },
  paintLitter(p, luck) {
    if (luck < 0.25) p.stamp(SMALL_SKULL, 0, 0, bone, { tone: -2 });
    else if (luck < 0.65) paintBone(p, 0, 0, luck * 40, -1.5);
    else if (luck < 0.75) p.stamp('.3.3.3.. 3.3.3.3. 44444444 3.3.3.3. .2.2.2..', 0, 0, bone, { tone: -1.5 });
    else for (const x of [0, 4]) p.ball(x, x / 2, 3 - x / 3, 2.2 - x / 5, slate, { tone: 0.5 });
  },
  paintPillar(p, luck) {
    paintColumn(p, (tone) => bone(tone - 1.2));
    for (const x of [-7, 0, 7]) p.stamp(SMALL_SKULL, x, x ? -34 : -32, bone, { tone: x > 0 ? -1.5 : -0.5 });
    if (luck < 0.5) paintBone(p, -9, -10, 0.4, 0);
  },
  paintObstacle(p, luck) {
    p.plate(box(-15, -11, 30, 11), slate, { tone: -0.5 });
    for (const x of [-9, 0, 9]) p.fill(lancet(x, -2, 3, 7), slate(1));
    p.plate(box(-15, -34, 30, 23), slate, { tone: -1.5 });
    p.at({ x: luck < 0.4 ? 1 : 0, y: -24, angle: luck < 0.4 ? 0.12 : 0 }, () => {
      p.plate(box(-16, -11, 32, 24), slate, { tone: 1 });
      p.drape([-6, -3, 6, -3, 4, 10, -4, 10], bone, { tone: -1, folds: 3 });
      p.stamp(SMALL_SKULL, 0, -6, bone, { tone: -0.5 });
      p.line([-4, 0, 3, 4], bone(4));
      p.line([3, 0, -4, 4], bone(4));
    });
  },
};
