import { bone, crimson, rot } from '../../paint/palette.js';
import { type Creature, hem, leanOf, legOf, swung, wave } from './rig.js';

const BROW = `
  4...34443...
  43.3455443..
  .4344444444.
  .3344kk44kk.
  ..334ky43ky.
  ..233444343.`;
const SNARL = `${BROW}
  ...2kwkwkwk.
  ...233w3w32.
  ....22222...`;
const HOWL = `${BROW}
  ...2kwkwkwk.
  ...2kRRRRk..
  ...2kRrrk...
  ...23wkwkw..
  ....23332...`;

/** Hunched, with claws that drag on the floor. */
export const ghoul: Creature = {
  radius: 8,
  height: 23,
  gore: rot,
  paint(p, pose) {
    const [lean, rise] = [leanOf(pose, 3), pose.bob + swung(pose, -2, 0, 1)];
    const arm = (side: number, shoulder: number) => {
      const x = shoulder + swung(pose, -5, 3, 13) - pose.stride * side * (pose.swing ? 0 : 3);
      const y = swung(pose, -27, -5, -8) + (pose.hurt ? -8 : pose.bob);
      const elbow = [shoulder + swung(pose, -7, -3, 6), swung(pose, -19, -9, -13) + pose.bob];
      p.limb([shoulder + lean, -15 + rise, ...elbow, x, y], 2.2, 1.5, rot, { tone: side < 0 ? -1 : 0 });
      p.at({ x, y, angle: swung(pose, -1.1, 0.5, 0.2) }, () => {
        for (const fan of [-2, 0, 2]) p.line([1, fan * 0.5, 4, fan, 6, fan + 1.5], bone(side < 0 ? 3 : 5));
      });
    };
    arm(-1, 5);
    p.limb(legOf(pose, -1, 0, -8, 4), 2, 1.4, rot, { tone: -1 });
    p.limb(legOf(pose, 1, -5, -8, 4), 2.3, 1.4, rot);
    p.at({ x: lean, y: rise }, () => {
      for (const [x, y] of [
        [-8, -16],
        [-6, -19],
        [-2, -20],
      ] as const)
        p.plate([x - 2, y - 3, x + 3, y + 1, x, y + 3], bone, { tone: 0.5 });
      p.limb([-4, -10, -2, -14.5, 1, -14], 3.5, 6, rot);
      for (const x of [-6, -4]) p.line([x, -15, x + 1, -12], rot(2));
    });
    p.drape([-8, -9 + pose.bob, 1, -8 + pose.bob, ...hem(pose, 0, -9, -3, 2)], crimson, { tone: -1 });
    p.stamp(pose.swing || pose.hurt ? HOWL : SNARL, 5 + lean * 1.4, -16 + rise + wave(pose) * 0.5, rot);
    arm(1, -2);
    p.outline();
  },
};
