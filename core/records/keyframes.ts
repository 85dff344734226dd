import type { RunSnapshot } from '../run/run-snapshot.js';
import { CHECKPOINT_TICKS } from './replay.js';

const CLOSEST_SPACING = 2 * CHECKPOINT_TICKS;
const MOST_CHARACTERS = 32_000_000;

/** The state after a tick, before the commands that were given at that tick. */
export interface Keyframe {
  readonly tick: number;
  readonly commandsDone: number;
  /** As text, which takes a fraction of the memory. */
  readonly snapshot: string;
}

/** Evenly spaced snapshots of the part of a replay that has been played. When they grow large, every other one goes. */
export class Keyframes {
  #spacing = CLOSEST_SPACING;
  /** The first is at tick `spacing`: tick 0 needs none. */
  #frames: Keyframe[] = [];
  readonly #mostCharacters: number;

  constructor(mostCharacters = MOST_CHARACTERS) {
    this.#mostCharacters = mostCharacters;
  }

  /** Keeps the snapshot if it is the next one due. */
  offer(tick: number, commandsDone: number, snapshot: RunSnapshot): void {
    if (tick !== (this.#frames.length + 1) * this.#spacing) return;
    this.#frames.push({ tick, commandsDone, snapshot: JSON.stringify(snapshot) });
    if (this.#frames.reduce((sum, frame) => sum + frame.snapshot.length, 0) <= this.#mostCharacters) return;
    this.#spacing *= 2;
    this.#frames = this.#frames.filter((frame) => frame.tick % this.#spacing === 0);
  }

  latestUpTo(tick: number): Keyframe | undefined {
    return this.#frames[Math.min(Math.floor(tick / this.#spacing), this.#frames.length) - 1];
  }
}
