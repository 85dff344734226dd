// The things that emblems and icons show. Each is centred on the origin and reaches about 16 pixels.
import { paintFire } from '../../paint/fire.js';
import { TURN } from '../../paint/noise.js';
import { arc, box, type Painter } from '../../paint/painter.js';
import {
  bone,
  brass,
  CLEAR,
  cold,
  crimson,
  dust,
  flame,
  INK,
  moss,
  type Ramp,
  rose,
  steel,
  violet,
  wax,
  wood,
} from '../../paint/palette.js';
import { paintCandle } from '../rooms/furnishings.js';

const GLOSS = { gloss: true };

export function sword(p: Painter, angle: number, length = 18, ramp: Ramp = steel): void {
  p.at({ angle }, () => {
    p.limb([-15, 0, -8, 0], 1.5, 1.5, crimson);
    p.ball(-16, 0, 2.2, 2.2, brass, GLOSS);
    p.plate([-8, -3, length - 5, -3, length + 1, 0, length - 5, 3, -8, 3], ramp, GLOSS);
    p.fill([-8, -2.5, length - 5, -2.5, length, 0, -8, 0], ramp(4.5));
    p.limb([-7, -6, -8.5, 0, -7, 6], 1.5, 1.5, brass, GLOSS);
  });
}

export function heart(p: Painter, ramp: Ramp = crimson): void {
  p.drape([-12, -2, 12, -2, 7, 6, 0, 13, -7, 6], ramp);
  for (const x of [6, -6]) p.ball(x, -5, 7, 7, ramp, { gloss: true, soft: true });
  p.disc(-1, 1, 8, 4, ramp(3));
}

export function drop(p: Painter, ramp: Ramp, x = 0, y = 0, scale = 1): void {
  p.at({ x, y, scale }, () => {
    p.drape([0, -15, 8, 1, -8, 1], ramp, { tone: 0.5 });
    p.ball(0, 5, 9, 9, ramp, { gloss: true, soft: true, tone: 0.5 });
  });
}

export function skull(p: Painter, glow = INK): void {
  p.plate(box(-6, 4, 12, 9), bone, { tone: 0.5 });
  p.ball(0, -3, 11.5, 10.5, bone, { tone: 0.7, gloss: true, soft: true });
  for (const x of [-5, 5]) {
    p.disc(x, -1, 3.4, 3.4, INK);
    p.disc(x, -1, 1.4, 1.4, glow);
  }
  p.fill([0, 2, 2, 6, -2, 6], INK);
  for (const x of [-3, 0, 3]) p.line([x, 9, x, 12], bone(1));
}

export function shield(p: Painter, face: Ramp): void {
  const outline = [-12, -12, 0, -15, 12, -12, 12, 2, 8, 10, 0, 16, -8, 10, -12, 2];
  p.drape(outline, brass, GLOSS);
  p.at({ scale: 0.8 }, () => p.drape(outline, face, { soft: true }));
}

export function eye(p: Painter, iris: Ramp): void {
  p.drape([-17, 0, -9, -7, 0, -9, 9, -7, 17, 0, 9, 7, 0, 9, -9, 7], bone, { tone: 1 });
  p.ball(0, 0, 7, 7, iris);
  p.disc(0, 0, 2, 5, INK);
  p.disc(-3, -3, 1.3, 1.3, bone(5));
}

export function hand(p: Painter, ramp: Ramp): void {
  [-12, -15, -14, -10].forEach((tip, i) => p.limb([i * 4 - 5, 0, i * 5 - 6, tip], 2.2, 1.9, ramp, { tone: 0.5 }));
  p.limb([-4, 7, -12, 0], 2.8, 2, ramp, { tone: 0.5 });
  p.ball(1, 4, 8, 7.5, ramp, { soft: true, tone: 0.5 });
  p.drape(box(-5, 11, 12, 5), brass, GLOSS);
}

export function rays(p: Painter, count: number, from: number, to: number, ramp: Ramp): void {
  for (let i = 0; i < count; i++) {
    p.at({ angle: (i / count) * TURN }, () =>
      p.plate([from, -3, i % 2 ? to * 0.8 : to, 0, from, 3], ramp, { tone: 0.5 }),
    );
  }
}

export function cloud(p: Painter, y = 0): void {
  for (const [x, dy, size] of [
    [2, -6, 8],
    [-9, 0, 6.5],
    [10, 1, 6],
    [0, 3, 7],
  ] as const)
    p.ball(x, y + dy, size, size * 0.85, dust, { tone: -0.3 });
}

