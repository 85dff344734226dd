// Packs that the player has added. They are kept as their files' text, and join the game's own when the page loads.
import { createRegistry, type Pack, parsePack, type SaveStorage, ScabbardError } from 'excalibur-scabbard/core';
import * as z from 'zod';
import type { ModActions } from '../model/actions.js';
import type { Model } from '../model/model.js';
import { readChosenFile } from './chosen-file.js';
import { messageOf } from './messenger.js';

const MODS_NAME = 'tallow.mods';
const MAIN_FILE = 'pack.json';
const LARGEST_MOD_MB = 2;

const shelfSchema = z.object({
  version: z.literal(1),
  mods: z.array(z.object({ main: z.string(), files: z.record(z.string(), z.string()) })),
});

type Mod = z.output<typeof shelfSchema>['mods'][number];

const textOf = (mods: readonly Mod[]) => JSON.stringify({ version: 1, mods });
const packOf = ({ files, main }: Mod): Pack => parsePack(files, main);
const idOf = (mod: Mod): string | undefined => packOf(mod).manifest?.id;

/** @param chosen One file, or all that a folder holds. */
async function readMod(chosen: readonly File[]): Promise<Mod> {
  const isOneFile = chosen.length === 1;
  const pathOf = (file: File) => (isOneFile ? file.name : file.webkitRelativePath.replace(/^[^/]*\//, ''));
  const texts = isOneFile ? chosen : chosen.filter(({ name }) => /\.jsonc?$/i.test(name));
  if (texts.reduce((bytes, { size }) => bytes + size, 0) > LARGEST_MOD_MB * 1e6) {
    throw new Error(`A mod's JSON may take up ${LARGEST_MOD_MB} MB at most.`);
  }
  const files = await Promise.all(texts.map(async (file) => [pathOf(file), await readChosenFile(file)] as const));
  return { main: isOneFile ? pathOf(chosen[0]!) : MAIN_FILE, files: Object.fromEntries(files) };
}

function linesOf(error: unknown): string[] {
  if (!(error instanceof ScabbardError) || error.problems.length === 0) return [messageOf(error)];
  return error.problems.map(({ pack, file, path, message }) => [pack, file, path, message].filter(Boolean).join(': '));
}

export class ModShelf {
  readonly #storage: SaveStorage;
  readonly #ownPacks: readonly Pack[];
  #stored: string | undefined;

  private constructor(storage: SaveStorage, ownPacks: readonly Pack[], stored: string | undefined) {
    this.#storage = storage;
    this.#ownPacks = ownPacks;
    this.#stored = stored;
  }

  /** Where storage is blocked the shelf is empty; loading the save tells the player why. */
  static async open(storage: SaveStorage, ownPacks: readonly Pack[]): Promise<ModShelf> {
    return new ModShelf(storage, ownPacks, await storage.read(MODS_NAME).catch(() => undefined));
  }

  get isUsed(): boolean {
    return this.#stored !== undefined && this.#stored !== textOf([]);
  }

  /** The game's own, and the mods. */
  get packs(): Pack[] {
    return [...this.#ownPacks, ...this.#mods.map(packOf)];
  }

  get modIds(): (string | undefined)[] {
    return this.#mods.map(idOf);
  }

  /** A mod takes the place of an earlier one with its id. */
  async add(files: readonly File[]): Promise<void> {
    const mod = await readMod(files);
    const id = idOf(mod);
    await this.#replace([...this.#mods.filter((each) => idOf(each) !== id), mod]);
  }

  remove(id: string): Promise<void> {
    return this.#replace(this.#mods.filter((mod) => idOf(mod) !== id));
  }

  clear(): Promise<void> {
    return this.#replace([]);
  }

  get #mods(): Mod[] {
    try {
      return this.#stored === undefined ? [] : shelfSchema.parse(JSON.parse(this.#stored)).mods;
    } catch (cause) {
      throw new Error(`The mods stored under "${MODS_NAME}" are damaged, or from a newer Tallow.`, { cause });
    }
  }

  /** Mods that the game could not load are refused here, and never stored. */
  async #replace(mods: Mod[]): Promise<void> {
    createRegistry([...this.#ownPacks, ...mods.map(packOf)]);
    const text = textOf(mods);
    if (!(await this.#storage.write(MODS_NAME, text, this.#stored))) {
      throw new Error('The mods were changed in another tab. Reload this one first.');
    }
    this.#stored = text;
  }
}

export function keepMods(model: Model, shelf: ModShelf): ModActions {
  const reloadAfter = (change: Promise<void>) =>
    void change.then(
      () => location.reload(),
      (error: unknown) => model.modProblems.set(linesOf(error)),
    );
  return { add: (files) => reloadAfter(shelf.add(files)), remove: (id) => reloadAfter(shelf.remove(id)) };
}
