// What saves and replays share, in every version: a JSON object with `format`, `formatVersion` and `checksum`.
// The checksum is of the values and not of the text, so an editor may reformat a file without spoiling it.
import { type Bounds, requireWithin } from '../content/limits.js';
import { parseJson } from '../content/parse-json.js';
import { Findings } from '../content/place.js';
import { type Fields, isFields } from '../content/schema-walk.js';
import { invalidArgument } from '../foundation/checks.js';
import { describeValue, type ErrorCode, messageOf, ScabbardError } from '../foundation/errors.js';
import { hashOf } from '../foundation/hash.js';
import { type Migrations, migrate } from './migrations.js';

export const RECORD_BOUNDS: Bounds = Object.freeze({ characters: 32_000_000, values: 2_000_000, depth: 64 });

export interface Format {
  readonly name: string;
  readonly version: number;
  /** Each step is given the whole object, without its checksum. */
  readonly migrations: Migrations<Fields>;
  /** What messages call it. */
  readonly noun: string;
  readonly code: ErrorCode;
}

export interface OpenedEnvelope {
  /** Lifted to the format's present version, without the checksum, and not yet checked. */
  readonly fields: Fields;
  readonly storedVersion: number;
  readonly isIntact: boolean;
}

const findingsFor = ({ code, noun }: Format) => new Findings(code, `The ${noun} is cut short or damaged. It has`);

export function seal<Content extends object>(format: Format, content: Content) {
  const fields = { format: format.name, formatVersion: format.version, ...content };
  return { ...fields, checksum: hashOf(fields) };
}

export function requireWithinBounds(format: Format, value: unknown): void {
  requireWithin(RECORD_BOUNDS, value, findingsFor(format).in(undefined, `The ${format.noun}`));
}

export function parseText(format: Format, text: string): unknown {
  if (typeof text !== 'string') throw invalidArgument(`The ${format.noun}`, 'text', text);
  const findings = findingsFor(format);
  const value = parseJson(text, RECORD_BOUNDS, findings.in());
  findings.throwIfAny();
  return value;
}

/** The value must be within `RECORD_BOUNDS`. */
export function openEnvelope(format: Format, value: unknown): OpenedEnvelope {
  const { name, version, noun, code } = format;
  const { checksum, ...stored } = isFields(value) ? value : ({} as Fields);
  if (stored.format !== name) {
    const found = describeValue(stored.format);
    throw new ScabbardError(code, `This is not a ${noun}: its format must be "${name}", but is ${found}.`);
  }
  const storedVersion = stored.formatVersion;
  if (typeof storedVersion !== 'number' || !Number.isSafeInteger(storedVersion) || storedVersion < 1) {
    const found = describeValue(storedVersion);
    throw new ScabbardError(code, `The ${noun}'s formatVersion must be a whole number from 1, but is ${found}.`);
  }
  if (storedVersion > version) {
    const versions = `Its format is version ${storedVersion}, and this release reads up to ${version}`;
    throw new ScabbardError('NEWER_FORMAT', `The ${noun} is from a newer release. ${versions}. Update to open it.`);
  }
  const isIntact = checksum === hashOf(stored);
  try {
    const lifted = migrate(stored, storedVersion, version, format.migrations);
    return { fields: { ...lifted, formatVersion: version }, storedVersion, isIntact };
  } catch (cause) {
    throw new ScabbardError(code, `The ${noun} cannot be brought up to date: ${messageOf(cause)}.`, { cause });
  }
}
