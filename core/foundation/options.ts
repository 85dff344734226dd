// Checks for options and snapshots in the code that every game downloads. Valibot does the walking, at a tenth of the
// size of zod, which checks packs. Each message says what was expected, and `check` adds what was found and where.
import * as v from 'valibot';
import { describeValue, type ErrorCode, formatPath, problemsError } from './errors.js';
import { AN_ID, ID_PATTERN, MAX_AMOUNT, MAX_TICKS } from './vocabulary.js';

export type Schema<Output = unknown> = v.GenericSchema<unknown, Output>;
export type Checked<S extends v.GenericSchema> = v.InferOutput<S>;

export function matching<T>(test: (value: unknown) => value is T, expected: string): Schema<T> {
  return v.custom<T>(test, `Expected ${expected}`);
}

function ranged(kind: string, isKind: (value: unknown) => boolean, min: number, max: number): Schema<number> {
  const range =
    max < Infinity
      ? ` ${min > -Infinity ? `from ${min} to` : 'of at most'} ${max}`
      : min > -Infinity
        ? ` of at least ${min}`
        : '';
  return matching(
    (value): value is number => isKind(value) && Number(value) >= min && Number(value) <= max,
    kind + range,
  );
}

export const number = (min = -Infinity, max = Infinity) => ranged('a number', Number.isFinite, min, max);
export const integer = (min = 0, max = Infinity) => ranged('a whole number', Number.isSafeInteger, min, max);
export const positive = matching(
  (value): value is number => Number.isFinite(value) && Number(value) > 0,
  'a number above 0',
);
export const amount = number(0, MAX_AMOUNT);
export const ticks = (min = 0) => integer(min, MAX_TICKS);
export const text = v.string('Expected text');
export const flag = v.boolean('Expected true or false');
export const id = matching(
  (value): value is string => typeof value === 'string' && value.length <= 64 && ID_PATTERN.test(value),
  AN_ID,
);

export const oneOf = <const Name extends string>(names: readonly Name[]) =>
  v.picklist(names, `Expected one of ${names.map(describeValue).join(', ')}`);

export const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'Expected a list');

const isTable = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !(Symbol.iterator in value);

/** Not valibot's record, which takes a list, reads a `Map` as empty, and skips the names `constructor` and `prototype`. */
export const byName = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    matching(isTable, 'an object, not a list or a Map'),
    v.transform((table) => new Map(Object.entries(table))),
    v.map(text, item),
    v.transform((items): Record<string, Checked<Item>> => Object.fromEntries(items)),
  );

/** An object with these fields and no others. */
export function fields<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected, received }) => {
    if (expected === 'never') return `Unrecognized key: ${received}. Allowed: ${Object.keys(entries).join(', ')}`;
    return expected === 'Object' ? 'Expected an object' : 'Expected a value';
  });
}

/** A check across several fields, which runs once each is valid. `unmet` returns what was expected, if the check fails. */
export function rule<Value>(unmet: (value: Value) => string | false | undefined) {
  return v.rawCheck<Value>(({ dataset, addIssue }) => {
    const expected = dataset.typed && unmet(dataset.value);
    if (expected) addIssue({ message: `Expected ${expected}` });
  });
}

/**
 * A copy of the value with its defaults, or an error that lists every mistake in it.
 * @param subject What the value is, to open the message: "The status".
 */
export function check<S extends v.GenericSchema>(
  schema: S,
  value: unknown,
  subject: string,
  code: ErrorCode = 'INVALID_ARGUMENT',
): Checked<S> {
  const { success, output, issues } = v.safeParse(schema, value);
  if (success) return output;
  const problems = issues.map(({ path = [], message, input, type, expected }) => {
    const showsInput = input !== undefined && expected !== 'never' && !type.startsWith('raw_');
    const keys = path.map(({ key }) => key as PropertyKey);
    return { path: formatPath(keys), message: showsInput ? `${message} (found ${describeValue(input)})` : message };
  });
  throw problemsError(code, `${subject} is not valid`, problems);
}
