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
import { PROFILE_FORMAT, type Profile } from '../model/profile.js';
import { isUnderWay } from '../model/run-view.js';
import { type Messenger, messageOf } from './messenger.js';

export const SAVE_NAME = 'tallow.save';

const LOSSES: readonly SaveNotice['code'][] = ['damaged', 'newer_format', 'left_out'];
const CONFLICT = 'Tallow has been played in another tab, so this one no longer saves. Reload it to go on from there.';

interface SavesOptions {
  readonly model: Model;
  readonly run: RunCoordinator;
  readonly recorder: Recorder;
  readonly storage: SaveStorage;
  readonly messenger: Messenger;
}

export class Saves {
  readonly #options: SavesOptions;
  readonly #slot: SaveSlot<Profile>;
  #hasRunMoved = false;

  constructor(options: SavesOptions) {
    const { model, run, storage } = options;
    this.#options = options;
    this.#slot = new SaveSlot({ storage, name: SAVE_NAME, registry: run.registry, profile: PROFILE_FORMAT });
    run.on('dispatched', ({ command }) => {
      if (model.screen.value === 'replay') return;
      this.#hasRunMoved = true;
      if (command.type !== 'step' || run.tick % tuning.autosaveTicks === 0) this.saveRun();
    });
    run.on('phase_changed', () => this.saveRun());
    model.overlays.subscribe(() => this.saveRun());
  }

  /** Brings back the profile, and the run if there is one. From then on, each change of the profile is saved. */
  async load(): Promise<void> {
    const { model, messenger } = this.#options;
    try {
      const { profile, run, notices } = await this.#slot.load();
      if (profile) model.profile.set(profile);
      // Other packs matter only to a run.
      this.#report([...notices.filter(({ code }) => run || code !== 'packs_changed'), ...this.resumeRun()]);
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

  saveRun(): void {
    const { run, recorder } = this.#options;
    if (!this.#hasRunMoved) return;
    this.#hasRunMoved = false;
    this.#write(isUnderWay(run) ? { run, recorder } : { run: null });
  }

  forgetRun(): void {
    this.#hasRunMoved = false;
    this.#write({ run: null });
  }

  #write(changes: SaveChanges<Profile>): void {
    const { messenger } = this.#options;
    this.#slot.save(changes).then(
      () => messenger.dismiss('save'),
      (error: unknown) => {
        const isConflict = error instanceof ScabbardError && error.code === 'SAVE_CONFLICT';
        messenger.error('save', isConflict ? CONFLICT : `Your progress is not being saved. ${messageOf(error)}`);
      },
    );
  }

  #report(notices: readonly SaveNotice[]): void {
    if (notices.length === 0) return;
    const { messenger } = this.#options;
    const text = notices.map(({ message }) => message).join(' ');
    if (notices.some(({ code }) => LOSSES.includes(code)))
      messenger.error('load', `${text} The old save is kept as a backup.`);
    else messenger.news('load', text);
  }
}
