// Opening and saving. Served by `scabbard edit`, the page has one file on disk; on a site, it opens and downloads any.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { messageOf, ScabbardError } from '../../../core/foundation/errors.js';
import { importAseprite } from '../../../engine-plugin/moves/aseprite.js';
import { MOVE_FORMAT } from '../../../core/foundation/move-format.js';
import type { Sheet } from '../../../engine-plugin/moves/sheet.js';
import { newMoveFile, parseJsonText, parseMoveFile, printJson } from '../model/document.js';
import { addMove, changeGrid, type Grid, replaceFile } from '../model/edits.js';
import type { Edit } from '../model/history.js';
import { mergeAseprite, replacedMoves } from '../model/merge-aseprite.js';
import { guessFrameSize } from '../model/pixels.js';
import type { StoredMoves } from '../server/server.js';
import { choose } from './dialogs.js';
import * as disk from './disk.js';
import { GridDialog } from './grid-dialog.js';
import { Picture } from './picture.js';
import type { Session } from './session.js';

const INSTALLED_SCHEMA = './node_modules/excalibur-scabbard/dist/moves.schema.json';

export class Files {
  readonly isServed: boolean;
  /** Until the file on disk has been read. */
  isLoading: boolean;
  isChangedOnDisk = false;
  readonly #session: Session;
  #revision = '';
  #schema = INSTALLED_SCHEMA;
  #queue = Promise.resolve();

  constructor(session: Session, isServed: boolean) {
    this.#session = session;
    this.isServed = this.isLoading = isServed;
  }

  start(): void {
    if (!this.isServed) return;
    this.#run(async () => this.#load(await disk.readMoves()).finally(() => (this.isLoading = false)));
  }

