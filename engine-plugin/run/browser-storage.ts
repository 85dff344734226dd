// No call waits for anything, so a save that begins as the page is hidden is over before the page is.
import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import type { SaveStorage } from '../../core/records/save-storage.js';

/** Saves in `localStorage`, each under its name. */
export class BrowserStorage implements SaveStorage {
  readonly #area: Storage | undefined;

  /** @param area Another store of the same kind, such as `sessionStorage`. */
  constructor(area?: Storage) {
    this.#area = area;
  }

  async read(name: string): Promise<string | undefined> {
    return this.#use((area) => area.getItem(name) ?? undefined);
  }

  async write(name: string, text: string, expected: string | undefined): Promise<boolean> {
    return this.#use((area) => {
      if (area.getItem(name) !== (expected ?? null)) return false;
      area.setItem(name, text);
      return true;
    });
  }

  async copy(from: string, to: string): Promise<boolean> {
    return this.#use((area) => {
      const [text, existing] = [area.getItem(from), area.getItem(to)];
      if (text === null) throw new Error(`nothing is stored under "${from}"`);
      if (existing === null) area.setItem(to, text);
      return existing === null || existing === text;
    });
  }

  #use<T>(work: (area: Storage) => T): T {
    try {
      // Where site data is blocked, even naming localStorage throws.
      return work(this.#area ?? localStorage);
    } catch (cause) {
      if (cause instanceof DOMException && cause.name === 'QuotaExceededError') {
        const message =
          "The browser's storage for this site is full, so nothing was saved. The last save is unchanged.";
        throw new ScabbardError('STORAGE_FULL', message, { cause });
      }
      throw new ScabbardError('STORAGE_FAILED', `The browser's storage cannot be used: ${messageOf(cause)}`, { cause });
    }
  }
}
