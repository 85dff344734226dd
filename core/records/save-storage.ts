import { ScabbardError } from '../foundation/errors.js';

/**
 * Where saves are kept: `BrowserStorage`, `FileStorage`, or a game's own. Each method fails with a `ScabbardError`
 * (`STORAGE_FULL` or `STORAGE_FAILED`), and a failure leaves what was stored as it was.
 */
export interface SaveStorage {
  /** Nothing if the name is not in use. */
  read(name: string): Promise<string | undefined>;
  /** Replaces the text in one step. Returns false, and writes nothing, if `read` would no longer give `expected`. */
  write(name: string, text: string, expected: string | undefined): Promise<boolean>;
  /** Byte for byte. Returns false, and writes nothing, if `to` already holds anything but those very bytes. */
  copy(from: string, to: string): Promise<boolean>;
}

const MOST_BACKUPS = 1000;

/** Copies a save to the first backup name that is free or holds the same, and returns that name. */
export async function backUp(storage: SaveStorage, name: string): Promise<string> {
  for (let count = 1; count <= MOST_BACKUPS; count++) {
    const backup = `${name}.migration-backup${count === 1 ? '' : `.${count}`}`;
    if (await storage.copy(name, backup)) return backup;
  }
  throw new ScabbardError('STORAGE_FULL', `"${name}" has ${MOST_BACKUPS} backups. Remove some, and save again.`);
}
