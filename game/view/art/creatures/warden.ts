import { box, type Painter } from '../../paint/painter.js';
import { brass, cold, steel, wood } from '../../paint/palette.js';
import { type Creature, hem, leanOf, legOf, swung, wave } from './rig.js';

const HELM = `
  ...34543...
  ..3455433..
  .345543332.
  .345443332.
  .34kkkkkkk.
  .34kcCkcCk.
  .3343kkk32.
  .33433k332.
  .23333k321.
  2332222221.`;

function paintShield(p: Painter): void {
  p.drape([-6, -9, 0, -12, 6, -9, 6, 7, 0, 12, -6, 7], brass, { gloss: true });
  p.drape([-4.6, -8, 0, -10, 4.6, -8, 4.6, 6, 0, 10, -4.6, 6], steel, { soft: true, tone: -0.5 });
  p.stamp('..g.. ..g.. ggggG .GgG. ..g.. ..g.. ..g.. ..G..', 0, -1, brass);
}

/** Empty armour behind a tower shield, which swings aside when it strikes. */
export const warden: Creature = {
  radius: 10,
  height: 34,
  gore: steel,
  pieces: ['plate', 'plate', 'plate', 'plate'],
  paint(p, pose) {
    const lean = leanOf(pose, 3);
    const open = pose.hurt ? 1 : Math.max(0, pose.swing);
    for (const side of [-1, 1] as const) {
      const leg = legOf(pose, side, -side * 3.5 - 1, -9, 3);
      p.limb(leg, 2.8, 2.2, steel, { tone: side > 0 ? 0 : -1 });
      p.ball(leg[4]! + 1, leg[5]!, 3.5, 2, steel, { tone: side > 0 ? 0 : -1 });
    }
    p.at({ x: lean, y: pose.bob }, () => {
      const shield = () => p.at({ x: 8 - open * 2, y: -12 - open * 4, angle: open * 0.5 }, () => paintShield(p));
      if (open) shield();
      p.drape([-6, -12, 4, -12, ...hem(pose, 4, -7, -4, 2)], cold, { tone: -1.5, folds: 2 });
      p.ball(-1, -16, 7.5, 6.5, steel, { gloss: true });
      p.plate(box(-7, -12, 12, 2), brass);
      p.limb([0, -32, -4, -34, -8, -31 + wave(pose), -10, -27 + wave(pose, 0.2)], 2.2, 1, cold, { tone: -0.5 });
      p.stamp(HELM, 0, -27 + (pose.hurt ? -2 : 0), steel);
      if (!open) shield();
      const [x, y] = [swung(pose, -10, -10, 8), swung(pose, -26, -12, -12)];
      p.at({ x, y, angle: swung(pose, -2.3, -1.9, 0.3) }, () => {
        p.limb([-3, 0, 11, 0], 1, 1, wood);
        p.plate([8, 0, 10, -4, 14, -4, 17, 0, 14, 4, 10, 4], steel, { gloss: true });
        p.line([9, 0, 15, 0], steel(2));
      });
      p.limb([-7, -19, x, y], 2, 2.3, steel);
      p.ball(-7, -20, 4.2, 3.4, steel, { gloss: true });
      p.line([-10, -18, -5, -18], brass(3));
    });
    p.outline();
  },
};
