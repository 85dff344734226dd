// Reading and writing the files that a command line names. Every failure names its file.
import { createReadStream, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import { oneLine } from '../../core/foundation/one-line.js';
import { decodeText } from '../node/decode-text.js';
import { nearName } from '../node/find-file.js';
import { isOutOfRoom, requireWritable, writeWholeFile } from '../node/whole-file.js';
import { decimal } from '../simulator/figures.js';

const STDIN = '-';
const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'a part of its path is a file, not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

function reasonFor(error: unknown): string {
  if (isOutOfRoom(error)) return 'there is no room on the disk';
  return REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

async function readText(file: string, mostBytes: number): Promise<string> {
  const tooLarge = () => new ScabbardError('LIMIT_EXCEEDED', `It is over the limit of ${decimal(mostBytes)} bytes.`);
  try {
    if (file !== STDIN && statSync(file).size > mostBytes) throw tooLarge();
    const chunks: Buffer[] = [];
    let size = 0;
    // A pipe has no size to ask for.
    for await (const chunk of file === STDIN ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > mostBytes) throw tooLarge();
      chunks.push(chunk);
    }
    const text = decodeText(Buffer.concat(chunks));
    if (text === undefined) throw new Error('it is not UTF-8, so save it in that encoding');
    return text;
  } catch (cause) {
    if (cause instanceof ScabbardError) throw cause;
    const near = file === STDIN ? undefined : nearName(dirname(file), basename(file));
    const advice = near === undefined ? '' : ` Did you mean "${near}"?`;
    throw new ScabbardError('UNREADABLE_FILE', `It cannot be read: ${reasonFor(cause)}.${advice}`, { cause });
  }
}

/** Reads a file, or stdin for `-`, and parses its text. */
export async function readInput<T>(file: string, mostBytes: number, parse: (text: string) => T): Promise<T> {
  try {
    return parse(await readText(file, mostBytes));
  } catch (cause) {
    if (!(cause instanceof ScabbardError)) throw cause;
    const problems = cause.problems.map((problem) => ({ ...problem, file }));
    throw new ScabbardError(cause.code, `${file === STDIN ? 'stdin' : oneLine(file)}: ${cause.message}`, {
      cause,
      problems,
    });
  }
}

function writing(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    // The protocol has one code for every output that cannot be written.
    const cause = error instanceof ScabbardError ? error.cause : error;
    throw new ScabbardError('STORAGE_FAILED', `${file} cannot be written: ${reasonFor(cause)}.`, { cause });
  }
}

/** Makes the files' folders, and fails now if it would fail after an hour's work, or write over another of `inputs`. */
export function prepareOutputs(files: readonly (string | undefined)[], inputs: readonly string[] = []): void {
  const taken = inputs.map((file) => resolve(file));
  for (const file of files.filter((each) => each !== undefined)) {
    writing(file, () => {
      if (taken.includes(resolve(file))) throw new Error('this command uses it for something else');
      if (statSync(resolve(file), { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
      mkdirSync(dirname(file), { recursive: true });
      requireWritable(file);
    });
    taken.push(resolve(file));
  }
}

export function writeOutput(file: string, text: string): void {
  writing(file, () => writeWholeFile(file, text));
}
