import { Bitmap } from '../../paint/bitmap.js';
import { clamp, mix, noise, TURN } from '../../paint/noise.js';
import { CLEAR, type Colour, crimson, type Ramp, rose, bane } from '../../paint/palette.js';
import type { Sweep } from './sweep.js';

export const FILL_FRAMES = 10;
/** A trail is cut in so many frames, and then fades in so many more. */
export const CUT_FRAMES = 4;
export const FADE_FRAMES = 4;

function cut(sweep: Sweep, colourAt: (x: number, y: number) => Colour): Bitmap {
  const bitmap = new Bitmap(sweep.width, sweep.height, -sweep.left, -sweep.top);
  sweep.each((x, y) => bitmap.set(x, y, colourAt(x, y)));
  return bitmap.trimmed();
}

/** From 0 at the nearest part of a sweep to 1 at the farthest. */
const outward = ({ near, far }: Sweep, x: number, y: number) =>
  (Math.hypot(x + 0.5, y + 0.5) - near) / (far - near || 1);

/** The edge of a threat. One that cannot be blocked is magenta, with a double edge. */
export function paintThreatEdge(sweep: Sweep, unblockable: boolean): Bitmap {
  const ramp = unblockable ? bane : crimson;
  return cut(sweep, (x, y) => {
    if (sweep.isRim(x, y)) return unblockable ? ramp(5) : rose(4.5);
    if (sweep.isRim(x, y, 2)) return ramp(unblockable ? 0 : 4);
    return unblockable && sweep.isRim(x, y, 3) ? ramp(4) : CLEAR;
  });
}

/** The inside of a threat, which fills outward as it comes due. One that cannot be blocked is striped. */
export function paintThreatFill(sweep: Sweep, unblockable: boolean, frame: number): Bitmap {
  const ramp = unblockable ? bane : crimson;
  const due = (frame + 1) / FILL_FRAMES;
  const front = 2 / (sweep.far - sweep.near);
  return cut(sweep, (x, y) => {
    const ahead = outward(sweep, x, y) - due;
    if (unblockable && ((x + y) & 7) < 3) return ramp(ahead > 0 ? 3 : 4);
    return ramp(ahead > 0 ? 1.5 : ahead > -front ? 5 : unblockable ? 2 : 4.5);
  });
}

/** A crescent that follows a blade through its arc. With no arc it is a lunge's bow wave, or else a wave that runs outward. */
export function paintTrail(
  sweep: Sweep,
  { arc, lunge }: { arc: number; lunge: number },
  ramp: Ramp,
  frame: number,
): Bitmap {
  const swung = clamp((frame + 1) / CUT_FRAMES);
  const faded = clamp((frame + 1 - CUT_FRAMES) / (FADE_FRAMES + 1));
  return cut(sweep, (x, y) => {
    const out = outward(sweep, x, y);
    if (!arc && lunge) {
      let behind = 0;
      while (sweep.covers(x + behind + 1, y)) behind++;
      const depth = behind / ((3 + noise(y >> 1, frame) ** 3 * sweep.far * 0.8) * (1 - faded));
      return depth > 1 ? CLEAR : ramp(5 - Math.floor(depth * 3) - faded * 2);
    }
    if (!arc) {
      const streak = noise(Math.floor(Math.atan2(y, x) * 14)) * 0.3;
      const depth = (mix(0.5, 1, swung) - out) / ((0.2 + streak) * (1 - faded));
      if (sweep.isRim(x, y) && !faded) return ramp(5);
      return depth < 0 || depth > 1 ? CLEAR : ramp(5 - Math.floor(depth * 3) - faded * 2);
    }
    // A blade has width, so the crescent overshoots the arc a little at both ends.
    const span = Math.min(TURN, Math.abs(arc) + 0.4);
    const along = (Math.atan2(y + 0.5, x + 0.5) * Math.sign(arc)) / span + 0.5;
    const tail = faded * 0.85;
    const ripeness = (along - tail) / (swung - tail);
    if (ripeness < 0 || ripeness > 1) return CLEAR;
    const girth = Math.sin(ripeness ** 1.9 * Math.PI * 0.97) * 0.44 * (1 - faded) + 0.03;
    const depth = (1 - out) / girth;
    if (depth > 1) return CLEAR;
    return ramp((depth < 0.4 ? 5 : depth < 0.75 ? 4 : 2.5) - (ripeness < 0.35 ? 1 : 0) - Math.round(faded * 1.6));
  });
}
