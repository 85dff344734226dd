import { bone, brass, crimson, slate, wood } from '../../paint/palette.js';
import { type Creature, swung, wave } from './rig.js';

const SACK = `
  ..45554..
  .4555544.
  455555443
  45kk4kk43
  44kk4kk33
  344444433
  .3414143.
  ..33332..`;

/** Straw and sticks, to practise on. */
export const effigy: Creature = {
  radius: 9,
  height: 30,
  gore: brass,
  paint(p, pose) {
    const straw = { grain: (x: number) => (x % 3 ? 0 : -1) };
    p.ball(0, -1, 7, 3, slate, { tone: 1 });
    p.at({ y: -2, angle: pose.hurt ? (pose.cycle ? 0.15 : -0.3) : swung(pose, -0.35, wave(pose) * 0.03, 0.4) }, () => {
      p.limb([0, 0, 0, -20], 1.6, 1.6, wood);
      p.limb([-11, -16, 11, -17], 1.2, 1.2, wood, { tone: 0.5 });
      for (const side of [-1, 1])
        p.drape([side * 4, -19, side * 10, -19, side * 12, -12, side * 8, -14, side * 4, -13], brass, straw);
      p.drape([-5, -19, 5, -19, 4, -9, 7, -3, 3, -5, 0, -2, -3, -5, -7, -3, -4, -9], brass, straw);
      p.line([-4, -8, 3, -8], wood(1));
      for (const [size, colour] of [
        [4.3, crimson(3)],
        [2.9, bone(5)],
        [1.5, crimson(3)],
      ] as const)
        p.disc(0, -13, size, size, colour);
      for (const x of [-3, 0, 3]) p.line([x / 2, -26, x, -29], brass(4));
      p.stamp(SACK, 0, -22.5, bone, { tone: -0.5 });
    });
    p.outline();
  },
};
