import type { Bitmap } from '../../paint/bitmap.js';
import { type Creature, leanOf } from './rig.js';

/** Pixels that the top of the picture leans into a blow, for each of its height. */
const LEAN = 0.2;

/**
 * A creature from a mod's frames, which loop whatever it does. It leans back to wind up and forward to strike.
 * @param like The creature whose place it takes.
 */
export function pictured(frames: readonly Bitmap[], radius: number, like: Creature): Creature {
  const height = Math.max(1, ...frames.map((frame) => frame.trimmed().originY));
  return {
    ...like,
    radius,
    height,
    casts: false,
    paint({ bitmap }, pose) {
      const frame = frames[Math.floor(pose.cycle * frames.length)]!;
      if (like.isFlat) return void bitmap.paste(frame, 0, frame.height >> 1);
      const lean = leanOf(pose, height * LEAN);
      frame.each((x, y, colour) => bitmap.set(x - Math.round((lean * y) / height), y + pose.bob, colour));
    },
  };
}
