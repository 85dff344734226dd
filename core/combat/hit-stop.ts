import { requireCount } from '../foundation/checks.js';

/** The freeze that gives a hit its weight. Of several in one tick the longest counts, not their sum. */
export class HitStop {
  ticksLeft = 0;
  readonly #maxTicks: number;

  constructor(maxTicks: number) {
    this.#maxTicks = maxTicks;
  }

  request(ticks: number): void {
    this.ticksLeft = Math.max(this.ticksLeft, Math.min(requireCount(ticks, 'Hit-stop'), this.#maxTicks));
  }

  /** Whether this tick is frozen. If so, it is used up. */
  consume(): boolean {
    if (this.ticksLeft === 0) return false;
    this.ticksLeft--;
    return true;
  }
}
