import type { Point } from 'excalibur-scabbard/core';
import tuning from '../../data/tuning.json';

const { range, closeRange, walkingCone, stickCone } = tuning.aimAssist;

/** How the player shows a direction: by aiming a stick, by walking, or not at all. */
export type Intent = 'aiming' | 'walking' | 'still';

/**
 * The angle to the foe that the player most likely means, or nothing if no foe fits. It never turns a stick's aim by
 * more than a little, and it turns a walker right round only for a foe at arm's length.
 */
export function assistedAim(from: Point, heading: number, intent: Intent, foes: readonly Point[]): number | undefined {
  let best: { angle: number; cost: number } | undefined;
  for (const { x, y } of foes) {
    const distance = Math.hypot(x - from.x, y - from.y);
    if (distance > range) continue;
    const angle = Math.atan2(y - from.y, x - from.x);
    const turn = Math.acos(Math.cos(angle - heading));
    const fits =
      intent === 'aiming' ? turn <= stickCone : intent === 'still' || turn <= walkingCone || distance <= closeRange;
    const cost = distance * (1 + turn / 2);
    if (fits && (!best || cost < best.cost)) best = { angle, cost };
  }
  return best?.angle;
}
