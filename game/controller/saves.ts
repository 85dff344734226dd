// Keeps the profile and the run under way in the browser. It writes only what has changed, so a tab that is merely
// open never gets in the way of one that is being played.
import {
  type Recorder,
  type RunCoordinator,
  type SaveChanges,
  type SaveNotice,
  SaveSlot,
  type SaveStorage,
  ScabbardError,
} from 'excalibur-scabbard/core';
import tuning from '../data/tuning.json';
import type { Model } from '../model/model.js';
import { PROFILE_FORMAT, type Profile, readProfile } from '../model/profile.js';
import { isUnderWay } from '../model/run-view.js';
import { type Messenger, messageOf } from './messenger.js';
import type { Screens } from './screens.js';

export const SAVE_NAME = 'tallow.save';
export const BACKUP_NAME = `${SAVE_NAME}.migration-backup`;

const LOSSES: readonly SaveNotice['code'][] = ['damaged', 'newer_format', 'left_out'];
const CONFLICT = 'Tallow has been played in another tab, so this one no longer saves. Reload it to go on from there.';

/** Under the name that a `SaveSlot` would choose, so that the two never make the same copy twice. */
export async function backUpSave(storage: SaveStorage): Promise<void> {
  for (let count = 1; !(await storage.copy(SAVE_NAME, count === 1 ? BACKUP_NAME : `${BACKUP_NAME}.${count}`)); )
    count++;
}

interface SavesOptions {
  readonly model: Model;
  readonly run: RunCoordinator;
  readonly recorder: Recorder;
  readonly storage: SaveStorage;
  readonly screens: Screens;
  readonly messenger: Messenger;
}

export class Saves {
  readonly #options: SavesOptions;
  readonly #slot: SaveSlot<Profile>;
  #hasRunMoved = false;
  #lastWrite = Promise.resolve();
  /** Why the last write failed. The slot keeps what it could not write, so any later one makes up for it. */
  #failure: string | undefined;
  /** The profile's fields that had to take their defaults. */
  readonly #badFields = new Set<string>();

  constructor(options: SavesOptions) {
    const { model, run, storage } = options;
    this.#options = options;
    const parse = (stored: unknown) => readProfile(stored, (field) => this.#badFields.add(field));
    this.#slot = new SaveSlot({
      storage,
      name: SAVE_NAME,
      registry: run.registry,
      profile: { ...PROFILE_FORMAT, parse },
    });
    run.on('dispatched', ({ command }) => {
      if (model.screen.value === 'replay') return;
      this.#hasRunMoved = true;
      if (command.type !== 'step' || run.tick % tuning.autosaveTicks === 0) void this.saveRun();
    });
    run.on('phase_changed', () => void this.saveRun());
    model.overlays.subscribe(() => void this.saveRun());
  }

  /** Whether closing the page would lose something that this tab could yet save. */
  get isBehind(): boolean {
    return this.#failure !== undefined && this.#failure !== CONFLICT;
  }

  /** Brings back the profile, and the run if there is one. From then on, each change of the profile is saved. */
  async load(): Promise<void> {
    const { model, messenger } = this.#options;
    try {
      const { profile, run, notices } = await this.#slot.load();
      if (profile) model.profile.set(profile);
      // Other packs matter only to a run.
      await this.#report([...notices.filter(({ code }) => run || code !== 'packs_changed'), ...this.resumeRun()]);
    } catch (error) {
      messenger.error('save', `Your progress cannot be loaded or saved. ${messageOf(error)}`);
    }
    model.profile.subscribe((profile) => this.#write({ profile }));
  }

  /** For a page that only shows a replay, perhaps with other packs than the saved run's. Nothing is written. */
  async readProfile(): Promise<void> {
    const loaded = await this.#slot.load().catch(() => undefined);
    if (loaded?.profile) this.#options.model.profile.set(loaded.profile);
  }

  /** Puts the run back as it was last saved, with its recording. */
  resumeRun(): readonly SaveNotice[] {
    return this.#slot.resume(this.#options.run, this.#options.recorder).notices;
  }

  /** Also tries again after a failure. Resolves once the write is over, however it went. */
  saveRun(): Promise<void> {
    const { run, recorder } = this.#options;
    if (this.#hasRunMoved) this.#write(isUnderWay(run) ? { run, recorder } : { run: null });
    else if (this.isBehind) this.#write({});
    this.#hasRunMoved = false;
    return this.#lastWrite;
  }

  async saveAndQuit(): Promise<void> {
    const { screens } = this.#options;
    await this.saveRun();
    const quit = () => screens.show('title');
    if (this.#failure === undefined) return quit();
    const text = `${this.#failure}\nYou can continue the run for as long as this page stays open.`;
    screens.ask({ title: 'Your run is not saved', text, yes: 'Quit unsaved', no: 'Stay' }, quit);
  }

  forgetRun(): void {
    this.#hasRunMoved = false;
    this.#write({ run: null });
  }

  /** Another tab has written the save. The player hears of it before doing anything that would be lost. */
  noteConflict(): void {
    const { screens, messenger } = this.#options;
    messenger.error('save', CONFLICT);
    if (this.#failure === CONFLICT) return;
    this.#failure = CONFLICT;
    messenger.dismissNews();
    const text = 'Tallow has been played in another tab. Reload to go on from there, as nothing done here is saved.';
    screens.ask({ title: 'This tab is out of date', text, yes: 'Reload', no: 'Stay, unsaved' }, () =>
      location.reload(),
    );
  }

  #write(changes: SaveChanges<Profile>): void {
    const { messenger } = this.#options;
    this.#lastWrite = this.#slot.save(changes).then(
      () => {
        this.#failure = undefined;
        messenger.dismiss('save');
      },
      (error: unknown) => {
        if (error instanceof ScabbardError && error.code === 'SAVE_CONFLICT') return this.noteConflict();
        this.#failure = messageOf(error);
        messenger.error('save', `Your progress is not being saved. ${this.#failure}`);
      },
    );
  }

  async #report(notices: readonly SaveNotice[]): Promise<void> {
    const { model, storage, messenger } = this.#options;
    const badFields = [...this.#badFields];
    const lines = notices.map((notice) => model.names.inNotice(notice));
    if (badFields.length > 0)
      lines.push(`These parts of your profile were not valid, and were reset: ${badFields.join(', ')}.`);
    if (badFields.length === 0 && !notices.some(({ code }) => LOSSES.includes(code)))
      return lines.length > 0 ? messenger.news('load', lines.join(' ')) : undefined;
    // At once, and not at the next write, so that it is there to be found.
    try {
      await backUpSave(storage);
      lines.push('The old save is kept as a backup, under Settings.');
      if (badFields.length > 0) this.#write({ profile: model.profile.value });
    } catch (error) {
      lines.push(`The old save could not be copied. ${messageOf(error)}`);
    }
    messenger.error('load', lines.join(' '));
  }
}
