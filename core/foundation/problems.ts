// Turns zod's findings into Problems that say where a mistake is and what was expected there.
import { z } from 'zod';
import { describeValue, type ErrorCode, type Problem, ScabbardError } from './errors.js';
import { oneLine } from './one-line.js';

export function formatPath(path: readonly PropertyKey[]): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i ? '.' : ''}${String(key)}`)).join('');
}

export function formatProblem({ pack, file, path, message }: Problem): string {
  return oneLine([pack, file, path, message].filter(Boolean).join(': '));
}

export function problemsOf(error: z.ZodError): Problem[] {
  return error.issues.map((issue) => ({
    path: formatPath(issue.path),
    message:
      issue.input === undefined || issue.code === 'unrecognized_keys'
        ? issue.message
        : `${issue.message} (found ${describeValue(issue.input)})`,
  }));
}

const PROBLEMS_IN_MESSAGE = 50;

/** An error that lists its problems under a heading such as "The snapshot is not valid". */
export function problemsError(code: ErrorCode, heading: string, problems: readonly Problem[]): ScabbardError {
  const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(formatProblem);
  if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
  return new ScabbardError(code, `${heading}:\n${lines.map((line) => `  ${line}`).join('\n')}`, { problems });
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
