import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { describeValue } from '../foundation/errors.js';
import { type Bounds, limitExceeded } from './limits.js';
import type { Place } from './place.js';

const LONGEST_TOKEN = 40;
const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'Expected JSON, with names and text in straight double quotes',
  InvalidNumberFormat: 'Expected a number',
  UnexpectedEndOfNumber: 'Expected the rest of the number',
  PropertyNameExpected: "Expected a field's name in double quotes",
  ValueExpected: 'Expected a value',
  ColonExpected: 'Expected a colon',
  CommaExpected: 'Expected a comma',
  CloseBraceExpected: 'Expected a closing }',
  CloseBracketExpected: 'Expected a closing ]',
  EndOfFileExpected: 'Expected the end of the file',
  UnexpectedEndOfComment: 'Expected */ to close the comment',
  UnexpectedEndOfString: 'Expected a closing quote on the same line',
};

/**
 * JSON as people save it: a byte-order mark, comments and trailing commas are fine. After a syntax error it returns
 * nothing. It builds the value itself, because the parser's own builder lets a repeated key win in silence.
 */
export function parseJson(text: string, bounds: Bounds, place: Place): unknown {
  if (text.length > bounds.characters) throw limitExceeded(place, bounds.characters, 'characters');
  const document: unknown[] = [];
  const open: object[] = [document];
  let key = '';
  let values = 0;
  let isBroken = false;

  const report = (line: number, column: number, message: string) => {
    // What follows a syntax error is mostly its echo.
    if (!isBroken) place.report(`Line ${line + 1}, column ${column + 1}: ${message}`);
  };
  const add = (value: unknown) => {
    if (++values > bounds.values) throw limitExceeded(place, bounds.values, 'values');
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const begin = (container: object) => {
    if (open.length > bounds.depth) throw limitExceeded(place, bounds.depth, 'levels of nesting');
    add(container);
    open.push(container);
  };
  const json = text.replace(/^\uFEFF/, '');
  visit(
    json,
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line, column) {
        key = name;
        if (Object.hasOwn(open.at(-1)!, key)) report(line, column, `Expected ${describeValue(key)} only once here`);
      },
      onError(code: ParseErrorCode, offset, length, line, column) {
        const expected = SYNTAX_ERRORS[printParseErrorCode(code)] ?? 'Expected plain text or a valid \\ escape';
        report(
          line,
          column,
          length ? `${expected} (found ${json.slice(offset, offset + Math.min(length, LONGEST_TOKEN))})` : expected,
        );
        isBroken = true;
      },
    },
    { allowTrailingComma: true },
  );
  return isBroken ? undefined : document[0];
}
