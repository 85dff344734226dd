// Runs a schema, and says what it found in a designer's words rather than a programmer's.
import * as z from 'zod';
import { describeValue } from '../foundation/errors.js';
import { Findings, type Path, type Place } from './place.js';
import { isFields, type Schema, walk } from './schema-walk.js';

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function bound(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const [limit, inclusive, exclusive] =
    issue.code === 'too_big' ? [issue.maximum, 'at most', 'less than'] : [issue.minimum, 'at least', 'more than'];
  const unit = issue.origin === 'string' ? ' character' : issue.origin === 'array' ? ' item' : '';
  const comparison = issue.exact ? 'exactly' : issue.inclusive === false ? exclusive : inclusive;
  return `${comparison} ${limit}${unit}${unit && limit !== 1 ? 's' : ''}`;
}

export function found(value: unknown): string {
  if (value === undefined) return ' (it is missing)';
  return ` (found ${Array.isArray(value) ? `a list of ${value.length}` : describeValue(value)})`;
}

function reportChoice(place: Place, choices: readonly unknown[], input: unknown): void {
  place.reportUnknown(`Expected one of ${choices.join(', ')}${found(input)}`, input, choices.map(String));
}

function reportUnion(issue: z.core.$ZodIssueInvalidUnion, place: Place): void {
  const { discriminator, input } = issue;
  if (discriminator && 'options' in issue) {
    return reportChoice(place, issue.options ?? [], isFields(input) ? input[discriminator] : input);
  }
  const wrongType = ([first]: Issue[]) => first?.code === 'invalid_type' && !first.path.length && first.expected;
  const meant = issue.errors.find((branch) => !wrongType(branch));
  if (meant) return meant.forEach((inner) => reportIssue(inner, place));
  const types = issue.errors.map((branch) => TYPE_NAMES[String(wrongType(branch))]);
  place.report(`Expected ${types.join(' or ')}${found(input)}`);
}

function reportIssue(issue: Issue, parent: Place): void {
  const place = parent.at(...(issue.path as Path));
  switch (issue.code) {
    case 'unrecognized_keys':
      return;
    case 'invalid_type':
      return place.report(`Expected ${TYPE_NAMES[issue.expected] ?? issue.expected}${found(issue.input)}`);
    case 'too_big':
    case 'too_small':
      return place.report(`Expected ${bound(issue)}${found(issue.input)}`);
    case 'invalid_value':
      return reportChoice(place, issue.values, issue.input);
    case 'invalid_union':
      return reportUnion(issue, place);
    case 'invalid_key':
      return issue.issues.forEach((inner) => reportIssue(inner, place));
    default:
      return place.report(issue.message + (typeof (issue.input ?? {}) === 'object' ? '' : found(issue.input)));
  }
}

export function reportUnknownKeys(value: object, shape: object, place: Place): void {
  for (const key of Object.keys(value)) {
    if (!Object.hasOwn(shape, key)) place.at(key).reportUnknown('Unknown field', key, Object.keys(shape));
  }
}

/** A copy of the value with its defaults filled in, or nothing once its problems are reported. */
export function checkValue<S extends Schema>(schema: S, value: unknown, place: Place): z.output<S> | undefined {
  const { data, error } = z.safeParse(schema, value, { reportInput: true });
  const before = place.problemCount;
  // Unknown keys are found here, where the known ones are at hand to suggest. zod would also drop `__proto__` unsaid.
  walk(schema, value, (part, fields, path) => {
    if (!isFields(fields)) return;
    if (part instanceof z.ZodObject) reportUnknownKeys(fields, part.shape, place.at(...path));
    else if (Object.hasOwn(fields, '__proto__')) place.at(...path, '__proto__').report('Expected another name');
  });
  for (const issue of error?.issues ?? []) reportIssue(issue, place);
  // Whatever zod refuses must be told, even if it is a key that the walk could not see.
  if (error && place.problemCount === before) place.report(error.issues[0]!.message);
  return place.problemCount === before ? data : undefined;
}

/**
 * The same for an argument that stands alone, such as a request. It throws `INVALID_ARGUMENT` with every problem.
 * @param subject Opens the error's message: "The request has".
 */
export function requireValid<S extends Schema>(schema: S, value: unknown, subject: string): z.output<S> {
  const findings = new Findings('INVALID_ARGUMENT', subject);
  const checked = checkValue(schema, value, findings.in());
  findings.throwIfAny();
  return checked!;
}
