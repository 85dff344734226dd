import { hashOf } from '../foundation/hash.js';
import { type CheckedPack, SECTIONS } from './check-pack.js';
import { DEFINITION_SCHEMAS, NAME_SECTIONS } from './pack-schema.js';
import { type Fields, isFields, mergeInto } from './schema-walk.js';

/** `hashOf` may read a field more than once, so it gets a copy of the caller's definition. */
const readOnce = (written: unknown) => (isFields(written) ? { ...written } : written);

/**
 * Identifies a valid pack's content, however it is formatted or split into files. It covers what was written and
 * not the defaults, so a later release that adds an optional field leaves every hash as it was.
 */
export function contentHash({ entries }: CheckedPack): string {
  const content: Fields = {};
  for (const section of SECTIONS) {
    if (section in DEFINITION_SCHEMAS || NAME_SECTIONS.some((each) => each === section)) {
      if (entries[section].length > 0) content[section] = entries[section].map(({ written }) => readOnce(written));
      continue;
    }
    for (const { key, written } of entries[section]) {
      mergeInto(content, { [section]: key === undefined ? written : { [key]: written } });
    }
  }
  return hashOf(content);
}
