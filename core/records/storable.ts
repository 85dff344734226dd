// `JSON.stringify` turns a Set into {} and Infinity into null with no error, so a game's data is checked before saving.
import { isPlain } from '../foundation/checks.js';
import { formatPath, formatProblem, ScabbardError } from '../foundation/errors.js';

type Path = (string | number)[];

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice('[object '.length, -1);

/** Describes a value that JSON would lose. It does not look inside the value. */
function lossOf(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint') return `a ${typeof value}`;
  if (!isObject(value) || Array.isArray(value) || isPlain(value)) return undefined;
  const kind = kindOf(value);
  if (kind !== 'Object') return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
  return Object.keys(value).length === 0 ? 'an instance of a class with no public field' : undefined;
}

/**
 * Throws `INVALID_ARGUMENT`, with the path, at the first thing that JSON would lose. As in JSON, `toJSON` is followed,
 * `undefined` is no value, and an instance of a class is its public fields, without its methods.
 * @param subject Opens the error's message: "The profile".
 * @param start The path of the value itself.
 */
export function requireStorable(root: unknown, subject: string, start: Readonly<Path> = []): void {
  const path = [...start];
  const parents: object[] = [];
  const refuse = (found: string) => {
    const problem = { path: formatPath(path), message: `Expected plain JSON (found ${found})` };
    const message = `${subject} cannot be saved: ${formatProblem(problem)}.`;
    return new ScabbardError('INVALID_ARGUMENT', message, { problems: [problem] });
  };
  const visitChild = (key: string | number, child: unknown) => {
    path.push(key);
    visit(child);
    path.pop();
  };
  const visit = (given: unknown): void => {
    const toJSON = isObject(given) || typeof given === 'bigint' ? (given as { toJSON?: unknown }).toJSON : undefined;
    const value: unknown = typeof toJSON === 'function' ? toJSON.call(given, String(path.at(-1) ?? '')) : given;
    if (value === null && kindOf(given) === 'Date') throw refuse('an invalid Date');
    const loss = lossOf(value);
    if (loss) throw refuse(loss);
    if (!isObject(value)) return;
    if (parents.includes(value)) throw refuse('an object that holds itself');
    parents.push(value);
    if (Array.isArray(value)) value.forEach((item, i) => visitChild(i, item));
    else {
      for (const [key, field] of Object.entries(value)) {
        if (typeof field !== 'function' || isPlain(value)) visitChild(key, field);
      }
    }
    parents.pop();
  };
  visit(root);
}
