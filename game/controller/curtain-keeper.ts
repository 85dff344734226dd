import tuning from '../data/tuning.json';
import type { Curtain } from '../model/model.js';
import type { Store } from '../model/store.js';

/** Shows a screen after a delay, and lets it take presses only once the player has stopped fighting. */
export class CurtainKeeper {
  readonly #curtain: Store<Curtain>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(curtain: Store<Curtain>) {
    this.#curtain = curtain;
  }

  closeFor(ms: number): void {
    this.#become('closed');
    this.#timer = setTimeout(() => this.#awaitQuiet(), ms);
  }

  open(): void {
    this.#become('open');
  }

  /** A button of the fight went down. */
  notePress(): void {
    if (this.#curtain.value === 'opening') this.#awaitQuiet();
  }

  #awaitQuiet(): void {
    this.#become('opening');
    this.#timer = setTimeout(() => this.open(), tuning.curtain.quietMs);
  }

  #become(curtain: Curtain): void {
    clearTimeout(this.#timer);
    this.#curtain.set(curtain);
  }
}
