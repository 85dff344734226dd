import { paintFire } from '../../paint/fire.js';
import { brass, crimson, steel, teal, wax } from '../../paint/palette.js';
import { type Creature, leanOf, legOf, swung } from './rig.js';

/** A drip of the knight with a pin for a sword. */
export const wickling: Creature = {
  radius: 6,
  height: 21,
  gore: wax,
  paint(p, pose) {
    const [x, y] = [leanOf(pose, 2), pose.bob];
    for (const side of [-1, 1] as const) p.limb(legOf(pose, side, side * -2, -4, 2.5), 1.4, 1.4, wax, { tone: -1 });
    p.drape([x, y - 15, x + 5, y - 8, x - 5, y - 8], wax, { tone: 0.5 });
    p.ball(x, y - 7, 5.5, 5, wax, { tone: 0.5, soft: true });
    p.limb([x - 4, y - 4, x + 4, y - 4], 1, 1, crimson, { soft: true });
    p.stamp(pose.hurt ? 'kk.kk' : 'k.k k.k', x + 2, y - 8, wax, { soft: true });
    p.at({ x: x + swung(pose, 1, 5, 7), y: y - 5, angle: swung(pose, -0.2, -1, 0) }, () => {
      p.limb([0, 0, 9, 0], 1, 0.6, steel, { tone: 1.5 });
      p.ball(0, 0, 1.7, 1.7, brass);
    });
    p.outline();
    paintFire(p, x, y - 14, { height: 7, cycle: pose.cycle });
  },
};

/** A stub in a green glass, whose flame draws breath and spits. */
export const votive: Creature = {
  radius: 5,
  height: 20,
  gore: wax,
  paint(p, pose) {
    p.ball(0, -1, 7, 2.5, brass, { gloss: true });
    p.drape([-6, -10, 6, -10, 5, -3, 2, -1, -2, -1, -5, -3], teal, { gloss: true, tone: 0.5 });
    p.disc(0, -10, 6, 2.2, brass(4));
    p.disc(0, -10, 4.5, 1.4, wax(4.5));
    p.outline();
    const height = pose.hurt ? 6 : swung(pose, 15, 10, 8);
    paintFire(p, 0, -10, { height, cycle: pose.cycle, lean: swung(pose, -3, 0, 6) });
  },
};
