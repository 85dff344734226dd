export interface Countdown {
  key: string;
  ticks: number;
  value: number;
}

/** Named values that each last some ticks: cooldowns, timed modifiers and buffered presses. */
export class Countdowns {
  #running = new Map<string, Countdown>();

  get size(): number {
    return this.#running.size;
  }

  /** Oldest first. */
  get keys(): string[] {
    return [...this.#running.keys()];
  }

  get values(): number[] {
    return this.#running.size === 0 ? [] : Array.from(this.#running.values(), ({ value }) => value);
  }

  has(key: string): boolean {
    return this.#running.has(key);
  }

  /** Starts it, or starts it afresh. */
  set(key: string, ticks: number, value = 0): void {
    this.#running.delete(key);
    if (ticks > 0) this.#running.set(key, { key, ticks, value });
  }

  tick(): void {
    for (const countdown of this.#running.values()) if (--countdown.ticks === 0) this.#running.delete(countdown.key);
  }

  snapshot(): Countdown[] {
    return Array.from(this.#running.values(), (countdown) => ({ ...countdown }));
  }

  restore(saved: readonly Countdown[]): void {
    this.#running = new Map(saved.map((countdown) => [countdown.key, { ...countdown }]));
  }
}
