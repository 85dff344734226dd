// Turns zod's findings into Problems that say where a mistake is and what was expected there.
import * as z from 'zod';
import { describeValue, type ErrorCode, formatPath, type Problem, problemsError } from './errors.js';

export function problemsOf(error: z.ZodError): Problem[] {
  return error.issues.map((issue) => ({
    path: formatPath(issue.path),
    message:
      issue.input === undefined || issue.code === 'unrecognized_keys'
        ? issue.message
        : `${issue.message} (found ${describeValue(issue.input)})`,
  }));
}

function listAllowedKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys' || !(issue.inst instanceof z.ZodObject)) return undefined;
  const [found, allowed] = [issue.keys.slice(0, 5).map(describeValue), Object.keys(issue.inst.shape)];
  return `Unrecognized key: ${found.join(', ')}. Allowed: ${allowed.join(', ')}`;
}

/** @param subject What the value is, to open the message: "The snapshot". */
export function parseOrThrow<S extends z.ZodType>(
  schema: S,
  value: unknown,
  code: ErrorCode,
  subject: string,
): z.output<S> {
  const result = schema.safeParse(value, { reportInput: true, error: listAllowedKeys });
  if (result.success) return result.data;
  throw problemsError(code, `${subject} is not valid`, problemsOf(result.error));
}
