import { paintFire } from '../../paint/fire.js';
import type { Painter } from '../../paint/painter.js';
import { brass, crimson, flame, wood } from '../../paint/palette.js';
import type { Creature } from './rig.js';

/** A keg of lamp oil, standing on the origin. Red, so that nobody takes it for the cistern's water butts. */
export function paintBarrel(p: Painter): void {
  const staves = { tone: 0.3, grain: (x: number) => (x % 4 ? 0 : -1) };
  p.drape([-8, -20, 8, -20, 10.5, -11, 8, -1, 0, 2, -8, -1, -10.5, -11], crimson, staves);
  for (const y of [-16, -4]) p.limb([-9, y, 0, y + 2.5, 9, y], 1, 1, brass, { soft: true });
  p.ball(0, -20, 8.5, 4, wood, { tone: 1 });
  p.disc(0, -20, 6.5, 2.5, wood(2.5));
  p.stamp('..y.. .yy.. .yWy. yWWWy .yyy.', 0, -8, flame, { soft: true });
}

/** Its wind-up is its fuse: it swells, and fire comes through the seams. */
export const barrel: Creature = {
  radius: 9,
  height: 25,
  gore: wood,
  pieces: ['stave', 'splinter', 'stave', 'stave', 'splinter', 'stave', 'splinter'],
  paint(p, { swing, cycle }) {
    const heat = Math.abs(swing);
    p.at({ scale: 1 + heat * 0.16, angle: swing * (cycle < 0.5 ? 0.06 : -0.06) }, () => {
      paintBarrel(p);
      p.line([1, -20, 2, -23, 4, -24], brass(4));
      p.outline();
      if (!heat) return;
      for (const x of [-6, 5]) p.line([x, -16, x * 1.2, -16 + heat * 6, x, -16 + heat * 13], flame(3 + heat * 2));
      paintFire(p, 0, -19, { height: 6 + heat * 11, cycle });
    });
  },
};
