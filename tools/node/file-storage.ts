// The calls are synchronous inside, so that nothing in this process can come between the comparison and the write.
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import writeFileAtomic from 'write-file-atomic';
import { invalidArgument } from '../../core/foundation/checks.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { RECORD_BOUNDS } from '../../core/records/envelope.js';
import type { SaveStorage } from '../../core/records/save-storage.js';

/** A character of a string takes at most three bytes of UTF-8. */
const MOST_BYTES = 3 * RECORD_BOUNDS.characters;
const OUT_OF_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

function bytesAt(path: string): Buffer | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MOST_BYTES) throw new Error(`it has more than ${MOST_BYTES} bytes`);
  return readFileSync(path);
}

/** The library writes with one call, and takes a short write on a filling disk for success. `writeFileSync` does not. */
function replaceFile(path: string, data: string | Buffer): void {
  writeFileAtomic.sync(path, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, data) });
}

function attempt<T>(verb: 'read' | 'written', path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    if (!OUT_OF_ROOM.includes(code))
      throw new ScabbardError('STORAGE_FAILED', `${path} could not be ${verb}: ${message}.`, { cause });
    const advice = 'The last save is unchanged. Free some space, and save again.';
    throw new ScabbardError('STORAGE_FULL', `There is no room on the disk for ${path}. ${advice}`, { cause });
  }
}

/** Saves as files in one folder. Each is written beside its place, flushed and renamed, so it is never half there. */
export class FileStorage implements SaveStorage {
  readonly #folder: string;

  /** @param folder Made when it is first needed. */
  constructor(folder: string | URL) {
    if (typeof folder !== 'string' && !(folder instanceof URL)) throw invalidArgument('The folder', 'a path', folder);
    this.#folder = resolve(folder instanceof URL ? fileURLToPath(folder) : folder);
  }

  async read(name: string): Promise<string | undefined> {
    const path = this.#pathOf(name);
    return attempt('read', path, () => bytesAt(path)?.toString());
  }

  async write(name: string, text: string, expected: string | undefined): Promise<boolean> {
    const path = this.#pathOf(name);
    return attempt('written', path, () => {
      if (bytesAt(path)?.toString() !== expected) return false;
      mkdirSync(this.#folder, { recursive: true });
      replaceFile(path, text);
      return true;
    });
  }

  async copy(from: string, to: string): Promise<boolean> {
    const [source, path] = [this.#pathOf(from), this.#pathOf(to)];
    return attempt('written', path, () => {
      const [bytes, existing] = [readFileSync(source), bytesAt(path)];
      if (!existing) replaceFile(path, bytes);
      return existing?.equals(bytes) ?? true;
    });
  }

  #pathOf(name: string): string {
    if (typeof name === 'string' && /[^.]/.test(name) && !/[/\\]/.test(name)) return join(this.#folder, name);
    throw invalidArgument("A save's name", 'the name of a file, without a folder', name);
  }
}
