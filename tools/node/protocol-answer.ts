// The answering side of the protocol: whatever happens, stdout gets one JSON object, and the exit status agrees with it.
import { invalidArgument } from '../../core/foundation/checks.js';
import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import { stringifyExactly } from './protocol-json.js';

/**
 * Answers this process's query: prints the fields that `work` returns, or the error that it throws, as one line of
 * JSON, and sets the exit status. A bigint is printed as its digits. `work` must print nothing to stdout itself.
 */
export async function answerQuery(op: string, work: () => object | Promise<object>): Promise<void> {
  let line: string | undefined;
  try {
    // Given twice, so that `ok` and `op` come first and no field can replace them.
    const envelope = { ok: true, op };
    line = stringifyExactly({ ...envelope, ...(await work()), ...envelope });
    process.exitCode = 0;
  } catch (error) {
    line = stringifyExactly({ ok: false, op, ...failureOf(error) });
    process.exitCode = 1;
  }
  process.stdout.write(`${withControlsEscaped(line!)}\n`);
}

/** JSON lets these stand as they are, but a terminal obeys them, and some readers end a line at them. */
function withControlsEscaped(json: string): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escaped);
}

function failureOf(error: unknown): object {
  if (error instanceof ScabbardError) {
    const { message, code, problems } = error;
    return { error: message, code, ...(problems.length > 0 && { problems }) };
  }
  console.error(error);
  return { error: messageOf(error), code: 'INTERNAL' };
}

/**
 * Reads an integer of any size, written as the protocol demands: digits alone, with no sign, space, point or exponent.
 * @param name What the argument is called, for the error.
 */
export function parseProtocolInteger(text: string, name: string): bigint {
  if (/^[0-9]+$/.test(text)) return BigInt(text);
  throw invalidArgument(name, 'a whole number in plain digits', text);
}
