import { Bitmap } from '../../paint/bitmap.js';
import { paintFire } from '../../paint/fire.js';
import { noise } from '../../paint/noise.js';
import { box, Painter } from '../../paint/painter.js';
import { brass, CLEAR, crimson, INK, wax } from '../../paint/palette.js';

const SOLID = wax(4);
const stem = (p: Painter, x: number, top = -36) =>
  p.fill([x - 4, top, x + 13, top, x + 9, top + 4, x + 9, -4, x + 13, 0, x - 4, 0, x, -4, x, top + 4], SOLID);
const foot = (p: Painter) => p.fill([4, -6, 20, -6, 27, -14, 26, 0, 4, 0], SOLID);

/** The left edge of each letter, and its shape standing on the origin. The second L is a candle. */
const LETTERS: readonly (readonly [x: number, paint: (p: Painter) => void])[] = [
  [
    8,
    (p) => {
      stem(p, 14, -40);
      p.fill([0, -42, 37, -42, 38, -28, 31, -35, 6, -35, -1, -28], SOLID);
    },
  ],
  [
    42,
    (p) => {
      p.fill([13, -37, 22, -37, 34, -4, 38, 0, 21, 0, 24, -4, 15.5, -28, 8, -4, 12, 0, -2, 0, 2, -4], SOLID);
      p.fill(box(8, -15, 16, 5), SOLID);
    },
  ],
  [84, (p) => [stem(p, 3), foot(p)]],
  [115, (p) => [p.fill([2, -44, 13, -42, 13, 0, -1, 0, 2, -4], SOLID), foot(p)]],
  [144, (p) => [p.disc(17, -18, 17, 19, SOLID), p.disc(17, -18, 8, 13.5, CLEAR)]],
  [
    178,
    (p) =>
      p.fill(
        [
          -3, -36, 13, -36, 10, -32, 16, -13, 22, -33, 28, -33, 34, -13, 40, -32, 36, -36, 50, -36, 46, -32, 35, 1, 30,
          1, 24, -19, 17, 1, 12, 1, 1, -32,
        ],
        SOLID,
      ),
  ],
];

/** The name in dripping wax, 232 by 84. */
export function paintLogo(cycle: number): Bitmap {
  const shape = new Painter(new Bitmap(232, 84, 0, 69));
  for (const [x, paint] of LETTERS) shape.at({ x }, () => paint(shape));
  const mask = shape.bitmap;
  for (let x = 10; x < 226; x += 5) {
    if (mask.get(x - 1, -1) && mask.get(x + 1, -1) && noise(x, 4) < 0.62)
      shape.limb([x, -1, x, 1 + noise(x, 1) ** 2 * 9], 1, 1.7, () => SOLID);
  }
  const face = mask.recoloured((_, x, y) => {
    if (!mask.get(x, y - 1) || !mask.get(x - 1, y)) return wax(5);
    if (!mask.get(x, y + 1) || !mask.get(x + 1, y)) return wax(2);
    // Fresh wax has run down from the top of each letter.
    const run = -27 + noise(Math.floor(x / 3), 2) ** 2 * 20 + (x % 3 === 1 ? 1 : 0);
    return wax(y < run ? 5 : y < run + 1.5 ? 2.5 : y < -9 ? 4 : y < -4 ? 3.5 : 3);
  });
  const p = new Painter(mask.blank());
  for (const depth of [3, 2, 1])
    p.bitmap.paste(
      mask.recoloured(() => (depth > 1 ? crimson(2) : brass(1))),
      depth > 1 ? 1 : 0,
      depth,
    );
  p.bitmap.paste(face);
  p.outline(INK);
  paintFire(p, 122.5, -45, { height: 19, width: 12, cycle });
  p.line([122, -44, 122, -47], INK);
  return p.bitmap;
}
