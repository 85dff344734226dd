import { paintFire } from '../../paint/fire.js';
import { clouds, noise, TURN } from '../../paint/noise.js';
import { arc, painted } from '../../paint/painter.js';
import { CLEAR, crimson, INK, steel, bane, teal, wood } from '../../paint/palette.js';
import { paintBone } from '../rooms/furnishings.js';
import { angleOf, sprites } from '../sprite.js';
import { rampFor } from './looks.js';

export const POOL_FRAMES = 4;

/**
 * Who a shot can hurt. A hostile one has a red rim, and one that cannot be blocked magenta spikes. One that the knight
 * has reflected has a green rim, as his allies do.
 */
export type Menace = 'none' | 'reflected' | 'hostile' | 'unblockable';

export const shotSprite = sprites('shot', (look: string, radius: number, heading: number, menace: Menace) =>
  painted(radius * 3 + 16, (p) => {
    const ramp = rampFor(look);
    p.at({ angle: angleOf(heading) }, () => {
      for (let spike = 0; spike < (menace === 'unblockable' ? 6 : 0); spike++) {
        p.at({ angle: (spike / 6) * TURN }, () => p.fill([0, -3, radius + 5, 0, 0, 3], bane(5)));
      }
      if (look === 'arrow') {
        p.limb([-12, 0, 0, 0], 0.8, 0.8, wood, { tone: 2 });
        p.fill([-14, -3, -9, 0, -14, 3], ramp(5));
        p.fill([-2, -3, radius + 2, 0, -2, 3], steel(5));
      } else if (look === 'bone') {
        p.at({ scale: Math.max(1.2, radius / 4) }, () => paintBone(p, 0, 0, 0, 1.5));
      } else if (menace === 'none') {
        // The knight's own shots are slight, to leave the eye free for what can hurt him.
        p.limb([radius * 0.4, 0, -radius * 2.2, 0], radius * 0.55, 0.5, () => ramp(3.5));
        p.disc(radius * 0.3, 0, radius * 0.45, radius * 0.45, ramp(5));
      } else {
        p.limb([0, 0, -radius * 2.4, 0], radius, 0.8, () => ramp(3));
        p.disc(0, 0, radius + 0.5, radius + 0.5, ramp(4));
        p.disc(radius * 0.15, 0, radius * 0.62, radius * 0.62, ramp(5));
      }
    });
    p.outline(menace === 'none' ? ramp(2) : INK);
    if (menace === 'hostile') p.outline(crimson(4));
    if (menace === 'reflected') p.outline(teal(5));
  }),
);

/** A pool that lies still and bubbles, out to its true radius. */
export const poolSprite = sprites('pool', (look: string, radius: number, frame: number, hostile: boolean) =>
  painted(radius + 16, (p) => {
    const ramp = rampFor(look);
    const fiery = look === 'fire' || look === 'ember';
    const swirl = (x: number, y: number) =>
      Math.round(clouds(x / 7 + Math.sin((frame / POOL_FRAMES) * TURN) * 0.2, y / 5) * 3) / 2;
    p.disc(0, 0, radius, radius, ramp(1));
    const body = p.bitmap.recoloured((_, x, y) => {
      const inland = radius - Math.hypot(x + 0.5, y + 0.5) - clouds(x / 6, y / 6, 1) * 5;
      if (inland < 0) return CLEAR;
      if (fiery) return ramp(inland < 2 || swirl(x, y) < 1 ? 0 : swirl(x, y) * 1.4);
      return ramp(inland < 1.5 ? 3.5 : 1.2 + swirl(x, y));
    });
    p.disc(0, 0, radius, radius, CLEAR);
    p.bitmap.paste(body);
    for (let dash = 0; dash < (hostile ? 12 : 0); dash++) {
      const from = ((dash + frame / POOL_FRAMES) / 12) * TURN;
      p.line(arc(0, 0, radius, radius, from, from + TURN / 20), crimson(5));
    }
    for (let i = 0; i < radius / 2.5; i++) {
      const out = Math.sqrt((i + 0.5) / (radius / 2.5)) * (radius - 4);
      const [x, y] = [Math.cos(i * 2.4) * out, Math.sin(i * 2.4) * out];
      const cycle = ((frame + i) % POOL_FRAMES) / POOL_FRAMES;
      if (fiery) paintFire(p, x, y + 2, { height: 8 + noise(i) * 10, cycle });
      else p.ball(x, y, 0.8 + cycle * 2.4, 0.8 + cycle * 2, ramp, { gloss: true, tone: 0.5 });
    }
  }),
);
