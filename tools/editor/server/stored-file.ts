// The move file on disk. A save names the revision that it began from, and fails if the disk holds another.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { messageOf, ScabbardError } from '../../../core/foundation/errors.js';
import { decodeText } from '../../node/decode-text.js';
import { writeFileIf } from '../../node/whole-file.js';

const NO_FILE = 'none';

const revisionOf = (content: Uint8Array | string | undefined) =>
  content === undefined ? NO_FILE : createHash('sha256').update(content).digest('hex');

function bytesOf(path: string): Buffer | undefined {
  try {
    return existsSync(path) ? readFileSync(path) : undefined;
  } catch (cause) {
    throw new ScabbardError('UNREADABLE_FILE', `${path} cannot be read: ${messageOf(cause)}.`, { cause });
  }
}

/** With no file yet, there is no text. */
export function readStored(path: string): { text: string | undefined; revision: string } {
  const bytes = bytesOf(path);
  const text = bytes && decodeText(bytes);
  if (bytes && text === undefined)
    throw new ScabbardError('UNREADABLE_FILE', `${path} is not UTF-8. Save it as UTF-8.`);
  return { text: text?.trim() ? text : undefined, revision: revisionOf(bytes) };
}

/** Returns the new revision. */
export function writeStored(path: string, text: string, revision: string): string {
  writeFileIf(path, text, () => {
    if (revisionOf(bytesOf(path)) === revision) return;
    throw new ScabbardError('SAVE_CONFLICT', `${basename(path)} has changed on disk since the editor read it.`);
  });
  return revisionOf(text);
}
