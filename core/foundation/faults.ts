import { messageOf, ScabbardError } from './errors.js';

/**
 * Keeps the error of a game's own code until the tick is over. Half a tick can be neither saved nor replayed, so the
 * one at fault stands still, the rest play on, and only then does the caller hear of it.
 */
export class Faults {
  #first: ScabbardError | undefined;

  /** @param culprit Such as `The behaviour "orbit" of wisp#3`. */
  note(culprit: string, cause: unknown): void {
    const code = cause instanceof ScabbardError ? cause.code : 'GAME_CODE_FAILED';
    this.#first ??= new ScabbardError(code, `${culprit} failed: ${messageOf(cause)}`, { cause });
  }

  throwFirst(): void {
    const error = this.#first;
    this.#first = undefined;
    if (error) throw error;
  }
}
