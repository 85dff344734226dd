import { bile, drowned, moss, wood } from '../../paint/palette.js';
import { type Creature, hem, leanOf, legOf, wave } from './rig.js';

const FACE = `
  ..34443..
  .3455443.
  344444443
  34kk44kk3
  34lk44lk3
  334444432
  .33kkkk2.
  ..2kllk..
  ....l....`;

/** Drowned and swollen, and more so just before it bursts. */
export const bloat: Creature = {
  radius: 10,
  height: 28,
  gore: bile,
  paint(p, pose) {
    const swell = Math.max(0, -pose.swing) * 3 + wave(pose) * 0.4;
    const lean = leanOf(pose, 2);
    for (const side of [-1, 1] as const) p.limb(legOf(pose, side, -side * 4, -6, 2.5), 3, 2.2, drowned, { tone: -1 });
    p.at({ x: lean, y: pose.bob - 12 - swell * 0.6, angle: pose.lift * 0.12 }, () => {
      p.limb([7, -5, 11 + swell, -2 - swell, 12 + swell, 3 - swell * 3], 2.4, 1.7, drowned, { tone: -1 });
      p.drape([-9, 3, 9, 3, ...hem(pose, 8, -9, 10, 3)], wood, { tone: -0.5 });
      p.ball(0, -1, 10 + swell, 9 + swell * 0.7, drowned, { gloss: true });
      p.at({ scale: 1 + swell * 0.12 }, () => {
        p.line([3, -2, 4, 1, 3, 5], swell > 1 ? bile(5) : drowned(1));
        for (const y of [-1, 1, 3]) p.line([2, y, 5, y], swell > 1 ? bile(4) : drowned(1.5));
        for (const [x, y, size] of [
          [-6, -8, 3],
          [-2, 3, 2.2],
          [8, 0, 1.8],
          [-9, -4, 1.7],
        ] as const) {
          p.ball(x, y, size, size, bile, { gloss: true, tone: swell > 1 ? 1 : 0.5 });
        }
      });
      p.limb([-7 - swell, -2, -10 - swell, 1 - swell, -10 - swell * 2, 5 - swell * 3], 2.4, 1.8, drowned);
      p.stamp(FACE, 3, -10 - swell * 0.7, drowned);
      p.limb([4, -14 - swell * 0.7, 0, -14 - swell * 0.7, -2, -9 - swell * 0.7], 1.3, 0.8, moss, { tone: 0.5 });
    });
    p.outline();
  },
};
