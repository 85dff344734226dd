// Packs that the player has added. They are kept as their files' text, and join the game's own when the page loads.
import { createRegistry, type Pack, parsePack, type SaveStorage, ScabbardError } from 'excalibur-scabbard/core';
import * as z from 'zod';
import type { ModActions } from '../model/actions.js';
import type { ModCard, Model } from '../model/model.js';
import { isUnderWay } from '../model/run-view.js';
import { readChosenFile } from './chosen-file.js';
import { messageOf } from './messenger.js';
import { PNG_URL, readPictures } from './mod-pictures.js';
import { SAVE_NAME } from './saves.js';
import type { Screens } from './screens.js';

const MODS_NAME = 'tallow.mods';
const MAIN_FILE = 'pack.json';
const LARGEST_MOD_MB = 2;

const textsSchema = z.record(z.string(), z.string());
const namedSchema = z.object({ id: z.string(), displayName: z.string().min(1) });

const modSchema = z.object({
  main: z.string(),
  files: textsSchema,
  /** By the asset's id. */
  pictures: z.record(z.string(), z.string().regex(PNG_URL)).optional(),
  /** Why each other asset is not shown. */
  leftOut: z.array(z.string()).optional(),
});

const shelfSchema = z.object({
  version: z.literal(1),
  mods: z.array(modSchema).readonly(),
  /** By id, what the save still mentions of mods that are gone. */
  formerNames: textsSchema.optional(),
});

type Mod = z.output<typeof modSchema>;
type Shelf = Readonly<z.output<typeof shelfSchema>>;

const EMPTY: Shelf = { version: 1, mods: [] };

const packOf = ({ files, main }: Mod): Pack => parsePack(files, main);
const idOf = (mod: Mod): string | undefined => packOf(mod).manifest?.id;

function cardOf(mod: Mod): ModCard {
  const { id, version, displayName, description } = packOf(mod).manifest!;
  return { id, version, name: displayName ?? id, description, leftOut: mod.leftOut ?? [] };
}

/** Every id in a mod that has a name. */
function namesIn(mod: Mod): [id: string, name: string][] {
  const pack = packOf(mod);
  const parts = [pack, ...Object.values(pack.source?.included ?? {})];
  // A move file may hold fields of its author's own, of any shape.
  const named = parts
    .flatMap((part) => Object.values(part).flat())
    .flatMap((entry) => namedSchema.safeParse(entry).data ?? []);
  return named.map(({ id, displayName }) => [id, displayName]);
}

/** @param chosen One file, or all that a folder holds. */
function byPath(chosen: readonly File[]): Map<string, File> {
  const pathOf = (file: File) => (chosen.length === 1 ? file.name : file.webkitRelativePath.replace(/^[^/]*\//, ''));
  return new Map(chosen.map((file) => [pathOf(file), file]));
}

async function readMod(chosen: ReadonlyMap<string, File>): Promise<Mod> {
  const isOneFile = chosen.size === 1;
  const texts = [...chosen].filter(([path]) => isOneFile || /\.jsonc?$/i.test(path));
  if (texts.reduce((bytes, [, { size }]) => bytes + size, 0) > LARGEST_MOD_MB * 1e6) {
    throw new Error(`A mod's JSON may take up ${LARGEST_MOD_MB} MB at most.`);
  }
  const files = await Promise.all(texts.map(async ([path, file]) => [path, await readChosenFile(file)] as const));
  return { main: isOneFile ? texts[0]![0] : MAIN_FILE, files: Object.fromEntries(files) };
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
    return this.#stored !== undefined && this.#stored !== JSON.stringify(EMPTY);
  }

  /** The game's own, and the mods. */
  get packs(): Pack[] {
    return [...this.#ownPacks, ...this.#shelf.mods.map(packOf)];
  }

  get cards(): ModCard[] {
    return this.#shelf.mods.map(cardOf);
  }

  /** Data URLs, by the asset's id. */
  get pictures(): Map<string, string> {
    return new Map(this.#shelf.mods.flatMap(({ pictures = {} }) => Object.entries(pictures)));
  }

  get formerNames(): Map<string, string> {
    return new Map(Object.entries(this.#shelf.formerNames ?? {}));
  }

  /** A mod takes the place of an earlier one with its id. One that the game could not load is never stored. */
  async add(chosen: readonly File[]): Promise<void> {
    const files = byPath(chosen);
    const mod = await readMod(files);
    const others = this.#allBut(idOf(mod));
    this.#check([...others, mod]);
    await this.#replace([...others, { ...mod, ...(await readPictures(packOf(mod), files)) }]);
  }

  async remove(id: string): Promise<void> {
    const others = this.#allBut(id);
    this.#check(others);
    await this.#replace(others);
  }

  /** Works even if what is stored cannot be read. */
  clear(): Promise<void> {
    return this.#write(EMPTY);
  }

  get #shelf(): Shelf {
    try {
      return this.#stored === undefined ? EMPTY : shelfSchema.parse(JSON.parse(this.#stored));
    } catch (cause) {
      throw new Error(`The mods stored under "${MODS_NAME}" are damaged, or from a newer Tallow.`, { cause });
    }
  }

  #allBut(id: string | undefined): Mod[] {
    return this.#shelf.mods.filter((mod) => idOf(mod) !== id);
  }

  #check(mods: readonly Mod[]): void {
    createRegistry([...this.#ownPacks, ...mods.map(packOf)]);
  }

  async #replace(mods: Mod[]): Promise<void> {
    const save = (await this.#storage.read(SAVE_NAME)) ?? '';
    const known = [...this.formerNames, ...this.#shelf.mods.flatMap(namesIn)];
    const mentioned = known.filter(([id]) => save.includes(JSON.stringify(id)));
    await this.#write({ ...EMPTY, mods, ...(mentioned.length > 0 && { formerNames: Object.fromEntries(mentioned) }) });
  }

  async #write(shelf: Shelf): Promise<void> {
    const text = JSON.stringify(shelf);
    if (!(await this.#storage.write(MODS_NAME, text, this.#stored))) {
      throw new Error('The mods were changed in another tab. Reload this one first.');
    }
    this.#stored = text;
  }
}

export function keepMods(model: Model, shelf: ModShelf, screens: Screens): ModActions {
  const reloadAfter = (change: Promise<void>) =>
    void change.then(
      () => location.reload(),
      (error: unknown) => model.modProblems.set(linesOf(error)),
    );
  return {
    add: (files) => reloadAfter(shelf.add(files)),
    remove({ id, name }) {
      const ofRun = 'Your run goes on without its cards, but what they cost and gave stays. A backup is kept.';
      const text = `To play it again, you will need its files. ${isUnderWay(model.run) ? ofRun : ''}`;
      screens.ask({ title: `Remove ${name}?`, text, yes: 'Remove', no: 'Keep it' }, () =>
        reloadAfter(shelf.remove(id)),
      );
    },
  };
}
