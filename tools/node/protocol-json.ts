// JSON with integers of any size. They travel as plain digits, which JSON.stringify cannot write and JSON.parse rounds.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

/** As `JSON.stringify`, but a bigint is written as its digits. */
export function stringifyExactly(value: unknown): string | undefined {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null || 'toJSON' in value) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${Array.from(value, (item) => stringifyExactly(item) ?? 'null').join(',')}]`;
  const members = Object.entries(value).flatMap(([key, member]) => {
    const text = stringifyExactly(member);
    return text === undefined ? [] : `${JSON.stringify(key)}:${text}`;
  });
  return `{${members.join(',')}}`;
}

/** As `JSON.parse`, but an integer too large for a number comes back as a bigint. */
export function parseExactly(text: string): unknown {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  if (errors[0]) throw new SyntaxError(`${printParseErrorCode(errors[0].error)} at position ${errors[0].offset}`);
  return valueOf(root!, text);
}

function valueOf({ type, value, children = [], offset, length }: Node, text: string): unknown {
  if (type === 'array') return children.map((item) => valueOf(item, text));
  if (type === 'object') return Object.fromEntries(children.map((property) => valueOf(property, text) as unknown[]));
  if (type === 'property') return children.map((part) => valueOf(part, text));
  const source = text.slice(offset, offset + length);
  return type === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? BigInt(source) : value;
}
