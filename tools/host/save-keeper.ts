// While the host runs, it has a good copy of its save. If something spoils the file, the copy is the truth.
import type { Registry } from '../../core/content/registry.js';
import { readSave } from '../../core/records/save-file.js';
import type { SaveNotice } from '../../core/records/save-notice.js';
import { backUp, type SaveStorage } from '../../core/records/save-storage.js';
import { PROFILE_FORMAT } from './profile.js';

/** The storage of one save, which remembers what it last wrote. */
export class SaveKeeper implements SaveStorage {
  readonly #storage: SaveStorage;
  readonly #registry: Registry;
  #written: string | undefined;

  constructor(storage: SaveStorage, registry: Registry) {
    this.#storage = storage;
    this.#registry = registry;
  }

  read(name: string): Promise<string | undefined> {
    return this.#storage.read(name);
  }

  copy(from: string, to: string): Promise<boolean> {
    return this.#storage.copy(from, to);
  }

  async write(name: string, text: string, expected: string | undefined): Promise<boolean> {
    const isWritten = await this.#storage.write(name, text, expected);
    if (isWritten) this.#written = text;
    return isWritten;
  }

  /**
   * Puts the last save back if the file is spoiled, and returns the news of it. Another host's save is left alone.
   * @param ifGone What to do if there is no file.
   */
  async mend(name: string, ifGone: 'write' | 'leave'): Promise<string | undefined> {
    if (this.#written === undefined) return undefined;
    const found = await this.read(name);
    if (found === this.#written || (found === undefined ? ifGone === 'leave' : this.#isPlayable(found)))
      return undefined;
    const backup = found === undefined ? undefined : await backUp(this.#storage, name);
    if (!(await this.#storage.write(name, this.#written, found))) return undefined;
    const kept = 'while the host was running. The host has kept its run, and saved it again.';
    if (backup === undefined) return `The save "${name}" was removed ${kept}`;
    return `The save "${name}" was cut short or damaged ${kept} The damaged file is kept as "${backup}".`;
  }

  #isPlayable(text: string): boolean {
    const notices: SaveNotice[] = [];
    const notify = (notice: SaveNotice) => void notices.push(notice);
    const { snapshot, profile } = readSave(text, { registry: this.#registry, profileFormat: PROFILE_FORMAT, notify });
    return snapshot !== undefined && profile !== undefined && notices.every(({ code }) => code !== 'damaged');
  }
}
