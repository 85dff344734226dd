// A path as someone wrote it, against the names that are really on the disk.
import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { sameNameIn } from '../../core/content/file-names.js';
import { nearest } from '../../core/foundation/nearest.js';

type Matcher = (name: string, names: readonly string[]) => string | undefined;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** Follows the path a name at a time, and asks `match` only for a name that is not there as it is written. */
function follow(folder: string, path: string, match: Matcher): string | undefined {
  const found: string[] = [];
  for (const name of path.split('/')) {
    const parent = join(folder, ...found);
    const real = existsSync(join(parent, name)) ? name : match(name, namesIn(parent));
    if (real === undefined) return undefined;
    found.push(real);
  }
  return found.join('/');
}

/** The path inside the folder as the disk spells its accents. If there is no such file, the path as it was given. */
export function storedName(folder: string, path: string): string {
  if (path.normalize('NFC') === path.normalize('NFD')) return path;
  return follow(folder, path, sameNameIn) ?? path;
}

/** The part before the extension must be near by itself, or `.json` would make any two short names alike. */
function nearestFile(name: string, names: readonly string[]): string | undefined {
  const near = nearest(name, names);
  return near !== undefined && nearest(parse(name).name, [parse(near).name]) !== undefined ? near : undefined;
}

/** The path inside the folder that a missing one was probably meant to be. */
export function nearName(folder: string, path: string): string | undefined {
  const near = follow(folder, path, nearestFile);
  return near === path ? undefined : near;
}
