import { paintFire } from '../../paint/fire.js';
import { cold } from '../../paint/palette.js';
import { type Creature, swung, wave } from './rig.js';

const SULK = `
  11...11
  101.101
  .00.00.
  .......
  ..101..`;
const WAIL = `
  00...00
  000.000
  .00.00.
  ...0...
  ..000..
  ..101..`;

/** A cold flame with a face. */
export const wisp: Creature = {
  radius: 6,
  height: 25,
  gore: cold,
  airborne: true,
  paint(p, pose) {
    const { cycle } = pose;
    const [y, size] = [-5 + wave(pose), pose.hurt ? 0.85 : swung(pose, 1.3, 1, 0.9)];
    for (const side of [-1, 1]) {
      paintFire(p, side * 8 * size, y - 2 + wave(pose, side / 4) * 2 + Math.min(0, pose.swing) * 7, {
        height: 7,
        cycle,
        ramp: cold,
      });
    }
    paintFire(p, 0, y, {
      height: 20 * size,
      width: 14 * size,
      cycle,
      lean: pose.stride || pose.lift ? -4 : 0,
      ramp: cold,
    });
    p.outline(cold(1));
    p.stamp(pose.swing || pose.hurt ? WAIL : SULK, 1, y - 6 * size, cold, { soft: true });
  },
};