export function dart(p: Painter, angle: number, y = 0): void {
  p.at({ angle }, () => {
    p.limb([-15, y, 10, y], 1, 1, wood, { tone: 1 });
    p.plate([-18, y - 4, -12, y - 3, -9, y, -12, y + 3, -18, y + 4, -15, y], violet, { tone: 1 });
    p.plate([8, y - 4, 18, y, 8, y + 4], steel, { gloss: true, tone: 1 });
  });
}

export function hourglass(p: Painter, sand: Ramp): void {
  p.drape([-8, -12, 8, -12, 7, -6, 1.5, 0, 7, 6, 8, 12, -8, 12, -7, 6, -1.5, 0, -7, -6], cold, {
    gloss: true,
    tone: -1,
  });
  p.fill([-5, -6, 5, -6, 0.6, 0, 0.6, 7, 7, 12, -7, 12, -0.6, 7, -0.6, 0], sand(4));
  for (const y of [-15, 12]) p.plate(box(-11, y, 22, 3.5), brass, GLOSS);
}

export function crack(p: Painter, colour = INK): void {
  for (const x of [0, 1]) p.line([x + 1, -13, x - 3, -6, x + 2, -1, x - 2, 5, x, 11], colour);
}

export function fire(p: Painter, y = 15, height = 30, x = 0): void {
  paintFire(p, x, y, { height, width: height * 0.68, cycle: 0.55 });
}

export function candle(p: Painter, height: number): void {
  p.ball(0, 13, 13, 3.5, brass, GLOSS);
  paintCandle(p, 0, 12, height, 10);
  fire(p, 10 - height, Math.min(18, 28 - height));
}

export function boot(p: Painter): void {
  p.drape([-5, -13, 6, -13, 5, 2, 14, 7, 15, 13, -6, 13], wood, { tone: 0.5 });
  p.plate(box(-7, -14, 15, 4), brass, GLOSS);
  p.plate([-3, -1, -10, -12, -18, -14, -15, -7, -17, -6, -12, -1, -13, 1, -5, 4], dust, { tone: 1 });
}

export function moon(p: Painter, ramp: Ramp): void {
  p.ball(0, 0, 14, 14, ramp, { tone: 1 });
  p.disc(6, -4, 11.5, 11.5, CLEAR);
}

export function bell(p: Painter): void {
  p.limb(arc(0, -12, 3, 3), 1, 1, brass);
  p.ball(1, 12, 3, 3, steel, GLOSS);
  p.drape([-4, -10, 4, -10, 8, -5, 9, 5, 14, 11, -14, 11, -9, 5, -8, -5], brass, GLOSS);
  p.line([-9, 6, 9, 6], brass(1.5));
}

export function chalice(p: Painter, drink: Ramp): void {
  p.drape([-2, 0, 2, 0, 2, 10, 9, 15, -9, 15, -2, 10], brass, GLOSS);
  p.drape([-12, -10, 12, -10, 10, -2, 4, 3, -4, 3, -10, -2], brass, GLOSS);
  p.disc(0, -10, 12, 3.6, brass(5));
  p.disc(0, -10, 10, 2.5, drink(3.5));
  p.limb([5, -8, 5, -1], 1.5, 1.1, drink, { tone: 1 });
}

export function crown(p: Painter): void {
  p.drape([-14, -8, -7, -1, 0, -13, 7, -1, 14, -8, 11, 10, -11, 10], brass, GLOSS);
  p.limb([-11, 9, 11, 9], 1.8, 1.8, brass, GLOSS);
  p.ball(0, 2, 3, 3.4, crimson, GLOSS);
}

export function padlock(p: Painter): void {
  p.limb([-7, 0, ...arc(0, -6, 7, 7, Math.PI, TURN), 7, 0], 2.2, 2.2, steel, { tone: 1 });
  p.plate(box(-12, -2, 24, 17), brass, GLOSS);
  p.limb([0, 4, 0, 9], 2.8, 1.4, () => INK);
}

export function chain(p: Painter): void {
  p.at({ angle: -TURN / 8 }, () => {
    for (const x of [-9, 9]) p.limb(arc(x, 0, 7, 5), 1.9, 1.9, steel, { tone: 1 });
    p.limb([-5, 0, 5, 0], 2, 2, brass, GLOSS);
  });
}

