import { oneLine } from './one-line.js';

/** Why a call failed. Codes are stable; messages may improve. */
export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'INVALID_PACK'
  | 'INVALID_SNAPSHOT'
  | 'INVALID_SAVE'
  | 'INVALID_REPLAY'
  | 'NEWER_FORMAT'
  | 'REPLAY_MISMATCH'
  | 'REPLAY_DIVERGED'
  | 'INVALID_MODULE'
  | 'INVALID_SHARD'
  | 'UNREADABLE_FILE'
  | 'RUN_FAILED'
  | 'GAME_CODE_FAILED'
  | 'INTERRUPTED'
  | 'PORT_UNAVAILABLE'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'SAVE_CONFLICT'
  | 'STORAGE_FULL'
  | 'STORAGE_FAILED'
  | 'UNKNOWN_ID'
  | 'LIMIT_EXCEEDED'
  | 'COMMAND_FAILED'
  | 'TIMED_OUT'
  | 'INVALID_REPLY'
  | 'INTERNAL'
  | 'REMOVED'
  | 'DISPOSED'
  | 'NOT_INSTALLED'
  | 'NOT_READY'
  | 'PHYSICS_UNAVAILABLE';

/** One mistake in some data, and where it is. */
export interface Problem {
  readonly pack?: string;
  readonly file?: string;
  /** Such as `enemies[2].maxHp`; empty for the whole value. */
  readonly path: string;
  readonly message: string;
}

/** The only error that Scabbard throws. A normal gameplay refusal is returned as a result instead. */
export class ScabbardError extends Error {
  override readonly name = 'ScabbardError';
  readonly code: ErrorCode;
  /** Every mistake found, when the cause was a piece of data. */
  readonly problems: readonly Problem[];

  constructor(code: ErrorCode, message: string, options: ErrorOptions & { problems?: readonly Problem[] } = {}) {
    super(message, options);
    this.code = code;
    this.problems = options.problems ?? [];
  }
}

const LONGEST_QUOTE = 60;

/** A value as a message shows it: short, and never a reason for a second failure. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Whatever was thrown, as text for a report. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function formatPath(path: readonly PropertyKey[]): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i ? '.' : ''}${String(key)}`)).join('');
}

export function formatProblem({ pack, file, path, message }: Problem): string {
  return oneLine([pack, file, path, message].filter(Boolean).join(': '));
}

const PROBLEMS_IN_MESSAGE = 50;

/** An error that lists its problems under a heading such as "The snapshot is not valid". */
export function problemsError(code: ErrorCode, heading: string, problems: readonly Problem[]): ScabbardError {
  const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(formatProblem);
  if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
  return new ScabbardError(code, `${heading}:\n${lines.map((line) => `  ${line}`).join('\n')}`, { problems });
}
