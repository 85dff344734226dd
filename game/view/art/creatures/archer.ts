import { arc } from '../../paint/painter.js';
import { bone, steel, teal, wood } from '../../paint/palette.js';
import { type Creature, hem, leanOf, legOf, swung, wave } from './rig.js';

const SKULL = `
  ..45554..
  .4555554.
  345555554
  34kk45kk4
  34kr45kr3
  .3444k443
  ..344443.
  ..3k4k4k.
  ...3333..`;
const RIBS = `
  3445443
  .kk4kk.
  3445443
  .kk3kk.
  .34443.
  ..k3k..
  .34343.`;

/** A skeleton in a hood, with a bow as tall as itself. */
export const archer: Creature = {
  radius: 7,
  height: 28,
  gore: bone,
  pieces: ['bone', 'bone', 'bone'],
  paint(p, pose) {
    const lean = pose.hurt ? -2 : -Math.abs(leanOf(pose, 1.4));
    for (const side of [-1, 1] as const) {
      const leg = legOf(pose, side, -side * 2, -8, 3.5);
      p.limb([...leg, leg[4]! + 2, leg[5]!], 1.1, 1, bone, { tone: side > 0 ? 1 : 0 });
    }
    p.at({ x: lean, y: pose.bob }, () => {
      p.limb([-4, -11, -8, -19], 2, 2, wood);
      for (const x of [-10, -8]) p.line([x + 1, -21, x, -24], bone(5));
      p.drape([-4, -18, 2, -18, ...hem(pose, 0, -8, -6, 2, 3)], teal, { tone: -1.5 });
      p.stamp(RIBS, 0, -11.5, bone);
      p.drape([-7 + wave(pose), -29, 0, -28, 5, -26, 6, -22, 4, -14, -5, -15, -6, -21, -4, -26], teal, { tone: -0.5 });
      p.stamp(SKULL, 2, -20.5, bone);
      p.at({ x: swung(pose, 5, 3, 6), y: -13, angle: pose.hurt ? -0.5 : swung(pose, 0, 0.4, -0.1) }, () => {
        const pull = swung(pose, -7, 0, 1);
        p.line([1, -10, pull + 1, 0, 1, 10], bone(2.5));
        p.limb([-3, -1, 5, 0], 1, 1.2, bone, { tone: 1 });
        p.limb(arc(0, 0, 6, 10.5, -1.45, 1.45), 1.1, 1.1, wood, { tone: 1 });
        if (pose.swing >= 0) return;
        p.line([pull, 0, pull + 15, 0], bone(5));
        p.plate([pull + 14, -2, pull + 19, 0.5, pull + 14, 3], steel, { tone: 1 });
        p.limb([-7, -2, -10, 0, pull, 0], 1, 1.2, bone, { tone: 1 });
      });
    });
    p.outline();
  },
};
