// Whole scenes of 640 by 360, built from the game's own rooms and lit by darkening along the palette.
import type { Bitmap } from '../../paint/bitmap.js';
import { paintFire } from '../../paint/fire.js';
import { clamp, dither, noise } from '../../paint/noise.js';
import { box, Painter, painted } from '../../paint/painter.js';
import { bone, cold, crimson, flame, INK, rampOf, shade, slate, soot, toneOf } from '../../paint/palette.js';
import { paintCreature, REST } from '../creatures/rig.js';
import { creatureFor } from '../creatures/roster.js';
import { knightFigure } from '../knight/figure.js';
import { paintAltar } from '../rooms/altar.js';
import { lancet, paintBanner, paintCandle, SMALL_SKULL } from '../rooms/furnishings.js';
import { Layout } from '../rooms/layout.js';
import { ossuary } from '../rooms/ossuary.js';
import { courses } from '../rooms/paving.js';
import { paintProp, paintRoom } from '../rooms/room.js';

const [WIDTH, HEIGHT] = [640, 360];

/** Darkens all but a pool of light, in which cold stone turns warm. */
function lit(scene: Bitmap, atX: number, atY: number, reach: number): Bitmap {
  return scene.recoloured((colour, x, y) => {
    const far = Math.hypot(x - atX, (y - atY) * 1.15) / reach + (dither(x, y) - 0.5) * 0.07;
    const warm = rampOf(colour) === slate && far + (dither(y, x) - 0.5) * 0.12 < 0.42;
    const dark = shade(warm ? soot(toneOf(colour) + 0.5) : colour, Math.round(clamp(1.1 - far * 2.3, -2.5, 1) * 2) / 2);
    return toneOf(dark) ? dark : INK;
  });
}

function paintLitCandle(p: Painter, x: number, y: number, height: number, width: number): void {
  paintCandle(p, x, y, height, width);
  paintFire(p, x, y - height - 1, { height: 4 + width, cycle: noise(x, y) });
}

const GATE = { x: 448, y: 250 };

function paintGate(p: Painter): void {
  for (let y = 0; y < GATE.y; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const brick = courses(x, y, 30, 14);
      p.bitmap.set(
        x,
        y,
        slate(!brick.x || !brick.y ? 1 : 2 + Math.round(brick.luck * 2) / 2 + (brick.y === 1 ? 0.5 : 0)),
      );
    }
  }
  p.at(GATE, () => {
    p.plate(box(-GATE.x, -10, WIDTH, 10), slate);
    for (const x of [-130, 130]) {
      p.at({ x, y: -14 }, () => ossuary.paintAlcove(p, 0.9));
      p.at({ x, y: -170, scale: 2.2 }, () => paintBanner(p, crimson));
    }
    [88, 80, 66, 60].forEach((half, i) => p.plate(lancet(0, 0, half, half + 130), slate, { tone: i % 2 ? -0.5 : 1 }));
    const band = lancet(0, 0, 73, 203);
    for (let i = 0; i < band.length - 2; i += 2) {
      const [dx, dy] = [band[i + 2]! - band[i]!, band[i + 3]! - band[i + 1]!];
      const count = Math.round(Math.hypot(dx, dy) / 10);
      for (let n = i ? 0 : 1; n < count; n++)
        p.stamp(SMALL_SKULL, band[i]! + (dx * n) / count, band[i + 1]! + (dy * n) / count, bone);
    }
    p.fill(lancet(0, 0, 54, 182), INK);
    for (let step = 6; step >= 0; step--) {
      const [half, y] = [54 - step * 4, -step * (8 - step * 0.4)];
      p.rect(-half, y - 7, half * 2, 7, slate(2.5 - step * 0.35));
      p.rect(-half, y - 7, half * 2, 1, slate(3.5 - step * 0.45));
    }
  });
}

/** The knight at the head of the stair, with the Snuffer waiting in the dark. The left is left calm, for the menu. */
export function paintTitle(): Bitmap {
  const tiles = Array.from(
    { length: 13 },
    (_, row) => `${row % 2 ? '...,.....,.,.' : '.,.....,...,.'}==${row % 2 ? ',..,..' : '.,..,.'}`,
  );
  const scene = new Painter(paintRoom(new Layout({ tiles, tileSize: 32, solid: '#' }), 0, 0, WIDTH, HEIGHT));
  paintGate(scene);
  const snuffer = painted(120, (p) => p.at({ scale: 1.3 }, () => creatureFor('snuffer').paint(p, REST)));
  scene.bitmap.paste(
    snuffer.recoloured((colour) => (rampOf(colour) === cold ? cold(5) : slate(toneOf(colour) * 0.5))),
    GATE.x,
    GATE.y - 48,
  );
  for (const x of [-112, 112]) scene.bitmap.paste(paintProp(ossuary, 'pillar', 0.2), GATE.x + x, 318);
  scene.bitmap
    .paste(paintCreature(creatureFor('ghoul'), {}), GATE.x - 150, 290)
    .paste(paintCreature(creatureFor('hound'), { swing: -1 }), GATE.x + 150, 284, true);
  scene.disc(GATE.x, 299, 11, 3.5, crimson(0.5));
  const p = new Painter(lit(scene.bitmap, GATE.x, 262, 270));
  for (let i = 0; i < 26; i++) {
    const x = GATE.x + (i % 2 ? 1 : -1) * Math.round(48 + noise(i, 1) * 44);
    paintLitCandle(p, x, 251 + i, 5 + Math.round(noise(i, 2) ** 2 * 24), 4 + 2 * Math.round(noise(i, 3)));
  }
  p.bitmap.paste(knightFigure(1, { wind: 0.6, cycle: 0.3 }), GATE.x, 300);
  for (let i = 0; i < 7; i++) {
    p.bitmap.paste(
      paintCreature(creatureFor('moth'), { cycle: i / 8 }),
      GATE.x + (i - 3) * 30 + noise(i, 7) * 16,
      236 - noise(i, 8) * 70 - (Math.abs(i - 3) < 2 ? -14 : 30),
    );
  }
  for (let i = 0; i < 60; i++)
    p.dot(GATE.x + (noise(i, 5) - 0.5) * 300, 300 - noise(i, 6) ** 2 * 260, flame(1 + noise(i) * 3));
  return p.bitmap;
}

const LOUNGE: readonly string[] = [
  '####################',
  '####################',
  '##i,............,i##',
  '#,.................#',
  '#.....========.....#',
  '#C....========....C#',
  '#.....========.....#',
  '#.....========.....#',
  '#i....========....i#',
  '#.,..............,.#',
  '#..i............i..#',
  '#..................#',
];

/** A warm room with an altar for a hearth. */
export function paintLounge(): Bitmap {
  const layout = new Layout({ theme: 'chandlery', tiles: LOUNGE, tileSize: 32, solid: '#C' });
  const room = paintRoom(layout, 0, 0, WIDTH, HEIGHT);
  for (const x of [48, 592]) room.paste(paintProp(layout.theme, 'obstacle', 0.5), x, 192);
  const p = new Painter(lit(room, 320, 130, 480));
  p.bitmap.paste(
    painted(70, (altar) => paintAltar(altar, 0)),
    320,
    122,
  );
  LOUNGE.forEach((marks, row) => {
    for (const { x, y, height } of marks.split('').flatMap((_, column) => layout.candles(column, row)))
      paintLitCandle(p, x, y, height, 3);
  });
  return p.bitmap;
}