export function maul(p: Painter): void {
  p.at({ angle: -TURN / 8 }, () => {
    p.limb([-18, 0, 10, 0], 1.8, 1.8, wood, { tone: 1 });
    p.plate(box(3, -9, 12, 18), wax, { gloss: true, tone: 0.5 });
    for (const y of [-11, 7]) p.plate(box(2, y, 14, 4), brass, GLOSS);
  });
}

export function lantern(p: Painter): void {
  p.limb(arc(0, -14, 3.5, 3), 1, 1, brass);
  p.plate([-8, -6, 8, -6, 10, 12, -10, 12], flame, { tone: -2 });
  fire(p, 11, 16);
  for (const side of [-1, 1]) p.limb([side * 8, -6, side * 10, 12], 1.2, 1.2, brass);
  p.drape([-3, -12, 3, -12, 11, -5, -11, -5], brass, GLOSS);
  p.plate(box(-11, 12, 22, 4), brass, GLOSS);
}

export function feather(p: Painter, ramp: Ramp): void {
  p.at({ angle: -0.9 }, () => {
    p.plate([-10, 0, -5, -6, 2, -7, 2, -4, 5, -7, 13, -5, 20, 0, 11, 5, 5, 6, 5, 3, 1, 6, -6, 5], ramp, { tone: 0.5 });
    p.line([-19, 0, 15, 0], bone(5));
  });
}

export function seal(p: Painter): void {
  for (const side of [-1, 1]) p.plate([0, 0, side * 7, 0, side * 12, 17, side * 7, 14, side * 4, 18], brass);
  for (let i = 0; i < 9; i++) p.ball(Math.cos(i * 0.7) * 9, Math.sin(i * 0.7) * 9 - 3, 4, 4, crimson, { soft: true });
  p.disc(0, -3, 8.5, 8.5, crimson(2));
  p.at({ y: -3, scale: 0.42 }, () => drop(p, crimson));
}

export function ribs(p: Painter): void {
  for (const side of [-1, 1]) {
    [11, 13, 12, 9].forEach((reach, i) =>
      p.limb([0, i * 6 - 11, side * reach * 0.7, i * 6 - 12, side * reach, i * 6 - 7], 1.6, 1.2, bone, { tone: 1 }),
    );
  }
  p.limb([0, -15, 0, 14], 2, 1.5, bone, { tone: 1 });
}

export function spiral(p: Painter, ramp: Ramp): void {
  const path = Array.from({ length: 36 }, (_, i) => [
    Math.cos(i * 0.36) * (15 - i * 0.39),
    Math.sin(i * 0.36) * (15 - i * 0.39),
  ]);
  p.limb(path.flat(), 1.2, 2.6, ramp, { tone: 1 });
}

export function mothWings(p: Painter): void {
  for (const mirrored of [false, true]) {
    p.at({ mirrored }, () => {
      p.plate([0, 0, 11, 2, 12, 10, 6, 14, 0, 6], dust);
      p.plate([0, -3, 9, -11, 18, -12, 16, -1, 9, 3, 0, 2], dust, { tone: 1 });
      p.disc(10, -5, 2.4, 2.4, violet(2));
      p.line([1, -7, 4, -14], brass(4));
    });
  }
  p.limb([0, -5, 0, 8], 2.8, 1.6, bone);
}

export function mirror(p: Painter): void {
  p.limb([0, 8, 0, 18], 2, 2.4, brass, GLOSS);
  p.ball(0, -4, 11, 13, brass, GLOSS);
  p.ball(0, -4, 8.5, 10.5, cold, { tone: 0.5 });
  for (const x of [0, 4]) p.line([x - 5, x - 3, x + 1, x - 11], cold(5));
}

/** The zigzag of something that leaps from foe to foe, with a mark at each. */
export function leap(p: Painter, ramp: Ramp, mark: (x: number, y: number) => void): void {
  p.limb([-13, 13, -7, -5, 4, 10, 12, -6], 1.3, 1.3, ramp, { tone: 1.5 });
  mark(-7, -5);
  mark(4, 10);
  mark(12, -6);
}

export function twinkle(p: Painter, x: number, y: number, size: number, ramp: Ramp): void {
  p.at({ x, y, scale: size / 8 }, () =>
    p.plate([0, -8, 2, -2, 8, 0, 2, 2, 0, 8, -2, 2, -8, 0, -2, -2], ramp, { tone: 1.5 }),
  );
}

export function bubble(p: Painter, radius: number): void {
  p.limb(arc(0, 0, radius, radius), 1.3, 1.3, cold, { tone: 1 });
}

