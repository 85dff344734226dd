// A write holds the file's lock, so that no other writer can come between the comparison and the change.
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { invalidArgument } from '../../core/foundation/checks.js';
import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import { RECORD_BOUNDS } from '../../core/records/envelope.js';
import type { SaveStorage } from '../../core/records/save-storage.js';
import { withLock } from './file-lock.js';
import { isOutOfRoom, replaceFile, targetOf } from './whole-file.js';

/** A character of a string takes at most three bytes of UTF-8. */
const MOST_BYTES = 3 * RECORD_BOUNDS.characters;

function bytesAt(path: string): Buffer | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MOST_BYTES) throw new Error(`it has more than ${MOST_BYTES} bytes`);
  return readFileSync(path);
}

/** Bytes that are no text are read all the same, so that the slot can report the damage and back the file up. */
function textAt(path: string): string | undefined {
  const bytes = bytesAt(path);
  return bytes && legacyHookDecode(bytes);
}

async function attempt<T>(verb: 'read' | 'written', path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (!isOutOfRoom(cause))
      throw new ScabbardError('STORAGE_FAILED', `${path} could not be ${verb}: ${messageOf(cause)}.`, { cause });
    const advice = 'The last save is unchanged. Free some space, and save again.';
    throw new ScabbardError('STORAGE_FULL', `There is no room on the disk for ${path}. ${advice}`, { cause });
  }
}

function changing(path: string, work: (requireHeld: () => void) => boolean): Promise<boolean> {
  return attempt('written', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    return withLock(targetOf(path), work);
  });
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
    return attempt('read', path, () => textAt(path));
  }

  async write(name: string, text: string, expected: string | undefined): Promise<boolean> {
    const path = this.#pathOf(name);
    return changing(path, (requireHeld) => {
      if (textAt(path) !== expected) return false;
      replaceFile(path, text, requireHeld);
      return true;
    });
  }

  async copy(from: string, to: string): Promise<boolean> {
    const [source, path] = [this.#pathOf(from), this.#pathOf(to)];
    return changing(path, (requireHeld) => {
      const [bytes, existing] = [readFileSync(source), bytesAt(path)];
      if (!existing) replaceFile(path, bytes, requireHeld);
      return existing?.equals(bytes) ?? true;
    });
  }

  #pathOf(name: string): string {
    if (typeof name === 'string' && /[^.]/.test(name) && !/[/\\]/.test(name)) return join(this.#folder, name);
    throw invalidArgument("A save's name", 'the name of a file, without a folder', name);
  }
}
