import { paintFire } from '../../paint/fire.js';
import { bone, brass, cold, INK, violet } from '../../paint/palette.js';
import { type Creature, hem, leanOf, swung, wave } from './rig.js';

const CENSER = `
  ..4..
  .453.
  45432
  kckck
  34321
  .321.`;

/** A hooded singer, who swings a censer to call the dead. */
export const cantor: Creature = {
  radius: 8,
  height: 32,
  gore: violet,
  paint(p, pose) {
    const [lean, { bob }] = [leanOf(pose, 2), pose];
    const raised = Math.abs(pose.swing);
    p.drape(
      [-4 + lean, -20 + bob, 4 + lean, -20 + bob, ...hem(pose, 7 + pose.stride, -9 + pose.stride, 0, 4, 1.5)],
      violet,
      { folds: 3 },
    );
    const [handX, handY] = [swung(pose, 9, 9, 12), swung(pose, -27, -15, -19)];
    const sway = wave(pose) * 0.5 + swung(pose, 1.2, 0, 1.3);
    const [censerX, censerY] = [handX + Math.sin(sway) * 8, handY + Math.cos(sway) * 8];
    p.at({ x: lean, y: bob }, () => {
      p.plate([0, -18, 3, -18, 4 - lean, -3, 2 - lean, -1, 0 - lean, -3], brass, { soft: true });
      p.limb([2, -18, handX - 2, handY + 1], 2, 2.8, violet, { tone: -0.5 });
      p.limb([-4, -18, -7 - raised * 2, -13 - raised * 10], 2, 3, violet);
      p.ball(-7 - raised * 3, -10 - raised * 17, 1.4, 1.6, bone, { tone: 1 });
      p.drape([-5 + wave(pose) * 0.6, -34, 1, -30, 6, -25, 7, -19, 1, -16, -6, -19, -5, -25, -3, -29], violet, {
        tone: 0.5,
      });
      p.fill([2, -27, 5.5, -24, 6, -20, 2, -18, -2, -21, -1, -24], INK);
      p.stamp(raised ? 'C..C c..c .... .cc. .bb.' : 'c..c', 2.5, raised ? -21.5 : -22.5, cold, { soft: true });
      p.line([handX, handY, censerX, censerY], brass(3));
      p.ball(handX, handY, 1.5, 1.5, bone, { tone: 1 });
      p.stamp(CENSER, censerX, censerY, brass);
    });
    p.outline();
    if (raised)
      paintFire(p, censerX + lean, censerY - 2 + bob, { height: 3 + raised * 7, cycle: pose.cycle, ramp: cold });
  },
};
