// Only the main file and what it lists are read: nothing is found by scanning the disk.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { limitExceeded, PACK_LIMITS } from '../../core/content/limits.js';
import type { Pack } from '../../core/content/pack.js';
import { relativePathField } from '../../core/content/pack-schema.js';
import { assemblePack, MAIN_FILE } from '../../core/content/parse-pack.js';
import { Findings, type Place } from '../../core/content/place.js';
import { isFields } from '../../core/content/schema-walk.js';
import { ScabbardError } from '../../core/foundation/errors.js';

/** Runs a file operation. Its failure becomes a problem, and it returns nothing. */
function attempt<T>(place: Place, path: string, operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (error instanceof ScabbardError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') place.report(`Expected a file at ${path}, but there is none`);
    else if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      place.report('Expected UTF-8: save the file in that encoding');
    else place.report(`Expected a file that can be read (${message})`);
    return undefined;
  }
}

/** The file's real path, unless a link leads out of the folder. */
function fileInside(folder: string, file: string, place: Place): string | undefined {
  return attempt(place, join(folder, file), () => {
    const path = realpathSync(join(folder, file));
    const route = relative(realpathSync(folder), path);
    if (route.split(sep)[0] !== '..' && !isAbsolute(route) && statSync(path).isFile()) return path;
    return place.report(`Expected ${file} to be a file inside the pack's folder`);
  });
}

function readText(path: string, place: Place): string | undefined {
  return attempt(place, path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) return place.report(`Expected ${path} to be a file`);
    if (stats.size > PACK_LIMITS.characters) throw limitExceeded(place, PACK_LIMITS.characters, 'bytes');
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  });
}

/** Paths that are not well formed are left to `createRegistry`, which reports them with everything else. */
function requireAssets(pack: Pack, folder: string, mainFile: string): void {
  const findings = new Findings('INVALID_PACK', 'The pack has');
  for (const [file, { assets }] of Object.entries({ [mainFile]: pack, ...pack.source?.included })) {
    for (const [id, written] of Object.entries(isFields(assets) ? assets : {})) {
      const path = relativePathField.safeParse(written).data;
      if (path) fileInside(folder, path, findings.in(pack.manifest?.id, file).at('assets', id));
    }
  }
  findings.throwIfAny();
}

/**
 * Reads a pack from one file, or from a folder with a `pack.json`. It throws for missing files, missing assets and
 * bad syntax; `createRegistry` checks the rest.
 */
export function readPack(location: string | URL): Pack {
  const path = location instanceof URL ? fileURLToPath(location) : location;
  const findings = new Findings('INVALID_PACK', 'The pack has');
  const isFolder = attempt(findings.in(), path, () => statSync(path).isDirectory());
  findings.throwIfAny();

  const [folder, mainFile] = isFolder ? [path, MAIN_FILE] : [dirname(path), basename(path)];
  const pack = assemblePack(mainFile, (file, place) => {
    const found = file === mainFile ? join(folder, file) : fileInside(folder, file, place);
    return found === undefined ? undefined : readText(found, place);
  });
  requireAssets(pack, folder, mainFile);
  return pack;
}
