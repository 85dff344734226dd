// A key is a game's own, or names a field of a definition: `enemies.ghoul.displayName`.
import { describeValue } from '../foundation/errors.js';
import type { Aliases } from './aliases.js';
import type { Catalogue } from './catalogue.js';
import type { LoadedPack } from './load-order.js';
import { DEFINITION_KINDS, type ContentKind } from './pack-schema.js';
import type { Place } from './place.js';

const DEFAULT_LOCALE = 'en';
const TEXT_FIELDS = String.raw`displayName|description|shortText|previewTemplate|chapters\.\d+\.(?:title|text)`;
const FIELD_KEY = new RegExp(String.raw`^(${DEFINITION_KINDS.join('|')})\.(.+)\.(${TEXT_FIELDS})$`);

/** Text by lower-case locale, then by key. */
export type Texts = ReadonlyMap<string, ReadonlyMap<string, string>>;

function fieldNamedBy(key: string): { kind: ContentKind; id: string; field: string } | undefined {
  const [, kind, id, field] = FIELD_KEY.exec(key) ?? [];
  return kind && id && field ? { kind: kind as ContentKind, id, field } : undefined;
}

/** The key with today's id in it. */
function currentKey(key: string, catalogue: Catalogue, aliases: Aliases, place: Place): string {
  const named = fieldNamedBy(key);
  if (!named || catalogue[named.kind].has(named.id)) return key;
  const { kind, id, field } = named;
  const renamed = aliases.get(kind)?.get(id);
  if (renamed) return `${kind}.${renamed}.${field}`;
  place.reportUnknown(`Expected the id of one of the ${kind} (found ${describeValue(id)})`, id, catalogue[kind].keys());
  return key;
}

export function textsOf(packs: readonly LoadedPack[], catalogue: Catalogue, aliases: Aliases): Texts {
  const texts = new Map<string, Map<string, string>>();
  const places = new Map<string, Place>();
  for (const entry of packs.flatMap((pack) => (pack.isSupported ? pack.entries.text : []))) {
    const locale = entry.key!.toLowerCase();
    const byKey = texts.get(locale) ?? new Map<string, string>();
    texts.set(locale, byKey);
    for (const [written, text] of Object.entries((entry.value ?? {}) as Record<string, string>)) {
      const place = entry.place.at(written);
      const key = currentKey(written, catalogue, aliases, place);
      const first = places.get(`${locale} ${key}`);
      if (first) place.report(`Expected a new key, but this one is taken at ${first.toString()}`);
      places.set(`${locale} ${key}`, first ?? place);
      byKey.set(key, text);
    }
  }
  return texts;
}

/** Tries `pt-BR`, then `pt`, then English, then the field that the key names. */
export function lookUpText(
  texts: Texts,
  key: string,
  locale: string | undefined,
  definitionOf: (kind: ContentKind, id: string) => object | undefined,
): string | undefined {
  const subtags = (locale ?? DEFAULT_LOCALE).toLowerCase().split(/[-_]/);
  const locales = [...subtags.map((_, i) => subtags.slice(0, subtags.length - i).join('-')), DEFAULT_LOCALE];
  for (const candidate of locales) {
    const text = texts.get(candidate)?.get(key);
    if (text !== undefined) return text;
  }
  const named = fieldNamedBy(key);
  let value: unknown = named && definitionOf(named.kind, named.id);
  for (const step of named?.field.split('.') ?? []) value &&= Reflect.get(value as object, step);
  return typeof value === 'string' ? value : undefined;
}
