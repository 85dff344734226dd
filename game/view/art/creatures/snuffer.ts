import { paintFire } from '../../paint/fire.js';
import { mix, noise } from '../../paint/noise.js';
import type { Painter } from '../../paint/painter.js';
import { brass, crimson, dust, flame, INK, steel, violet } from '../../paint/palette.js';
import { type Creature, hem, leanOf, legOf, type Pose, swung, wave } from './rig.js';

function paintWing(p: Painter, { enraged }: Pose): void {
  const [cloth, eye] = enraged ? [crimson, flame] : [dust, brass];
  p.plate([0, 2, 20, 4, 26, 13, 22, 22, 17, 23, 14, 32, 10, 22, 2, 13], cloth, { tone: -1 });
  p.disc(17, 14, 3, 3, cloth(1));
  p.disc(17, 14, 1.5, 1.5, eye(4));
  p.plate([0, -3, 12, -15, 27, -22, 38, -22, 37, -13, 34, -10, 34, -4, 30, -2, 28, 4, 14, 6, 0, 4], cloth, {
    tone: enraged ? -0.5 : 0,
  });
  for (const [x, y] of [
    [35, -20],
    [33, -9],
    [27, 1],
  ] as const)
    p.line([2, 0, x, y], cloth(2));
  p.line([36, -21, 35, -13, 32, -10, 32, -4, 28, -2, 26, 3], enraged ? flame(3) : dust(5));
  for (const [size, colour] of [
    [6, cloth(1)],
    [4.6, eye(4)],
    [3, INK],
  ] as const)
    p.disc(23, -9, size, size * 0.9, colour);
  p.dot(22, -11, dust(5));
}

function paintPole(p: Painter): void {
  p.limb([-18, 0, 32, 0, 37, 2], 1.3, 1.3, brass);
  p.ball(-18, 0, 2.2, 2.2, brass, { gloss: true });
  p.drape([37, -4, 45, 13, 29, 13], brass, { gloss: true });
  p.disc(37, 13, 8, 2.4, brass(4));
  p.disc(37, 13.4, 6.5, 1.5, INK);
}

/** The putter-out of candles: a brass cone for a head, and a moth's wings. Enraged, the wings catch fire. */
export const snuffer: Creature = {
  radius: 18,
  height: 76,
  gore: dust,
  casts: true,
  paint(p, pose) {
    const { cast, enraged, cycle } = pose;
    const [lean, drop] = [leanOf(pose, 6), pose.bob + swung(pose, -2, 0, 5) - cast * 4];
    for (const mirrored of [false, true]) {
      const angle = wave(pose) * mix(0.1, 0.25, cast) + mix(enraged ? 0 : 0.3, -0.3, cast);
      p.at({ x: lean + (mirrored ? -3 : 3), y: drop - 42, angle, mirrored }, () => paintWing(p, pose));
    }
    for (const side of [-1, 1] as const) {
      const leg = legOf(pose, side, -side * 5, -18, 6);
      p.limb([...leg, leg[4]! + 5, leg[5]!], 2.8, 1.2, brass, { tone: side > 0 ? -0.5 : -1 });
    }
    p.at({ x: lean, y: drop }, () => {
      p.limb([8, -42, mix(14, 18, cast), mix(-33, -44, cast), mix(17, 22, cast), mix(-26, -54, cast)], 3, 1.8, steel, {
        tone: -1,
      });
      p.drape([-10, -44, 10, -44, 6, -29, ...hem(pose, 14 - lean, -16 - lean, -7 - drop, 4, 6), -6, -29], violet, {
        folds: 4,
        tone: -1,
      });
      for (let i = 3; i >= 0; i--) p.ball(1, -38 + i * 4.5, 7 - i, 3.4, brass, { gloss: true, tone: -0.5 });
      for (const x of [-11, 11, -6, 6, 0]) {
        p.ball(x, -42 - Math.abs(x) * 0.25, 5, 4.6, dust, {
          tone: 0.5,
          grain: (px, py) => (noise(px, py >> 1) < 0.2 ? -1 : 0),
        });
      }
      p.at({ x: 1 + lean * 0.3, y: -46, angle: pose.hurt ? -0.25 : swung(pose, -0.12, 0, 0.22) }, () => {
        for (const side of [-1, 1]) {
          p.line([side * 3, -16, side * 9, -24, side * 15, -26 + wave(pose)], dust(4));
          for (const i of [0, 1, 2, 3]) p.line([side * (7 + i * 2.4), -22 - i, side * (9 + i * 2.6), -19 - i], dust(3));
        }
        p.drape([0, -31, 10, -1, -10, -1], brass, { gloss: true });
        p.ball(0, -30, 2, 2, brass, { gloss: true });
        p.limb([-10, -1, 0, 0.5, 10, -1], 1.5, 1.5, brass, { gloss: true });
        p.line([-4, -16, 4, -16], brass(1.5));
        p.stamp(
          enraged
            ? 'kk.......kk kWyk...kyWk .kWWk.kWWk. ..kkk.kkk..'
            : 'kk.......kk kcCkk.kkCck .kkcC.Cckk. ...kk.kk...',
          1,
          -7,
          brass,
          { soft: true },
        );
        if (enraged) p.line([1, -24, -1, -19, 2, -15, 0, -11], flame(4));
      });
      const [x, y] = [swung(pose, -10, -15, 12), swung(pose, -54, -29, -27)];
      p.at({ x, y, angle: swung(pose, -2.7, -1.85, 0.25) }, () => paintPole(p));
      p.limb([-10, -41, swung(pose, -19, -17, 0), swung(pose, -47, -35, -31), x, y], 3.2, 2, steel, { tone: -0.5 });
      p.ball(x, y, 2.8, 2.8, brass, { gloss: true });
    });
    p.outline();
    for (const x of enraged ? [-34, -24, 24, 34] : []) {
      paintFire(p, x + lean, drop - 55 - Math.abs(x) * 0.2 - cast * 7 + wave(pose) * 3, {
        height: 12,
        cycle: (cycle + Math.abs(x) / 7) % 1,
      });
    }
  },
};