  /** The user is back from another program, which may have changed the file or its sheet. */
  refresh(): void {
    if (!this.isServed || this.#session.dialog) return;
    this.#run(async () => {
      const session = this.#session;
      const stored = await disk.readMoves().catch(() => undefined);
      if (!stored) return;
      this.isChangedOnDisk = stored.revision !== this.#revision;
      if (!this.isChangedOnDisk || session.isDirty) return this.#fetchPicture();
      await this.#load(stored).then(
        () => session.tell(`${session.name} changed on disk, and was read again.`),
        (error: unknown) => session.tell(messageOf(error), true),
      );
    });
  }

  pick(): void {
    const input = Object.assign(document.createElement('input'), {
      type: 'file',
      multiple: true,
      accept: 'image/*,.json',
    });
    input.addEventListener('change', () => this.open([...(input.files ?? [])]));
    input.click();
  }

  /** An image, a move file or an Aseprite export; or one of the last two with its image. */
  open(chosen: readonly File[] | Promise<readonly File[]>): void {
    this.#run(async () => {
      const all = await chosen;
      if (all.length === 0) return;
      const aseprite = all.find(({ name }) => /\.ase(prite)?$/i.test(name));
      const [[image, secondImage], [data, secondData]] = [true, false].map((isImage) =>
        all.filter(({ type }) => type.startsWith('image/') === isImage),
      ) as [File[], File[]];
      if (aseprite) {
        const advice =
          'In Aseprite, choose File > Export Sprite Sheet, tick JSON Data, and open the two files that it makes.';
        throw new ScabbardError('INVALID_ARGUMENT', `${aseprite.name} is Aseprite's own format. ${advice}`);
      }
      if (secondImage ?? secondData) {
        throw new ScabbardError(
          'INVALID_ARGUMENT',
          'Open one sprite sheet and one JSON file at a time. All the frames must be in one image.',
        );
      }
      if (!data) return this.#openImage(image!);
      const text = legacyHookDecode(await data.arrayBuffer());
      const json = parseJsonText(text, data.name);
      await (Object(json).format === MOVE_FORMAT
        ? this.#openMoves(text, data.name, image)
        : this.#openAseprite(json, image));
    });
  }

  editGrid(): void {
    this.#run(async () => {
      const { picture, work } = this.#session;
      const grid = picture && (await this.#askForGrid(picture, work.file.sheet));
      if (grid) this.#session.edit(changeGrid(grid));
    });
  }

  save(): void {
    this.#run(async () => {
      const session = this.#session;
      if (!session.history) return;
      const { file } = session.work;
      if (this.isServed) return this.#write(this.#revision);
      this.#download();
      session.saved = file;
    });
  }

  /** One job at a time, so that two quick saves do not take each other for a change on disk. */
  #run(job: () => Promise<void>): void {
    const report = (error: unknown) => choose(this.#session, 'That did not work', messageOf(error), { ok: 'OK' });
    this.#queue = this.#queue.then(job).catch(report).then(this.#session.redraw);
  }

  async #load({ name, text, revision, schema }: StoredMoves): Promise<void> {
    const session = this.#session;
    [session.name, this.#schema] = [name, schema];
    const file = text === undefined ? undefined : parseMoveFile(text, name);
    if (file && session.history) session.edit(replaceFile(file));
    else if (file) session.begin(file, true);
    [session.saved, this.#revision, this.isChangedOnDisk] = [file, revision, false];
    await this.#fetchPicture();
  }

  /** If it is missing, the stage says so. */
  async #fetchPicture(): Promise<void> {
    const path = this.#session.history?.work.file.sheet.image;
    if (!path || !this.isServed) return;
    const picture = await disk
      .readImage(path)
      .then((blob) => Picture.read(blob, path))
      .catch(() => undefined);
    if (picture) this.#session.pictures.set(path, picture);
  }

  async #write(revision: string): Promise<void> {
    const session = this.#session;
    const { file } = session.work;
    try {
      this.#revision = (await disk.writeMoves(printJson(file), revision)).revision;
      [session.saved, this.isChangedOnDisk] = [file, false];
      session.tell(`Saved ${session.name}.`);
    } catch (error) {
      if (error instanceof ScabbardError && error.code === 'SAVE_CONFLICT') return this.#settleConflict();
      const choices = { download: 'Download a copy', cancel: 'Go back' };
      const text = `${messageOf(error)} Your work is still here.`;
      if ((await choose(session, `${session.name} was not saved`, text, choices)) === 'download') this.#download();
    }
  }

  async #settleConflict(): Promise<void> {
    const session = this.#session;
    const stored = await disk.readMoves();
    this.isChangedOnDisk = true;
    const text =
      'Another program changed it after the editor read it. Nothing has been written. If you load it, Undo brings your version back.';
    const choices = { overwrite: 'Overwrite it', download: 'Download mine', load: 'Load it', cancel: 'Go back' };
    const choice = await choose(session, `${session.name} has changed on disk`, text, choices);
    if (choice === 'overwrite') await this.#write(stored.revision);
    if (choice === 'download') this.#download();
    if (choice === 'load') await this.#load(stored);
  }

  #download(): void {
    const { name, work } = this.#session;
    const href = URL.createObjectURL(new Blob([printJson(work.file)], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.#session.tell(`Downloaded ${name}.`);
  }

  /** Returns the path for the file to name it by. */
  async #keep(image: File, picture: Picture, wanted = image.name): Promise<string> {
    const { path, isCopy } = this.isServed ? await disk.adoptImage(image) : { path: wanted, isCopy: false };
    if (isCopy) this.#session.tell(`The sheet was copied beside the move file, as ${path}.`);
    this.#session.pictures.set(path, picture);
    return path;
  }

  #askForGrid(picture: Picture, grid: Grid): Promise<Grid | undefined> {
    return this.#session.ask<Grid>((answer) => <GridDialog picture={picture} grid={grid} answer={answer} />);
  }

  /** Begins a file with this edit, if none is open. Returns whether the edit was made. */
  #apply(sheet: Sheet, edit: Edit): boolean {
    if (!this.#session.history) this.#session.begin(newMoveFile(sheet, this.#schema), false);
    return this.#session.edit(edit);
  }

  async #openImage(image: File): Promise<void> {
    const session = this.#session;
    const picture = await Picture.read(image, image.name);
    const sheet = session.history?.work.file.sheet;
    if (sheet && (!session.picture || sheet.image.split('/').at(-1) === image.name)) {
      const path = await this.#keep(image, picture, sheet.image || image.name);
      return void session.edit(({ file }) => void (file.sheet.image = path));
    }
    const grid = await this.#askForGrid(picture, guessFrameSize(picture.pixels));
    if (!grid) return;
    const path = await this.#keep(image, picture);
    const anchor = { x: Math.floor(grid.frameWidth / 2), y: Math.floor(grid.frameHeight / 2) };
    this.#apply({ image: path, ...grid, anchor }, (work) => {
      work.file.sheet.image = path;
      changeGrid(grid)(work);
      if (!sheet) addMove(0)(work);
    });
  }

  async #openMoves(text: string, name: string, image: File | undefined): Promise<void> {
    const session = this.#session;
    const file = parseMoveFile(text, name);
    if (session.isDirty) {
      const choices = { open: `Open ${name}`, cancel: 'Go back' };
      if ((await choose(session, 'You have unsaved work', `Opening ${name} replaces it.`, choices)) !== 'open') return;
    }
    if (this.isServed) this.#apply(file.sheet, replaceFile(file));
    else {
      session.name = name;
      session.begin(file, true);
    }
    if (!image) return this.#fetchPicture();
    session.pictures.delete(file.sheet.image);
    await this.#openImage(image);
  }

  async #openAseprite(json: unknown, image: File | undefined): Promise<void> {
    const session = this.#session;
    const [held, keyed] = [importAseprite(json), importAseprite(json, { onlyKeyedFrames: true })];
    const picture = image && (await Picture.read(image, image.name));
    let imported = held;
    if (printJson(held) !== printJson(keyed)) {
      const text =
        'In Aseprite, a slice stays until its next key. Many artists key a hit slice on only the frames where it counts.';
      const choices = { keyed: 'Only on keyed frames', held: 'Until the next key' };
      const choice = await choose(session, 'How long does a hit slice last?', text, choices);
      if (!choice) return;
      if (choice === 'keyed') imported = keyed;
    }
    const before = session.history?.work.file;
    const isSameImage = before && ['', before.sheet.image.split('/').at(-1)].includes(imported.sheet.image);
    const named = isSameImage ? before.sheet.image : imported.sheet.image;
    const path = picture ? await this.#keep(image, picture, isSameImage ? named : image.name) : named;
    const sheet = { ...imported.sheet, image: path };
    const replaced = before ? replacedMoves(before, imported) : [];
    if (!this.#apply(sheet, mergeAseprite({ ...imported, sheet }))) return;
    if (replaced.length > 0) {
      session.tell(
        `The number of frames changed in ${replaced.join(', ')}, so their frames were replaced. Undo brings them back.`,
        true,
      );
    }
    if (!picture) await this.#fetchPicture();
  }
}
