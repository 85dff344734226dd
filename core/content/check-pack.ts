// Checks one pack by itself, a definition at a time, so that a mistake in one hides nothing in another.
import * as z from 'zod';
import { describeValue } from '../foundation/errors.js';
import { checkValue, found, reportUnknownKeys } from './check-value.js';
import { sameNameIn } from './file-names.js';
import { limitExceeded, PACK_LIMITS, requireWithin } from './limits.js';
import { isMoveFile, partOfMoves } from './move-part.js';
import { type Manifest, manifestSchema, packPartSchema, packSchema } from './pack-schema.js';
import type { Findings, Place } from './place.js';
import { type Fields, isFields, type Schema, unwrapped } from './schema-walk.js';

export type Section = Exclude<keyof typeof packPartSchema.shape, '$schema'>;

export const SECTIONS = Object.keys(packPartSchema.shape).filter((key) => key !== '$schema') as Section[];
const DEFINITION_BOUNDS = { ...PACK_LIMITS, values: PACK_LIMITS.valuesInADefinition };
const LONGEST_NAME = 64;
const sourceSchema = z.strictObject({
  file: z.string(),
  missingAssets: z.array(z.string()).optional(),
  nearAssets: z.record(z.string(), z.string()).optional(),
  included: z.record(z.string(), z.unknown()).optional(),
});

/** One item of a list, one key of a table, or the whole of `balance` or `player`. */
export interface Entry<Value = unknown> {
  /** Its id or key. Even a faulty definition keeps it, so that references to it are not blamed as well. */
  readonly key: string | undefined;
  readonly written: unknown;
  /** With defaults filled in; nothing if it has problems. */
  readonly value: Value | undefined;
  readonly schema: Schema;
  readonly place: Place;
}

export interface CheckedPack {
  /** The manifest's id, or failing that where the pack came from. */
  readonly id: string;
  readonly manifest: Manifest | undefined;
  readonly place: Place;
  readonly entries: Readonly<Record<Section, readonly Entry[]>>;
}

export function idOf(definition: unknown): string | undefined {
  return isFields(definition) && typeof definition.id === 'string' ? definition.id : undefined;
}

export function checkEntry<S extends Schema>(schema: S, written: unknown, at: Place): Entry<z.output<S>> {
  const key = idOf(written);
  const place = at.inDefinition(key);
  requireWithin(DEFINITION_BOUNDS, written, place);
  return { key, written, value: checkValue(schema, written, place), schema, place };
}

function checkTable(table: z.ZodRecord, written: unknown, place: Place): Entry[] {
  if (!isFields(written)) {
    place.report(`Expected an object${found(written)}`);
    return [];
  }
  const keys = Object.keys(written).filter((key) => written[key] !== undefined);
  return keys.sort().flatMap((key) => {
    const at = place.at(key);
    if (checkValue(table.keyType, key, at) === undefined) return [];
    const schema = table.valueType;
    return { key, written: written[key], value: checkValue(schema, written[key], at), schema, place: at };
  });
}

function checkSection(section: Section, written: unknown, place: Place): Entry[] {
  if (written === undefined) return [];
  const schema = unwrapped(packPartSchema.shape[section]);
  if (schema instanceof z.ZodRecord) return checkTable(schema, written, place);
  if (!(schema instanceof z.ZodArray)) return [checkEntry(schema, written, place)];
  if (Array.isArray(written)) return Array.from(written, (item, i) => checkEntry(schema.element, item, place.at(i)));
  place.report(`Expected a list${found(written)}`);
  return [];
}

interface Part {
  readonly fields: Fields;
  readonly place: Place;
}

function includedParts(main: Part, included: Fields | undefined, placeOf: (file: string) => Place): Part[] {
  const place = main.place.at('include');
  const names = checkValue(packSchema.shape.include, main.fields.include, place) ?? [];
  // A program may import the files itself and spread them into one object.
  if (!included && SECTIONS.some((section) => section in main.fields)) return [];
  const files = included ?? {};
  const keys = names.map((name) => sameNameIn(name, Object.keys(files)));
  for (const key of Object.keys(files)) if (!keys.includes(key)) place.report(`Expected ${key} to be listed`);
  return names.flatMap((name, i) => {
    const key = keys[i];
    const fields = key === undefined ? undefined : files[key];
    if (names.indexOf(name) < i) place.at(i).report(`Expected ${name} only once`);
    else if (!isFields(fields)) place.at(i).report(`Expected the content of ${name}; parsePack and readPack load it`);
    else if (isMoveFile(fields)) return { fields: partOfMoves(fields, placeOf(name)), place: placeOf(name) };
    else {
      reportUnknownKeys(fields, packPartSchema.shape, placeOf(name));
      return { fields, place: placeOf(name) };
    }
    return [];
  });
}

function requireFewEnough(parts: readonly Part[]): void {
  for (const section of SECTIONS) {
    let count = 0;
    for (const { fields, place } of parts) {
      if (Array.isArray(fields[section])) count += fields[section].length;
      if (count > PACK_LIMITS.definitionsOfAKind) {
        throw limitExceeded(place.at(section), PACK_LIMITS.definitionsOfAKind, `${section} in one pack`);
      }
    }
  }
}

/** @param name The manifest's id, or what stands in for a missing one. */
export function checkPack(pack: unknown, name: string, findings: Findings): CheckedPack | undefined {
  if (!isFields(pack)) return findings.in(name).report(`Expected a pack, which is an object${found(pack)}`);
  const { source: writtenSource, ...fields } = pack;
  const id = name.slice(0, LONGEST_NAME);
  const source = checkValue(sourceSchema.optional(), writtenSource, findings.in(id).at('source'));
  const place = findings.in(id, source?.file);
  requireWithin(PACK_LIMITS, pack, place);

  reportUnknownKeys(fields, packSchema.shape, place);
  const manifest = checkEntry(manifestSchema, fields.manifest, place.at('manifest')).value;
  const main = { fields, place };
  const parts = [main, ...includedParts(main, source?.included, (file) => findings.in(id, file))];
  requireFewEnough(parts);
  const entriesOf = (section: Section) =>
    parts.flatMap((part) => checkSection(section, part.fields[section], part.place.at(section)));
  const entries = Object.fromEntries(SECTIONS.map((section) => [section, entriesOf(section)])) as Record<
    Section,
    Entry[]
  >;
  const missing = new Set<unknown>(source?.missingAssets);
  const nearAssets = new Map<unknown, string>(Object.entries(source?.nearAssets ?? {}));
  for (const asset of entries.assets.filter(({ value }) => missing.has(value))) {
    const near = nearAssets.get(asset.value);
    asset.place.suggest(`Expected a file at ${describeValue(asset.value)} inside the pack's folder`, near);
  }
  return { id, manifest, place, entries };
}
