// Traps lie in the floor, about the origin.
import { paintFire } from '../../paint/fire.js';
import { TURN } from '../../paint/noise.js';
import { box } from '../../paint/painter.js';
import { brass, crimson, flame, INK, steel } from '../../paint/palette.js';
import { type Creature, swung, wave } from './rig.js';

/** A plate full of holes. The points peep out before they spring. */
export const spikes: Creature = {
  radius: 15,
  height: 14,
  gore: steel,
  isFlat: true,
  paint(p, pose) {
    const height = swung(pose, 5, 2, 13);
    p.plate(box(-14, -13, 28, 26), brass, { tone: -1 });
    p.plate(box(-12, -11, 24, 22), steel, { tone: pose.swing < 0 ? -1.5 : -1 });
    p.outline(INK);
    for (const y of [-6, 1, 8]) {
      for (const x of y === 1 ? [-4, 4] : [-8, 0, 8]) {
        p.disc(x, y, 2.8, 1.9, INK);
        p.fill([x - 2.6, y + 1, x, y - height, x, y + 1], steel(5));
        p.fill([x, y + 1, x, y - height, x + 2.6, y + 1], steel(3));
        if (height > 8 && (x + y) % 3 === 0) p.line([x, y - height + 2, x, y - height + 5], crimson(4));
      }
    }
  },
};

/** A brass grate over embers, which brighten before it breathes. */
export const vent: Creature = {
  radius: 12,
  height: 14,
  gore: flame,
  isFlat: true,
  paint(p, pose) {
    const heat = swung(pose, 4.5, 1.5 + wave(pose) * 0.5, 5);
    for (let tooth = 0; tooth < 8; tooth++)
      p.at({ angle: (tooth / 8) * TURN }, () => p.plate([10, -3, 15, 0, 10, 3], brass, { tone: -0.5 }));
    p.ball(0, 0, 12, 11, brass, { tone: -0.5 });
    p.outline(INK);
    p.disc(0, 0, 9, 8, flame(heat - 1));
    p.disc(0, 1, 6, 5, flame(heat + 0.5));
    for (const x of [-6, -1, 4]) p.rect(x, x === -1 ? -8 : -6.5, 2, x === -1 ? 16 : 13, INK);
    if (pose.swing) paintFire(p, 0, 3, { height: swung(pose, 11, 0, 28), width: 13, cycle: pose.cycle });
  },
};
