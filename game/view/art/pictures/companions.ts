// Portraits stand on the origin, and fit 32 pixels each way and 60 up.
import { paintFire } from '../../paint/fire.js';
import { noise, TURN } from '../../paint/noise.js';
import type { Painter } from '../../paint/painter.js';
import { bone, brass, crimson, dust, flame, INK, moss, rose, soot, teal, wetstone, wood } from '../../paint/palette.js';
import { paintCandle } from '../rooms/furnishings.js';

const EYE = '.kkk. kwwkk kwkkk kkkkk .kkk.';
const fur = { grain: (x: number, y: number) => (noise(x, y >> 1) < 0.12 ? -0.5 : 0) };

/** A crypt mouse, with a candle end of its own. */
function pip(p: Painter, cycle: number): void {
  const sway = Math.sin(cycle * TURN);
  p.limb([-8, -4, -19, -5, -25, -11, -24 + sway, -19, -19 + sway * 2, -23], 1.8, 0.8, rose);
  p.ball(-2, -14, 13, 13.5, wood, { ...fur, tone: 0.5 });
  p.ball(1, -11, 7.5, 9, bone, { tone: 0.5, soft: true });
  for (const x of [-8, 6]) p.ball(x, -2, 4.5, 2, rose, { tone: 0.5 });
  p.limb([-11, -23, -1, -20, 9, -23], 3, 2.6, crimson);
  p.drape([-10, -22, -5, -21, -8, -10, -14, -12], crimson);
  p.at({ y: Math.round(sway * 0.7) }, () => {
    for (const [x, y] of [
      [-12, -44],
      [9, -46],
    ] as const) {
      p.ball(x, y, 8.5, 9, wood, { tone: 0.5 });
      p.ball(x + 0.5, y + 1, 5.5, 6.2, rose, { soft: true });
    }
    p.ball(-1, -32, 12, 10, wood, { ...fur, tone: 1 });
    p.ball(3, -28, 7, 4.6, bone, { tone: 1, soft: true });
    for (const x of [-5, 6]) p.stamp(EYE, x, -34, wood, { soft: true });
    p.ball(3, -30, 2.2, 1.6, rose, { gloss: true });
    p.stamp('1.1.1 .1w1. ..w..', 3, -26, wood, { soft: true });
  });
  paintCandle(p, 19, -9, 13, 6);
  p.limb([9, -17, 17, -12], 2.4, 2, rose);
  p.outline();
  for (const dy of [-2, 2]) p.line([-8, -28, -19, -28 + dy], bone(4));
  paintFire(p, 19, -23, { height: 11, cycle });
}

/** A blind cave newt, smiling on her stone. */
function maud(p: Painter, cycle: number): void {
  const sway = Math.sin(cycle * TURN);
  p.disc(0, -4, 29, 4, teal(2.5));
  p.ball(0, -8, 23, 7.5, wetstone, { tone: 0.5 });
  p.ball(-13, -10, 8, 3.5, moss, fur);
  p.limb([0, -17, 15, -15, 24, -20, 25 + sway, -29, 21 + sway * 2, -35], 7, 1, rose, { tone: 1, gloss: true });
  p.ball(-2, -21, 10, 11, rose, { tone: 1 });
  p.ball(-4, -19, 6, 7.5, bone, { tone: 1.5, soft: true });
  for (const x of [-11, 4]) {
    p.limb([x, -21, x - 1, -12], 2.8, 2, rose, { tone: 1 });
    for (const toe of [-3, 0, 3]) p.line([x - 1, -12, x - 1 + toe, -9], rose(5));
  }
  for (const mirrored of [false, true]) {
    for (const angle of [-0.95, -0.4, 0.2]) {
      p.at({ x: mirrored ? -14 : 6, y: -38, mirrored, angle: angle + sway * 0.08 }, () => {
        for (const x of [6, 9, 12]) p.line([x + 2, -3, x, 0, x + 2, 3], crimson(5));
        p.limb([0, 0, 14, 0], 2, 1.2, crimson, { tone: 1 });
      });
    }
  }
  p.ball(-4, -36, 15, 10.5, rose, { tone: 1.2 });
  for (const x of [-11, 3]) p.stamp('1...1 .111.', x, -37, rose, { soft: true });
  p.line([-9, -32, -6, -30, -2, -30, 1, -32], rose(1));
  for (const x of [-14, 6]) p.disc(x, -33, 2.2, 1.3, rose(3));
  p.outline();
}

/** A moth who flew too near, and would again. */
function ash(p: Painter, cycle: number): void {
  const beat = Math.sin(cycle * TURN);
  for (const mirrored of [false, true]) {
    p.at({ y: -26 + Math.round(beat), mirrored }, () => {
      p.at({ angle: beat * 0.09 }, () => {
        p.plate([2, 0, 19, 3, 22, 12, 16, 20, 8, 17, 2, 8], dust, { tone: -0.5 });
        const edge = mirrored ? [28, -19, 30, -10, 27, 0] : [21, -17, 20, -12, 25, -10, 23, -5, 27, 0];
        p.plate([2, -4, 14, -16, ...edge, 18, 5, 2, 4], dust, { tone: 0.5 });
        if (!mirrored)
          for (const [dx, colour] of [
            [-2, soot(2)],
            [-1, soot(1)],
            [0, flame(3)],
          ] as const)
            p.at({ x: dx }, () => p.line(edge, colour));
        p.disc(16, -5, 4, 4, brass(3.5));
        p.disc(16, -5, 2, 2, INK);
        p.disc(14, 12, 2, 2, dust(1.5));
      });
      p.line([3, -14, 6, -23, 12, -28], brass(4));
      for (const i of [0, 1, 2, 3]) p.line([5 + i * 2, -20 - i * 2.4, 9 + i * 2, -19 - i * 2.4], brass(3));
    });
  }
  p.at({ y: -26 + Math.round(beat) }, () => {
    p.ball(0, 11, 6, 11, dust, { grain: (_, y) => (y % 4 ? 0 : -1) });
    for (const x of [-6, 6, 0]) p.ball(x, 2 - Math.abs(x) / 3, 6, 5.5, bone, { ...fur, tone: 1 });
    p.ball(0, -8, 10, 8, dust, { ...fur, tone: 1 });
    for (const x of [-5, 5]) p.stamp(EYE, x, -8, dust, { soft: true });
    p.stamp('1..1 .11.', 0, -3, dust, { soft: true });
  });
  p.outline();
}

/** For a companion from another pack: a small, friendly light. */
function stranger(p: Painter, cycle: number): void {
  p.ball(0, -5, 18, 5, brass, { gloss: true });
  paintCandle(p, 0, -7, 24, 20);
  for (const x of [-5, 5]) p.stamp(EYE, x, -18, wood, { soft: true });
  p.stamp('1..1 .11.', 0, -13, wood, { soft: true });
  p.outline();
  paintFire(p, 0, -32, { height: 20, cycle });
}

const COMPANIONS = new Map(Object.entries({ pip, maud, ash }));

export const paintCompanion = (p: Painter, id: string, cycle: number): void =>
  (COMPANIONS.get(id) ?? stranger)(p, cycle);
