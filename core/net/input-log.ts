import { byteLengthOf, MAX_SPAN_BYTES, type Span } from './wire.js';

/**
 * One player's real inputs, from tick 0 and with no gaps. They are JSON text, so they compare by value, a game cannot
 * change one afterwards, and the player who made one plays exactly what the others do.
 */
export class InputLog {
  /** The tick at which the player was dropped. */
  end: number | null = null;
  readonly #player: number;
  readonly #idle: string;
  readonly #dropped: string;
  readonly #inputs: string[] = [];

  constructor(player: number, idle: string, dropped: string) {
    this.#player = player;
    this.#idle = idle;
    this.#dropped = dropped;
  }

  get length(): number {
    return this.#inputs.length;
  }

  /** How many ticks need no guess. */
  get known(): number {
    return this.end !== null && this.length >= this.end ? Infinity : this.length;
  }

  /** The real input, or else the guess that the last one is still held. */
  at(tick: number): string {
    if (this.end !== null && tick >= this.end) return this.#dropped;
    return this.#inputs[tick] ?? this.#inputs.at(-1) ?? this.#idle;
  }

  push(input: string): void {
    const last = this.#inputs.at(-1);
    // Equal inputs share one string.
    this.#inputs.push(input === last ? last : input);
  }

  /** Takes what is new in a span, up to a length of `limit`. */
  add({ from, runs }: Span, limit: number): void {
    if (from > this.length) return;
    let runEnd = from;
    for (const [input, ticks] of runs) {
      runEnd += ticks;
      while (this.length < Math.min(runEnd, limit)) this.push(input);
    }
  }

  /** As much of a range as fits in a message. */
  span(from: number, to = Infinity): Span {
    const runs: Span['runs'] = [];
    let bytes = 0;
    for (const input of this.#inputs.slice(from, to)) {
      const last = runs.at(-1);
      if (last?.[0] === input) last[1]++;
      else if ((bytes += byteLengthOf([input, 10_000])) > MAX_SPAN_BYTES) break;
      else runs.push([input, 1]);
    }
    return { player: this.#player, from, runs };
  }
}
