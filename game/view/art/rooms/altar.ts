import { paintFire } from '../../paint/fire.js';
import { box, type Painter } from '../../paint/painter.js';
import { bone, brass, crimson, slate, wax } from '../../paint/palette.js';
import { paintCandle, SMALL_SKULL } from './furnishings.js';

const CANDLES = [
  [-19, -21, 12],
  [19, -21, 10],
  [-14, -18, 6],
  [15, -17, 5],
  [-26, -1, 8],
  [25, 0, 11],
] as const;

/** A stone table with a crucible on it, whose near edge is at the origin. */
export function paintAltar(p: Painter, cycle: number): void {
  p.plate(box(-28, -6, 56, 6), slate, { tone: 0.5 });
  p.plate(box(-21, -17, 42, 13), slate);
  for (const x of [-15, 15]) p.stamp(SMALL_SKULL, x, -9, bone);
  p.plate(box(-24, -29, 48, 14), slate, { tone: 1.5 });
  p.drape([-9, -29, 9, -29, 9, -6, 0, -1, -9, -6], crimson, { folds: 2 });
  p.stamp('..4.. .44.. .454. 45554 45.54 .444.', 0, -10, brass, { soft: true });
  p.drape([-2, -29, 2, -29, 6, -21, -6, -21], brass, { gloss: true });
  p.drape([-12, -37, 12, -37, 10, -31, 4, -27, -4, -27, -10, -31], brass, { gloss: true });
  p.disc(0, -37, 12, 3.2, brass(4.5));
  p.disc(0, -37, 10, 2.2, wax(4));
  for (const x of [-7, 5]) p.limb([x, -35, x, -31 + (x > 0 ? 3 : 0)], 1.3, 0.9, wax, { tone: 1, soft: true });
  for (const [x, y, height] of CANDLES) paintCandle(p, x, y, height);
  p.outline();
  paintFire(p, 0, -36, { height: 24, width: 15, cycle });
  CANDLES.forEach(([x, y, height], i) =>
    paintFire(p, x, y - height - 1, { height: 5.5, cycle: (cycle + i * 0.3) % 1 }),
  );
}
