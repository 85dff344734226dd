import { mix } from '../../paint/noise.js';
import { arc } from '../../paint/painter.js';
import { bone, brass, cold, drowned, moss, teal } from '../../paint/palette.js';
import { type Creature, hem, leanOf, swung, wave } from './rig.js';

const WEEPING = `
  ..2333332..
  .344444443.
  34444444443
  3kkk444kkk3
  34ck444kc43
  34c44344c43
  .3b44344b3.
  .3b44444b3.
  ..3411143..
  ...34443...
  ....232....`;
const SCREAMING = `
  ..2333332..
  .k4444444k.
  3kkk444kkk3
  3kCCk4kCCk3
  3kcCk4kCck3
  34kk434kk43
  .3c4kkk4c3.
  .3ckwkwkc3.
  ..3kkkkk3..
  ..3kkbkk3..
  ..3kwkwk3..
  ...33333...`;

/** A drowned nun, afloat on her own veils. Enraged, her halo breaks and the deep comes out from under her habit. */
export const abbess: Creature = {
  radius: 16,
  height: 66,
  gore: teal,
  airborne: true,
  casts: true,
  paint(p, pose) {
    const { cast, enraged } = pose;
    const lean = leanOf(pose, 5);
    p.at({ x: lean, y: -4 + Math.round(wave(pose) * 1.4) - cast * 2 }, () => {
      const halo = enraged ? cold : brass;
      for (let i = 0; i < 9; i++) {
        p.at({ y: -48, angle: -Math.PI + (i * Math.PI) / 8 }, () =>
          p.limb([13, 0, (i % 2 ? 17 : 20) + (enraged ? 4 : 0) + cast * 2, 0], 1.3, 0.6, halo, { tone: 1 }),
        );
      }
      if (!enraged) p.limb(arc(0, -48, 13.5, 13.5), 1.1, 1.1, halo, { tone: 0.5 });
      for (const side of [-1, 1]) {
        const drift = (at: number) => wave(pose, at + side / 5) * 2.5;
        p.drape(
          [
            0,
            -54,
            side * 9,
            -50,
            side * 16 + drift(0),
            -34,
            side * 23 + drift(0.2),
            -20,
            side * 24 + drift(0.4) - lean,
            -7,
            side * 18 + drift(0.3),
            -14,
            side * 14 - lean,
            -8,
            0,
            -20,
          ],
          drowned,
          { folds: 2 },
        );
      }
      for (let i = -2; i <= 2; i++) {
        const reach = enraged ? 2.1 : 1;
        const curl = [0, 1, 2, 3].flatMap((j) => [
          i * (4 + j * reach * 1.5 * (enraged ? 1 : 0.3)) + wave(pose, i * 0.3 + j * 0.2) * j - lean,
          -12 + j * 5 - (enraged && j === 3 ? Math.abs(i) * 5 : 0),
        ]);
        p.limb(curl, enraged ? 3.6 : 2, 0.8, enraged ? teal : moss, { gloss: true, tone: 0.5 });
      }
      p.drape([-8, -41, 8, -41, 7, -28, ...hem(pose, 15 - lean, -15 - lean, -4, 5, 4), -7, -28], cold, {
        folds: 4,
        tone: -1.5,
      });
      p.drape([-4, -38, 5, -38, ...hem(pose, 6 - lean, -5 - lean, -8, 2, 3)], bone, {
        tone: 0.5,
        grain: (_, y) => (y > -24 ? -1 : 0),
      });
      p.stamp('..g.. ..g.. ggggg ..g.. ..g.. ..G..', 0.5, -25, brass);
      for (const side of [-1, 1]) {
        const x = mix(swung(pose, side * 8 - 12, side * 15, 18 + side * 6), side * 23, cast);
        const y = mix(swung(pose, -52, -27, -28), -50, cast) + wave(pose, side / 4);
        p.drape([side * 6, -41, x, y - 2, x + side, y + 12, side * 7, -29], cold, { tone: -1, folds: 1 });
        p.limb([side * 7, -38, x, y], 3, 2.2, cold, { tone: -1, soft: true });
        p.at({ x, y, angle: Math.atan2(y + 36, x - side * 4) }, () => {
          p.ball(2, 0, 2.6, 2, drowned, { tone: 1 });
          for (const fan of [-3, 0, 3]) p.line([3, fan / 3, 8, fan], drowned(5));
          if (cast > 0.5) p.ball(11, 0, cast * 4, cast * 4, cold, { gloss: true, tone: 1 });
        });
      }
      p.ball(0.5, -39, 9, 5.5, bone, { tone: 1 });
      for (const mirrored of [false, true]) {
        p.at({ x: 0.5, mirrored }, () =>
          p.plate([0, -57, 8, -58, 19, -62 + wave(pose), 15, -54, 8, -49, 0, -49], bone, { tone: mirrored ? 1 : 0.5 }),
        );
      }
      p.ball(0.5, -48, 7.5, 9, bone, { tone: 1 });
      p.stamp(enraged || pose.hurt || pose.swing > 0 ? SCREAMING : WEEPING, 1, -46.5, drowned);
    });
    p.outline();
  },
};
