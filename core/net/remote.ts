// What this peer knows of a player elsewhere. Time is a count of frames: the calls of `advance`.
import { TICK_RATE } from '../foundation/vocabulary.js';
import type { Emit } from './events.js';
import type { Status } from './wire.js';

const SILENT_FRAMES = TICK_RATE / 2;
/** The share of a new sample in an average. */
const SMOOTHING = 1 / 12;

export const smoothed = (average: number, sample: number) => average + SMOOTHING * (sample - average);

export class Remote {
  readonly player: number;
  /** The newest that it has sent. */
  status: Status | undefined;
  /** Frames since then. */
  silence = 0;
  /** In frames. */
  roundTrip: number | undefined;
  /** On average, how many more ticks we play on guesses of it than it does of us. */
  lead = 0;
  /** How many of its hashes have been compared with ours. */
  compared = 0;
  /** We no longer listen to it. */
  isCut = false;
  /** If it no longer listens to us: how many of our inputs it has. */
  cutUsAt: number | undefined;
  #hasDesynced = false;
  readonly #emit: Emit;

  constructor(player: number, emit: Emit) {
    this.player = player;
    this.#emit = emit;
  }

  get isSilent(): boolean {
    return this.silence >= SILENT_FRAMES;
  }

  /** Its own frame as we last heard it, plus the time that we have held that. 0 if we have heard none. */
  get echo(): number {
    return this.status ? this.status.frame + this.silence : 0;
  }

  /** Returns false for a status that is late or repeated, or that comes from a peer that has restarted. */
  hear(status: Status): boolean {
    if (this.status && (status.frame <= this.status.frame || status.tick < this.status.tick)) return false;
    this.status = status;
    this.silence = 0;
    return true;
  }

  countFrame(): void {
    if (++this.silence === SILENT_FRAMES) this.#emit('silent', { player: this.player });
  }

  reportDesync(tick: number): void {
    if (this.#hasDesynced) return;
    this.#hasDesynced = true;
    this.#emit('desync', { tick, player: this.player });
  }
}
