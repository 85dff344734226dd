import { type ErrorCode, ScabbardError } from '../../core/foundation/errors.js';
import { oneLine } from '../../core/foundation/one-line.js';

type Options = ConstructorParameters<typeof ScabbardError>[2];

/** An error whose message has exactly these lines, such as a cause and then advice, whatever they quote. */
export class MultilineError extends ScabbardError {
  constructor(code: ErrorCode, lines: readonly string[], options?: Options) {
    super(code, lines.map(oneLine).join('\n'), options);
  }
}
