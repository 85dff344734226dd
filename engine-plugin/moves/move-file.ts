// The move file, as far as its pictures go. Its attacks are checked by the component or the kind that takes them.
import * as v from 'valibot';
import { describeValue, formatPath, problemsError, ScabbardError } from '../../core/foundation/errors.js';
import { MOVE_FORMAT, MOVE_VERSION } from '../../core/foundation/move-format.js';
import { byName, check, integer, list, oneOf, ticks } from '../../core/foundation/options.js';
import { type Sheet, sheetSchema } from './sheet.js';

/** @internal The sprites of some moves, and how long each is shown. */
export interface MovePictures {
  readonly sheet: Sheet;
  readonly attacks: Readonly<Record<string, { readonly frames?: readonly { readonly ticks: number }[] | undefined }>>;
  readonly sprites: Readonly<Record<string, readonly number[]>>;
}

const AN_OBJECT = 'Expected an object';

const pictures = v.object(
  {
    format: oneOf([MOVE_FORMAT]),
    version: integer(1),
    sheet: sheetSchema,
    attacks: byName(v.object({ frames: v.optional(list(v.object({ ticks: ticks(1) }, AN_OBJECT))) }, AN_OBJECT)),
    sprites: byName(v.pipe(list(integer()), v.minLength(1, 'Expected at least one cell'))),
  },
  'Expected a value',
);

/** @internal */
export function readMovePictures(file: unknown, subject = 'The move file'): MovePictures {
  const { format, version } = Object(file) as { format?: unknown; version?: unknown };
  if (format !== MOVE_FORMAT) {
    const found =
      typeof file === 'object' ? `its "format" is ${describeValue(format)}` : `it is ${describeValue(file)}`;
    const advice = `Expected parsed JSON with "format": "${MOVE_FORMAT}", as "scabbard edit" saves it`;
    throw new ScabbardError('INVALID_ARGUMENT', `${subject} is not valid: ${found}. ${advice}.`);
  }
  if (typeof version === 'number' && version > MOVE_VERSION) {
    const message = `${subject} has version ${version}, and this Scabbard reads up to ${MOVE_VERSION}. Update Scabbard.`;
    throw new ScabbardError('NEWER_FORMAT', message);
  }
  const checked = check(pictures, file, subject);
  const problems = Object.entries(checked.sprites).flatMap(([name, { length }]) => {
    const frames = checked.attacks[name]?.frames?.length ?? length;
    const message = `Expected a cell for each of the attack's ${frames} frames (found ${length})`;
    return frames === length ? [] : [{ path: formatPath(['sprites', name]), message }];
  });
  if (problems.length > 0) throw problemsError('INVALID_ARGUMENT', `${subject} is not valid`, problems);
  return checked;
}
