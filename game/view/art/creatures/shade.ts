import { bone, type Ramp } from '../../paint/palette.js';
import { type Creature, hem, leanOf, swung, wave } from './rig.js';

const MASK = `
  4.......4
  54.....54
  .5455545.
  .4555554.
  .4kk5kk4.
  .4ky5ky3.
  .3455543.
  ..34k43..
  ...343...`;

/** A masked shroud of any colour and size, for enemies that have no art of their own. */
export function shadeOf(cloth: Ramp, radius: number): Creature {
  const scale = radius / 8;
  return {
    radius,
    height: 27 * scale,
    gore: cloth,
    paint(p, pose) {
      const lean = leanOf(pose, 3);
      p.at({ scale, y: pose.bob }, () => {
        const claw = (shoulder: number, tone: number) => {
          const [x, y] = [shoulder + swung(pose, -3, 2, 11), swung(pose, -26, -8, -12) + wave(pose)];
          p.limb([shoulder + lean, -16, x, y], 2.6, 1.8, cloth, { tone });
          for (const fan of [-2, 0, 2]) p.line([x + 1, y, x + 4, y + fan + 1], bone(4 + tone));
        };
        claw(5, -1);
        p.drape([lean - 4, -24, lean + 4, -24, lean + 7, -15, ...hem(pose, 6, -10, 0, 3, 4), lean - 7, -15], cloth, {
          folds: 3,
          tone: -0.5,
        });
        p.ball(lean + 1, -20, 6, 6, cloth);
        p.stamp(MASK, lean + 2, -21, bone);
        claw(-5, 0);
      });
      p.outline();
    },
  };
}
