// Only the main file and what it lists are read. A folder is listed only to match a name that is not there as written.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { limitExceeded, PACK_LIMITS } from '../../core/content/limits.js';
import type { Pack } from '../../core/content/pack.js';
import { relativePathField } from '../../core/content/pack-schema.js';
import { assemblePack, MAIN_FILE } from '../../core/content/parse-pack.js';
import { Findings, type Place } from '../../core/content/place.js';
import { isFields } from '../../core/content/schema-walk.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { decodeText } from './decode-text.js';
import { nearName, storedName } from './find-file.js';

/** Each suggestion lists a folder, so only the first missing assets get one. */
const MOST_SUGGESTIONS = 100;

/** Runs a file operation. Its failure becomes a problem, and it returns nothing. */
function attempt<T>(place: Place, folder: string, file: string, operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (error instanceof ScabbardError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR')
      place.suggest(`Expected a file at ${join(folder, file)}, but there is none`, nearName(folder, file));
    else place.report(`Expected a file that can be read (${message})`);
    return undefined;
  }
}

/** False if a link leads out of the folder. Throws if there is nothing at the path. */
function staysInside(folder: string, file: string): boolean {
  const route = relative(realpathSync(folder), realpathSync(join(folder, file)));
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

function readText(path: string, place: Place): string | undefined {
  const stats = statSync(path);
  if (!stats.isFile()) return place.report(`Expected ${path} to be a file`);
  if (stats.size > PACK_LIMITS.characters) throw limitExceeded(place, PACK_LIMITS.characters, 'bytes');
  return decodeText(readFileSync(path)) ?? place.report('Expected UTF-8: save the file in that encoding');
}

/** Paths that are not well formed are never looked for; the registry reports those too. */
function missingAssetsOf(pack: Pack, folder: string) {
  const written = [pack, ...Object.values(pack.source?.included ?? {})].flatMap(({ assets }) =>
    isFields(assets) ? Object.values(assets) : [],
  );
  const isPresent = (file: string) =>
    existsSync(join(folder, file)) && staysInside(folder, file) && statSync(join(folder, file)).isFile();
  const paths = written.flatMap((file) => relativePathField.safeParse(file).data ?? []);
  const missingAssets = paths.filter((file) => !isPresent(storedName(folder, file)));
  const near = missingAssets.slice(0, MOST_SUGGESTIONS).flatMap((file) => {
    const name = nearName(folder, file);
    return name === undefined ? [] : [[file, name] as const];
  });
  return { missingAssets, ...(near.length > 0 && { nearAssets: Object.fromEntries(near) }) };
}

/**
 * Reads a pack from one file, or from a folder with a `pack.json`. It throws for a file that it cannot read or
 * parse. `createRegistry` reports the rest all at once, missing assets among them.
 */
export function readPack(location: string | URL): Pack {
  const path = location instanceof URL ? fileURLToPath(location) : location;
  const findings = new Findings('INVALID_PACK', 'The pack has');
  const isFolder = attempt(findings.in(), dirname(path), basename(path), () => statSync(path).isDirectory());
  findings.throwIfAny();

  const [folder, mainFile] = isFolder ? [path, MAIN_FILE] : [dirname(path), basename(path)];
  const pack = assemblePack(mainFile, (file, place) =>
    attempt(place, folder, file, () => {
      const stored = storedName(folder, file);
      if (file === mainFile || staysInside(folder, stored)) return readText(join(folder, stored), place);
      return place.report("Expected a file inside the pack's folder, not a link out of it");
    }),
  );
  return { ...pack, source: { file: mainFile, ...pack.source, ...missingAssetsOf(pack, folder) } };
}
