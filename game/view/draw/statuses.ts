import type { EnemyBase, Player, Point } from 'excalibur-scabbard';
import { BARRIER_FRAMES, barrierSprite, flameSprite, SMALL_FLAME_FRAMES, signSprite } from '../art/effects/marks.js';
import { loopFrame } from '../art/sprite.js';
import type { Brush } from './brush.js';
import type { Frame } from './frame.js';

const MOST_FLAMES = 3;
const SIGNED = ['slow', 'brittle', 'haste'] as const;

/** A burn is flames on the body, more with more stacks. Any other status is a sign beside the health bar. */
export function drawStatuses(
  brush: Brush,
  { now }: Frame,
  fighter: EnemyBase | Player,
  foot: Point,
  top: number,
  signed: boolean,
): void {
  let signX = foot.x + fighter.radius + 7;
  for (const { status, stacks } of fighter.statuses.active) {
    if (status.id === 'burn') {
      for (let i = 0; i < Math.min(stacks + 1, signed ? MOST_FLAMES : 1); i++) {
        const sprite = flameSprite(i ? 7 : 10, loopFrame(now + i * 7, 5, SMALL_FLAME_FRAMES));
        brush.draw(
          sprite,
          foot.x + [-0.3, 0.6, -0.8][i]! * fighter.radius,
          foot.y + (top - foot.y) * [0.4, 0.2, 0.1][i]!,
        );
      }
    } else if (signed) {
      brush.draw(signSprite(SIGNED.find((id) => id === status.id) ?? 'status'), signX, top);
      signX += 7;
    }
  }
}

/** A bubble round a fighter of some height, while it has a barrier. */
export function drawBarrier(
  brush: Brush,
  frame: Frame,
  fighter: EnemyBase | Player,
  foot: Point,
  height: number,
): void {
  if (fighter.barrier <= 0) return;
  const radius = Math.min(64, Math.round(Math.max(height / 2, fighter.radius)) + 4);
  const glint = frame.settings.reducedMotion ? 5 : loopFrame(frame.now, 6, BARRIER_FRAMES);
  brush.draw(barrierSprite(radius, glint), foot.x, foot.y - height / 2, { opacity: 0.8 });
}
