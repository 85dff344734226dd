import { invalidArgument } from '../foundation/checks.js';
import { checkValue, found } from './check-value.js';
import { sameNameIn } from './file-names.js';
import { limitExceeded, PACK_LIMITS } from './limits.js';
import type { Pack } from './pack.js';
import { packSchema } from './pack-schema.js';
import { parseJson } from './parse-json.js';
import { Findings, type Place } from './place.js';
import { isFields } from './schema-walk.js';

export const MAIN_FILE = 'pack.json';

/** A file's text, or nothing once the reason is reported. */
export type FileReader = (file: string, place: Place) => string | undefined;

/** Reads a pack's main file and those that it includes, and no other. */
export function assemblePack(mainFile: string, read: FileReader): Pack {
  const findings = new Findings('INVALID_PACK', 'The pack has');
  let characters = 0;
  const load = (file: string, pack?: string) => {
    const place = findings.in(pack, file);
    const text = read(file, place);
    if (text === undefined) return undefined;
    characters += text.length;
    if (characters > PACK_LIMITS.characters) throw limitExceeded(place, PACK_LIMITS.characters, 'characters');
    const value = parseJson(text, PACK_LIMITS, place);
    if (isFields(value)) return value;
    if (value !== undefined) place.report(`Expected an object${found(value)}`);
    return undefined;
  };

  const main = load(mainFile) ?? {};
  const id = isFields(main.manifest) && typeof main.manifest.id === 'string' ? main.manifest.id : undefined;
  const place = findings.in(id, mainFile);
  if ('source' in main) place.at('source').report('Unknown field');
  const include = new Set(checkValue(packSchema.shape.include, main.include, place.at('include')));
  const included = Object.fromEntries([...include].map((file) => [file, load(file, id)]));
  findings.throwIfAny();
  return { ...main, source: { file: mainFile, included } } as Pack;
}

/**
 * Reads a pack from text, and remembers its files so that problems can name them. A byte-order mark, comments and
 * trailing commas are fine. It throws for bad syntax; `createRegistry` checks the rest.
 * @param files One file's text, or the text of each file by its path in the pack's folder.
 * @param mainFile The name of the file with the manifest.
 */
export function parsePack(files: string | Readonly<Record<string, string>>, mainFile = MAIN_FILE): Pack {
  const texts = typeof files === 'string' ? { [mainFile]: files } : files;
  if (!isFields(texts)) throw invalidArgument("parsePack's files", 'text, or text by file name', files);
  const names = Object.keys(texts);
  return assemblePack(mainFile, (wanted, place) => {
    const file = sameNameIn(wanted, names);
    if (file === undefined) return place.reportUnknown('Expected this file to exist', wanted, names);
    if (typeof texts[file] !== 'string') return place.report(`Expected the file's text${found(texts[file])}`);
    return texts[file];
  });
}
