const FLASH_TICKS = 5;
/** Keeps anything to at most three flashes a second, however fast it is struck. */
const LEAST_GAP_TICKS = 21;
const REMEMBERED_TICKS = 60;

/** Who has been struck lately. */
export class Flashes {
  readonly #began = new Map<string, number>();

  strike(actorId: string, now: number): void {
    if (now - (this.#began.get(actorId) ?? -Infinity) >= LEAST_GAP_TICKS) this.#began.set(actorId, now);
  }

  isLit(actorId: string, now: number): boolean {
    return now - (this.#began.get(actorId) ?? -Infinity) < FLASH_TICKS;
  }

  clear(): void {
    this.#began.clear();
  }

  forgetOld(now: number): void {
    for (const [actorId, began] of this.#began) if (now - began > REMEMBERED_TICKS) this.#began.delete(actorId);
  }
}
