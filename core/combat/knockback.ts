// A push moves its target at a steady speed for a tick, and then keeps a share of that speed, until it is too slow.
import { hypot } from '../foundation/maths.js';
import { type Point, TICK_RATE } from '../foundation/vocabulary.js';
import type { CombatBalance } from './balance.js';

type Settings = CombatBalance['knockback'];

/** @internal The share of a push that is left after a tick. */
export function keptOfPush(vx: number, vy: number, { decay, restSpeed }: Settings): number {
  return hypot(vx, vy) * decay > restSpeed ? decay : 0;
}

/** @internal A push on something that moves in frames and not in ticks. It goes as far at any frame rate. */
export class FramePush {
  #vx: number;
  #vy: number;
  /** What is left of the present tick. */
  #share = 1;

  constructor(vx: number, vy: number) {
    this.#vx = vx;
    this.#vy = vy;
  }

  get isOver(): boolean {
    return this.#vx === 0 && this.#vy === 0;
  }

  /** How far it moves its target in this many ticks, which may be a fraction. */
  spend(ticks: number, settings: Settings): Point {
    const moved = { x: 0, y: 0 };
    for (let left = ticks; left > 0 && !this.isOver; ) {
      const part = Math.min(left, this.#share);
      moved.x += (this.#vx * part) / TICK_RATE;
      moved.y += (this.#vy * part) / TICK_RATE;
      left -= part;
      this.#share -= part;
      if (this.#share > 0) break;
      const kept = keptOfPush(this.#vx, this.#vy, settings);
      [this.#vx, this.#vy, this.#share] = [this.#vx * kept, this.#vy * kept, 1];
    }
    return moved;
  }
}
