import { canHit, type FrameOptions } from '../../../core/combat/frames.js';
import type { AttackPhase } from '../../../core/combat/index.js';

/** For each frame. A move that cannot hit is only an animation, and has no phases. */
export function phasesOf(frames: readonly FrameOptions[]): (AttackPhase | 'plain')[] {
  const [first, last] = [frames.findIndex(canHit), frames.findLastIndex(canHit)];
  return frames.map((_, i) => (first < 0 ? 'plain' : i < first ? 'windup' : i <= last ? 'active' : 'recovery'));
}
