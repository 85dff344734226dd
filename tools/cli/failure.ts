// A failure for people. Its message may quote anything, so it takes one line unless its lines are known to be our own.
import { inspect } from 'node:util';
import { ScabbardError } from '../../core/foundation/errors.js';
import { oneLine } from '../../core/foundation/one-line.js';
import { MultilineError } from '../node/multiline-error.js';
import { printable } from './text.js';

export function failureText(error: unknown): string {
  if (!(error instanceof ScabbardError)) return printable(inspect(error));
  // A list of problems has a line for each, which `formatProblem` has made safe.
  const hasOwnLines = error instanceof MultilineError || error.problems.length > 0;
  return `scabbard: ${hasOwnLines ? printable(error.message) : oneLine(error.message)}`;
}

export function stackText({ stack = '', message }: Error): string {
  return printable(stack.replace(message, () => oneLine(message)));
}
