// A move file as the editor holds it: the parsed JSON itself, so that a field it knows nothing of is saved as it came.
import { type AttackOptions, attackOptions } from '../../../core/combat/attack-options.js';
import { PACK_LIMITS } from '../../../core/content/limits.js';
import { parseJson } from '../../../core/content/parse-json.js';
import { Findings } from '../../../core/content/place.js';
import { ScabbardError } from '../../../core/foundation/errors.js';
import { byName, check } from '../../../core/foundation/options.js';
import { MOVE_FORMAT, MOVE_VERSION } from '../../../core/foundation/move-format.js';
import { readMovePictures } from '../../../engine-plugin/moves/move-file.js';
import type { Sheet } from '../../../engine-plugin/moves/sheet.js';

export interface MoveFile {
  readonly $schema?: string;
  readonly format: string;
  readonly version: number;
  readonly sheet: Sheet;
  readonly attacks: Readonly<Record<string, AttackOptions>>;
  readonly sprites: Readonly<Record<string, readonly number[]>>;
}

const WIDTH = 120;

export function newMoveFile(sheet: Sheet, $schema: string | undefined): MoveFile {
  return { ...($schema && { $schema }), format: MOVE_FORMAT, version: MOVE_VERSION, sheet, attacks: {}, sprites: {} };
}

/** Names the line and column of a mistake, and refuses a repeated key, of which `JSON.parse` would drop one. */
export function parseJsonText(text: string, name: string): unknown {
  const findings = new Findings('INVALID_ARGUMENT', `${name} has`);
  const json = parseJson(text, PACK_LIMITS, findings.in());
  findings.throwIfAny();
  return json;
}

/** Throws unless a game would take these attacks. */
export function checkAttacks(attacks: unknown, subject: string): void {
  check(byName(attackOptions), attacks, subject);
}

export function parseMoveFile(text: string, name: string): MoveFile {
  const file = parseJsonText(text, name) as MoveFile;
  try {
    JSON.parse(text);
  } catch (cause) {
    const message = `${name} has comments or trailing commas. A game could not import it, so take them out first.`;
    throw new ScabbardError('INVALID_ARGUMENT', message, { cause });
  }
  readMovePictures(file, name);
  checkAttacks(file.attacks, `An attack in ${name}`);
  return file;
}

/** Whatever fits on a line stays on one, so that a change to a box is one line in a diff. */
function print(value: unknown, indent: string, room: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const parts = (inner: string, width: number) =>
    entries.map(([key, item]) => {
      const label = isList ? '' : `${JSON.stringify(key)}: `;
      return label + print(item, inner, width - inner.length - label.length - 1);
    });
  const flat = parts('', Infinity).join(', ');
  const line = isList ? `[${flat}]` : flat ? `{ ${flat} }` : '{}';
  if (line.length <= room || entries.length === 0) return line;
  const inner = `${indent}  `;
  return `${isList ? '[' : '{'}\n${inner}${parts(inner, WIDTH).join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}

export function printJson(value: object): string {
  return `${print(value, '', 0)}\n`;
}
