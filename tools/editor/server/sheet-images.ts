// The only images that are served are those that the move file has named, and those that the user has chosen.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { invalidArgument } from '../../../core/foundation/checks.js';
import { describeValue, ScabbardError } from '../../../core/foundation/errors.js';
import { writeFileIf } from '../../node/whole-file.js';

const IMAGE_NAME = /\.(png|gif|webp|jpe?g|bmp|avif)$/i;
const NOT_SOURCES = /^(\..*|node_modules|dist|build)$/;
const MOST_FOLDERS = 2000;

const holds = (path: string, bytes: Uint8Array) =>
  statSync(path, { throwIfNoEntry: false })?.size === bytes.length && readFileSync(path).equals(bytes);

function subfoldersOf(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries
      .filter((each) => each.isDirectory() && !NOT_SOURCES.test(each.name))
      .map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}

export class SheetImages {
  readonly #folder: string;
  readonly #project: string;
  readonly #named = new Set<string>();

  /** @param project Where else a chosen image may already be. */
  constructor(moveFile: string, project: string) {
    this.#folder = dirname(resolve(moveFile));
    this.#project = resolve(project);
  }

  allow(path: string): void {
    if (IMAGE_NAME.test(path)) this.#named.add(path);
  }

  read(path: string): Buffer {
    try {
      if (this.#named.has(path)) return readFileSync(resolve(this.#folder, path));
    } catch {
      // The same answer as for one that was never named.
    }
    throw new ScabbardError('NOT_FOUND', `The move file has no image at ${describeValue(path)}.`);
  }

  /**
   * A browser gives a chosen file's name and bytes, but not its folder. So this looks for it in the project, and
   * otherwise copies it beside the move file, under a name that is free.
   */
  adopt(name: string, bytes: Uint8Array): { path: string; isCopy: boolean } {
    if (name !== basename(name) || !IMAGE_NAME.test(name)) {
      throw invalidArgument("A sheet's name", 'that of a PNG, GIF, WebP, JPEG, BMP or AVIF file', name);
    }
    const file = this.#find(name, bytes) ?? this.#placeFor(name, bytes);
    const isCopy = !existsSync(file);
    if (isCopy) writeFileIf(file, bytes);
    const path = relative(this.#folder, file).split(sep).join('/');
    this.allow(path);
    return { path, isCopy };
  }

  #find(name: string, bytes: Uint8Array): string | undefined {
    const folders = new Set([this.#folder, this.#project]);
    for (const folder of folders) {
      const inside = subfoldersOf(folder);
      if (existsSync(join(folder, name)) && holds(join(folder, name), bytes)) return join(folder, name);
      if (folders.size < MOST_FOLDERS) for (const each of inside) folders.add(each);
    }
    return undefined;
  }

  #placeFor(given: string, bytes: Uint8Array): string {
    const { name, ext } = parse(given);
    let file = join(this.#folder, given);
    for (let number = 2; existsSync(file) && !holds(file, bytes); number++)
      file = join(this.#folder, `${name}-${number}${ext}`);
    return file;
  }
}
