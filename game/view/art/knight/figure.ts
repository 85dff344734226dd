import { Bitmap } from '../../paint/bitmap.js';
import { painted } from '../../paint/painter.js';
import { type KnightPose, paintKnight, paintWickFlame, wickOf } from './body.js';
import { paintWeapon } from './weapons.js';

/** The knight in one piece, with flame and weapon, on a 48 by 56 ground. */
export function knightFigure(melt: number, pose: KnightPose, loadoutId?: string, fromBehind = false): Bitmap {
  const wick = wickOf(melt, pose);
  return new Bitmap(48, 56, 22, 52)
    .paste(
      painted(24, (p) => paintWeapon(p, loadoutId, -1.05)),
      7,
      (pose.bob ?? 0) - 8,
    )
    .paste(painted(36, (p) => paintKnight(p, melt, pose, fromBehind)))
    .paste(
      painted(30, (p) => paintWickFlame(p, melt, pose.cycle ?? 0, 0)),
      wick.x,
      wick.y,
    );
}
