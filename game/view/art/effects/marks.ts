// Small signs that are drawn on, under and over those who fight.
import { Bitmap } from '../../paint/bitmap.js';
import { paintFire } from '../../paint/fire.js';
import { dither, TURN } from '../../paint/noise.js';
import { arc, painted } from '../../paint/painter.js';
import { bane, brass, CLEAR, type Colour, cold, crimson, INK, shade, teal, violet, wax } from '../../paint/palette.js';
import { paintCandle } from '../rooms/furnishings.js';
import { angleOf, sprites } from '../sprite.js';

export const SMALL_FLAME_FRAMES = 4;

/** One pixel, to stretch into particles and bars. */
export const swatchSprite = sprites('swatch', (colour: Colour) => {
  const bitmap = new Bitmap(1, 1);
  bitmap.set(0, 0, colour);
  return bitmap;
});

export const shadowSprite = sprites('shadow', (radius: number) =>
  painted(radius + 2, (p) => p.disc(0, 0, radius, radius * 0.45, INK)),
);

export const flameSprite = sprites('flame', (height: number, frame: number) =>
  painted(height * 2, (p) => paintFire(p, 0.5, 0, { height, cycle: frame / SMALL_FLAME_FRAMES })),
);

export const candleSprite = sprites('candle', (height: number, frame: number) =>
  painted(height + 12, (p) => {
    paintCandle(p, 0.5, 0, height, 3);
    p.bitmap.paste(p.bitmap.recoloured((colour, _, y) => shade(colour, y > 2 - height ? -1 : 0)));
    paintFire(p, 0.5, -height - 1, { height: 6, cycle: frame / SMALL_FLAME_FRAMES });
  }),
);

const SIGNS = {
  crown: [brass, '5...5...5 44.454.44 444444444 344r4r443 333333333'],
  ally: [teal, '.55.55. 5555554 5555544 .55544. ..544.. ...4...'],
  warning: [crimson, '555 555 454 .4. .4. ... 555 444'],
  peril: [bane, '55.....55 555...555 .555.555. ..55555.. ...555... ..54445.. .544.445. 544...445 44.....44'],
  slow: [wax, '55555 .444. ..4.. .4.4. 55555'],
  brittle: [violet, '555.5 55.55 555.4 .4.4. ..4..'],
  haste: [cold, '5..5.. .5..5. ..5..5 .4..4. 4..4..'],
  status: [cold, '..5.. .554. 55443 .443. ..3..'],
  star: [brass, '..5.. ..5.. 55555 ..5.. ..5..'],
} as const;

export const signSprite = sprites('sign', (name: keyof typeof SIGNS) =>
  painted(8, (p) => {
    p.stamp(SIGNS[name][1], 0, 0, SIGNS[name][0]);
    p.outline(INK);
  }),
);

/** An arrowhead that points along a heading. */
export const pointerSprite = sprites('pointer', (heading: number, hostile: boolean) =>
  painted(12, (p) => {
    p.at({ angle: angleOf(heading), scale: hostile ? 1 : 0.6 }, () =>
      p.fill([7, 0, -5, -6, -2, 0, -5, 6], hostile ? crimson(5) : wax(4)),
    );
    if (hostile) p.outline(INK);
  }),
);

/** The part of a circle that a guard covers. */
export const guardSprite = sprites('guard', (radius: number, span: number, heading: number, colour: Colour) =>
  painted(radius + 4, (p) => {
    const [from, to] = [-Math.min(span, TURN) / 2, Math.min(span, TURN) / 2];
    p.at({ angle: angleOf(heading) }, () =>
      p.fill([...arc(0, 0, radius + 1, radius, from, to), ...arc(0, 0, radius - 2, radius - 1, to, from)], colour),
    );
    p.outline(INK);
  }),
);

/** The ring that an enemy rises through. */
export const sigilSprite = sprites('sigil', (radius: number, frame: number) =>
  painted(radius + 6, (p) => {
    p.disc(0, 0, radius, radius * 0.5, violet(0));
    p.line(arc(0, 0, radius, radius * 0.5), violet(4));
    for (let rune = 0; rune < 8; rune++) {
      const angle = ((rune + frame / 4) / 8) * TURN;
      p.rect(
        Math.round(Math.cos(angle) * (radius + 3)) - 1,
        Math.round(Math.sin(angle) * (radius * 0.5 + 2)),
        2,
        1,
        violet(5),
      );
    }
  }),
);

/** The ring that an ally stands in. */
export const allyRingSprite = sprites('ally ring', (radius: number) =>
  painted(radius + 2, (p) => {
    p.disc(0, 0, radius, radius * 0.5, teal(4.5));
    p.disc(0, 0, radius - 1.6, radius * 0.5 - 1.2, teal(1.5));
  }),
);

export const BARRIER_FRAMES = 8;

/** A bubble, open in the middle so that it hides nobody. A glint runs round it. */
export const barrierSprite = sprites('barrier', (radius: number, frame: number) => {
  const ball = painted(radius + 2, (p) => p.disc(0, 0, radius, radius, INK));
  return ball.recoloured((_, x, y) => {
    const inset = radius - Math.hypot(x + 0.5, y + 0.5);
    const glint = Math.cos(Math.atan2(y, x) - (frame / BARRIER_FRAMES) * TURN);
    if (inset < 1.2) return cold(glint > 0.8 ? 5 : 4);
    if (inset > 3 && inset < 4.2 && x < -radius * 0.25 && y < -radius * 0.35) return cold(5);
    return dither(x, y) > inset / 4.5 ? cold(3) : CLEAR;
  });
});
