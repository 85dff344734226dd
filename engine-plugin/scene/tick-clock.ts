import { TICK_RATE } from '../../core/foundation/vocabulary.js';

export const TICK_MS = 1000 / TICK_RATE;

/** Time past this is dropped, so that a huge timescale cannot hang the page. */
const MAX_TICKS_PER_UPDATE = 600;

/** Sixty frames of 1000 / 60 ms must make sixty ticks, whichever way each is rounded. */
const SLACK = 1e-6;

/** Turns frames of any length into whole ticks. */
export class TickClock {
  /** The part of a tick that has passed since the last whole one. */
  remainder = 0;

  /** Returns how many ticks have fallen due. */
  advance(elapsedMs: number): number {
    const owed = this.remainder + elapsedMs / TICK_MS;
    const ticks = Math.floor(owed + SLACK);
    this.remainder = owed - ticks;
    return Math.min(ticks, MAX_TICKS_PER_UPDATE);
  }
}
