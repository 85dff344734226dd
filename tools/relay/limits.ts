export interface RelayLimits {
  readonly rooms: number;
  /** In one room. */
  readonly members: number;
  readonly messageBytes: number;
  /** Messages a second from one member. A large one counts once for each kilobyte. */
  readonly rate: number;
}

export const DEFAULT_LIMITS: RelayLimits = { rooms: 200, members: 16, messageBytes: 16_384, rate: 400 };

/** A seat is one byte. */
export const MOST_MEMBERS = 256;

/** A token bucket that holds one second's worth. */
export class RateLimit {
  readonly #rate: number;
  #left: number;
  #time = performance.now();

  constructor(rate: number) {
    this.#rate = this.#left = rate;
  }

  allows(bytes: number): boolean {
    const now = performance.now();
    this.#left = Math.min(this.#rate, this.#left + ((now - this.#time) * this.#rate) / 1000);
    this.#time = now;
    if (this.#left < 1) return false;
    this.#left -= Math.max(1, bytes / 1024);
    return true;
  }
}
