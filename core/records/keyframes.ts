import type { RunSnapshot } from '../run/run-snapshot.js';
import { CHECKPOINT_TICKS } from './replay.js';

const CLOSEST_SPACING = 2 * CHECKPOINT_TICKS;
const MOST_KEYFRAMES = 512;

/** The state after a tick, before the commands that were given at that tick. */
export interface Keyframe {
  readonly tick: number;
  readonly commandsDone: number;
  /** As text, which takes a fraction of the memory. */
  readonly snapshot: string;
}

/** Snapshots along the part of a replay that has been played, evenly spaced and bounded in number. */
export class Keyframes {
  readonly #spacing: number;
  /** The first is at tick `spacing`: tick 0 needs none. */
  readonly #frames: Keyframe[] = [];

  constructor(replayTicks: number) {
    this.#spacing = CLOSEST_SPACING * Math.max(1, Math.ceil(replayTicks / CLOSEST_SPACING / MOST_KEYFRAMES));
  }

  /** Keeps the snapshot if it is the next one due. */
  offer(tick: number, commandsDone: number, snapshot: RunSnapshot): void {
    if (tick !== (this.#frames.length + 1) * this.#spacing) return;
    this.#frames.push({ tick, commandsDone, snapshot: JSON.stringify(snapshot) });
  }

  latestUpTo(tick: number): Keyframe | undefined {
    return this.#frames[Math.min(Math.floor(tick / this.#spacing), this.#frames.length) - 1];
  }
}