export function honeycomb(p: Painter): void {
  for (const [x, y] of [
    [0, 0],
    [-10, -6],
    [10, -6],
    [0, -12],
    [-10, 6],
    [10, 6],
    [0, 12],
  ] as const) {
    const cell = [-7, 0, -3.5, -6, 3.5, -6, 7, 0, 3.5, 6, -3.5, 6];
    p.at({ x, y }, () => p.plate(cell, wax, { soft: true }));
    p.at({ x, y, scale: 0.68 }, () => p.plate(cell, flame, { tone: x ? 0 : 1 }));
  }
}

export function thurible(p: Painter): void {
  for (const x of [-7, 0, 7]) p.line([0, -18, x, -1], brass(4));
  p.ball(0, 6, 10, 9, brass, GLOSS);
  p.plate(box(-4, 14, 8, 3), brass);
  p.limb([-10, 6, 10, 6], 1, 1, crimson);
  for (const x of [-5, 0, 5]) p.rect(x - 1, 0, 2, 3, flame(4));
  for (const side of [-1, 1])
    p.limb([side * 9, -1, side * 14, -5, side * 11, -10, side * 14, -14], 1.2, 2.2, dust, { tone: 1 });
}

export function scissors(p: Painter): void {
  for (const mirrored of [false, true]) {
    p.at({ mirrored, angle: 0.42 }, () => {
      p.plate([-2.5, 5, -2.5, -9, 1, -19, 2, 5], steel, { gloss: true, tone: 1 });
      p.limb(arc(0, 11, 4.2, 5), 1.4, 1.4, steel, { tone: 1 });
    });
  }
  p.ball(0, 0, 2, 2, brass, GLOSS);
}

export function urn(p: Painter): void {
  for (const side of [-1, 1]) p.limb([side * 6, -8, side * 13, -8, side * 10, 1], 1.2, 1.2, brass);
  p.drape([-5, -11, 5, -11, 5, -7, 11, -2, 9, 7, 3, 12, 7, 16, -7, 16, -3, 12, -9, 7, -11, -2, -5, -7], bone, GLOSS);
  p.ball(0, -12, 7, 3, brass, GLOSS);
  p.at({ y: 2, scale: 0.36 }, () => drop(p, crimson));
}

export function coin(p: Painter): void {
  p.ball(0, 0, 11, 11, brass, GLOSS);
  p.disc(0, 0, 8, 8, brass(2.5));
  p.stamp('..5.. .55.. .545. 54445 54.45 .555.', 0, 0, brass);
  p.disc(10, -7, 3, 3, CLEAR);
}

export function thumbprint(p: Painter): void {
  p.ball(0, 0, 13, 15, wax, { tone: 0.5 });
  for (const size of [2, 5, 8]) p.line(arc(0, 0, size, size * 1.35, size, size + 5.4), wax(1.5));
}

export function book(p: Painter): void {
  p.plate(box(-16, -8, 32, 20), crimson);
  for (const mirrored of [false, true]) {
    p.at({ mirrored }, () => {
      p.plate([0, -8, 6, -11, 14, -10, 14, 9, 6, 8, 0, 11], bone, { tone: 1 });
      for (const y of mirrored ? [-5, -1] : []) p.line([3, y, 11, y - 1], bone(1.5));
    });
  }
}

export function pin(p: Painter): void {
  p.limb([-13, 14, -3, 5, 7, -7], 0.8, 1.6, steel, { tone: 1.5 });
  for (const angle of [-2.5, -0.1, -1.9, -0.7, -1.3])
    p.at({ x: 5, y: -3, angle: angle + 0.4 }, () => p.limb([0, 0, 10, 0], 1.2, 2.6, bone));
}

export function match(p: Painter): void {
  p.limb([-11, 15, 0, 1], 1.8, 1.8, wood, { tone: 2 });
  p.limb([0, 1, 4, -3, 5, -6], 1.6, 2.8, steel, { tone: -0.5 });
  p.dot(5, -7, flame(4));
  p.limb([5, -10, 1, -13, 5, -17], 0.8, 1.4, dust, { tone: 1 });
}

export function flower(p: Painter): void {
  p.limb([-6, 17, -3, 6, 2, -4], 1.1, 1.1, moss, { tone: 1 });
  p.plate([-4, 10, 3, 6, 9, 9, 2, 12], moss, { tone: 1 });
  for (let petal = 0; petal < 5; petal++)
    p.ball(2 + Math.cos(petal * 1.26) * 6, -6 + Math.sin(petal * 1.26) * 6, 4, 4, rose);
  p.ball(2, -6, 2.8, 2.8, brass, { tone: 1 });
}
