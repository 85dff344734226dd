import { bone, crimson, steel } from '../../paint/palette.js';
import { type Creature, legOf, swung, wave } from './rig.js';

const SKULL = `
  54.............
  354..54........
  .3544554.......
  .345555554.....
  3445kkk55554...
  3444kyOk4555554
  23444kk44444k44
  .2334444443443.
  ..22kwkw.w.w.w.`;
const JAW = `
  ....w.w.w.
  2334444443
  .22333....`;

/** A skull-headed beast that crouches, then flies flat out. */
export const hound: Creature = {
  radius: 10,
  height: 22,
  gore: crimson,
  pieces: ['bone', 'bone'],
  paint(p, pose) {
    const lean = pose.hurt ? -3 : swung(pose, -3, 0, 3);
    const chest = -12 + pose.bob + swung(pose, 4, 0, 0) - (pose.hurt ? 2 : 0);
    const rump = -11 - pose.bob * 0.5 + swung(pose, -2, 0, -1);
    const stretch = Math.max(0, pose.swing) * 7;
    const legs = (side: 1 | -1) => {
      const gait = { ...pose, bob: 0, stride: stretch ? 0 : pose.stride };
      const [fore, hind] = [
        legOf(gait, side, 4 - side * 1.5, chest + 1, 5),
        legOf(gait, side > 0 ? -1 : 1, -9 - side * 1.5, rump, 4),
      ];
      const finish = { tone: side > 0 ? -0.5 : -1.5 };
      p.limb(
        [hind[0]! + lean, rump, hind[2]! + 1, rump + 4, hind[4]! - 2 - stretch * 0.6, -4, hind[4]! - stretch, hind[5]!],
        3.4,
        1.2,
        crimson,
        finish,
      );
      p.limb(
        [
          fore[0]! + lean,
          chest + 1,
          fore[2]! - 2 + stretch * 0.6,
          fore[3]!,
          fore[4]! + stretch,
          fore[5]! - stretch * 0.4,
        ],
        2.8,
        1.3,
        crimson,
        finish,
      );
      p.line([fore[4]! + stretch, fore[5]! - stretch * 0.4, fore[4]! + stretch + 2, fore[5]! - stretch * 0.4], bone(4));
    };
    legs(-1);
    p.at({ x: lean }, () => {
      p.limb([-11, rump - 1, -15, rump - 3, -17 - stretch / 2, rump - 8 + wave(pose) * 2 + stretch], 1.4, 0.7, bone);
      for (let i = 0; i < 5; i++) {
        const [x, y] = [2 - i * 3, chest - 5 + i * (0.6 + (rump - chest) / 5)];
        p.plate([x - 3, y - 5 + i * 0.6 + Math.min(0, pose.swing) * 2, x + 2, y + 1, x - 2, y + 2], steel, {
          tone: -1,
        });
      }
      p.limb([-9, rump, -4, (rump + chest) / 2 - 1, 2, chest], 3.2, 6.2, crimson, { tone: -0.5 });
      for (const x of [-5, -2.5]) p.line([x, chest - 3, x - 1, chest - 1, x, chest + 2], bone(3.5));
    });
    legs(1);
    const [headX, headY] = [11 + lean, chest - 3 + swung(pose, 2, 0, 1)];
    p.stamp(JAW, headX + 1, headY + (pose.swing || pose.hurt ? 7 : 5), bone);
    p.stamp(SKULL, headX, headY, bone);
    p.outline();
  },
};
