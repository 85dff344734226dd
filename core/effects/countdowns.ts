import { z } from 'zod';

export const savedCountdownsSchema = z.array(
  z.strictObject({ key: z.string(), ticks: z.int().min(1), value: z.number().min(-1e6).max(1e6) }),
);

type Countdown = z.infer<typeof savedCountdownsSchema>[number];

/** Named values that each last some ticks: cooldowns, timed modifiers and buffered presses. */
export class Countdowns {
  #running: Countdown[] = [];

  /** Oldest first. */
  get keys(): string[] {
    return this.#running.map(({ key }) => key);
  }

  get values(): number[] {
    return this.#running.map(({ value }) => value);
  }

  has(key: string): boolean {
    return this.#running.some((countdown) => countdown.key === key);
  }

  /** Starts it, or starts it afresh. */
  set(key: string, ticks: number, value = 0): void {
    this.#running = this.#running.filter((countdown) => countdown.key !== key);
    if (ticks > 0) this.#running.push({ key, ticks, value });
  }

  tick(): void {
    let anyEnded = false;
    for (const countdown of this.#running) if (--countdown.ticks === 0) anyEnded = true;
    if (anyEnded) this.#running = this.#running.filter(({ ticks }) => ticks > 0);
  }

  snapshot(): Countdown[] {
    return this.#running.map((countdown) => ({ ...countdown }));
  }

  restore(saved: readonly Countdown[]): void {
    this.#running = saved.map((countdown) => ({ ...countdown }));
  }
}
