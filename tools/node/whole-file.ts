// A file is written beside its place, flushed and renamed, so a full disk or a kill leaves the old one as it was.
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { invalidArgument } from '../../core/foundation/checks.js';
import { messageOf, ScabbardError } from '../../core/foundation/errors.js';

export const isOutOfRoom = (error: unknown) =>
  ['ENOSPC', 'EDQUOT', 'EFBIG'].includes((error as NodeJS.ErrnoException).code ?? '');

/** Where a write lands: at the end of any links, even if nothing is there yet. */
export function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return resolve(path);
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** @param beforeRename The last chance to throw, and leave the old file. */
export function replaceFile(path: string, data: string | Uint8Array, beforeRename?: () => void): void {
  // The library writes with one call, and takes a short write on a filling disk for success. `writeFileSync` does not.
  const tmpfileCreated = (temporary: string) => {
    writeFileSync(temporary, data, { flush: true });
    beforeRename?.();
  };
  writeFileAtomic.sync(targetOf(path), '', { tmpfileCreated, fsync: false });
}

/** A pipe or a device, such as /dev/stdout, has no old content to keep, and must not be replaced. */
const isStream = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === false;

/** Throws the system's error if `writeWholeFile` lacks the permission. */
export function requireWritable(path: string): void {
  if (existsSync(path)) accessSync(path, constants.W_OK);
  if (!isStream(path)) accessSync(dirname(targetOf(path)), constants.W_OK);
}

/**
 * Writes a file, such as a replay, whole or not at all. Its folder must exist.
 * @throws `STORAGE_FULL`; `STORAGE_FAILED`. What the file held is then still there.
 */
export function writeWholeFile(path: string, text: string): void {
  if (typeof path !== 'string') throw invalidArgument("A file's path", 'text', path);
  if (typeof text !== 'string') throw invalidArgument("A file's content", 'text', text);
  writeFileIf(path, text);
}

/** @internal As `writeWholeFile`, unless `lastCheck` throws when all is written but the rename. */
export function writeFileIf(path: string, data: string | Uint8Array, lastCheck?: () => void): void {
  try {
    requireWritable(path);
    if (isStream(path)) writeFileSync(path, data);
    else replaceFile(path, data, lastCheck);
  } catch (cause) {
    if (cause instanceof ScabbardError) throw cause;
    if (isOutOfRoom(cause))
      throw new ScabbardError('STORAGE_FULL', `There is no room on the disk for ${path}.`, { cause });
    throw new ScabbardError('STORAGE_FAILED', `${path} cannot be written: ${messageOf(cause)}.`, { cause });
  }
}
