// The asking side of the protocol. A command is a stranger: it may hang, flood, crash or lie about its success.
import { type ChildProcess, spawn } from 'node:child_process';
import { invalidArgument, requirePositive } from '../../core/foundation/checks.js';
import { describeValue, type ErrorCode, ScabbardError } from '../../core/foundation/errors.js';
import { parseExactly } from './protocol-json.js';

/** The command that answers, and how much patience it gets. */
export interface ProtocolClientOptions {
  /** A program's name or path. No shell is involved, so arguments need no quoting. */
  readonly command: string;
  /** What comes before each query, such as a script's path or `--json`. */
  readonly args?: readonly string[];
  readonly cwd?: string;
  /** How long one query may take: 30 seconds unless given. */
  readonly timeoutMs?: number;
  /** How much one query may print: 16 MiB unless given. */
  readonly maxReplyBytes?: number;
}

/** A command's answer, or its own account of why it has none. An integer too large for a number is a bigint. */
export type ProtocolReply<Answer = Record<string, unknown>> =
  | ({ readonly ok: true; readonly op: string } & Answer)
  | { readonly ok: false; readonly op: string; readonly error: string; readonly code: string };

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A wrapper such as `npm run` needs a moment to pass the request to stop on to its own child. */
const GRACE_MS = 500;

/** Asks a command that speaks the JSON protocol, starting it afresh for each query. */
export class ProtocolClient {
  readonly #options: Required<ProtocolClientOptions>;

  constructor({
    command,
    args = [],
    cwd = '.',
    timeoutMs = 30_000,
    maxReplyBytes = 16 * 2 ** 20,
  }: ProtocolClientOptions) {
    if (typeof command !== 'string' || command === '') throw invalidArgument('command', 'some text', command);
    this.#options = {
      command,
      args: [...args],
      cwd,
      timeoutMs: Math.min(requirePositive(timeoutMs, 'timeoutMs'), LONGEST_TIMER_MS),
      maxReplyBytes: requirePositive(maxReplyBytes, 'maxReplyBytes'),
    };
  }

  /**
   * Runs one query. A failure that the command reports properly is a reply with `ok: false`. It rejects when there is
   * no reply to trust, with `COMMAND_FAILED`, `TIMED_OUT`, `LIMIT_EXCEEDED` or `INVALID_REPLY`.
   * @typeParam Answer The fields that you expect of a successful reply. They are not checked.
   */
  async query<Answer = Record<string, unknown>>(
    op: string,
    ...args: readonly (string | number | bigint)[]
  ): Promise<ProtocolReply<Answer>> {
    const subject = `The query ${describeValue(op)} to ${this.#options.command}`;
    const { stdout, status } = await this.#run([op, ...args.map(String)], subject);
    return trustedReply(stdout, status, subject) as ProtocolReply<Answer>;
  }

  #run(words: readonly string[], subject: string): Promise<{ stdout: string; status: number }> {
    const { command, args, cwd, timeoutMs, maxReplyBytes } = this.#options;
    let deadline: NodeJS.Timeout | undefined;
    return new Promise<{ stdout: string; status: number }>((resolve, reject) => {
      const fail = (code: ErrorCode, what: string) => reject(new ScabbardError(code, `${subject} ${what}.`));
      const failToStart = (error: unknown) => fail('COMMAND_FAILED', `could not start: ${(error as Error).message}`);
      try {
        const child = spawn(command, [...args, ...words], { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
        child.on('error', failToStart);
        const chunks: Buffer[] = [];
        let size = 0;
        deadline = setTimeout(() => {
          fail('TIMED_OUT', `took more than ${timeoutMs} ms`);
          stop(child);
        }, timeoutMs);
        child.stdout.on('data', (chunk: Buffer) => {
          size += chunk.length;
          if (size <= maxReplyBytes) return void chunks.push(chunk);
          fail('LIMIT_EXCEEDED', `printed more than ${maxReplyBytes} bytes`);
          stop(child);
        });
        child.on('close', (status, signal) => {
          if (status === null) fail('COMMAND_FAILED', `was ended by ${signal}`);
          else resolve({ stdout: Buffer.concat(chunks).toString(), status });
        });
      } catch (error) {
        // spawn reports some failures by throwing (arguments too long, say) and others by an event.
        failToStart(error);
      }
    }).finally(() => clearTimeout(deadline));
  }
}

function stop(child: ChildProcess): void {
  child.stdout?.destroy();
  child.kill();
  setTimeout(() => child.kill('SIGKILL'), GRACE_MS).unref();
}

function trustedReply(stdout: string, status: number, subject: string): object {
  const invalid = (what: string, cause?: unknown) =>
    new ScabbardError('INVALID_REPLY', `${subject} exited with status ${status} and ${what}.`, { cause });
  let reply: unknown;
  try {
    reply = parseExactly(stdout);
  } catch (cause) {
    throw invalid(`printed ${describeValue(stdout)}, which is not one JSON object`, cause);
  }
  const { ok, op, error, code } = (reply ?? {}) as Record<string, unknown>;
  if (typeof ok !== 'boolean' || typeof op !== 'string') throw invalid('printed no object with "ok" and "op"');
  if (ok !== (status === 0)) throw invalid(`said "ok": ${ok}, which disagrees`);
  if (!ok && (typeof error !== 'string' || typeof code !== 'string')) throw invalid('gave no "error" and "code"');
  return reply as object;
}
