import type { Registry } from '../content/registry.js';
import { invalidArgument } from '../foundation/checks.js';
import { copyJson } from '../foundation/copy-json.js';
import { ScabbardError } from '../foundation/errors.js';
import type { AnyEncounter } from '../run/encounter.js';
import type { RunCoordinator } from '../run/run-coordinator.js';
import type { Phase, RunSnapshot } from '../run/run-snapshot.js';
import { atStageStart, STAGE_RESTARTED } from './adapt-run.js';
import { type ProfileFormat, storeProfile } from './profile.js';
import { differencesFrom, provenanceOf } from './provenance.js';
import type { Recorder } from './recorder.js';
import { readSave, type SaveContent, writeSave } from './save-file.js';
import type { SaveNotice } from './save-notice.js';
import { backUp, type SaveStorage } from './save-storage.js';
import { storeRun } from './store-run.js';

/** Where a save is kept, and what it is read against. */
export interface SaveSlotOptions<Profile> {
  readonly storage: SaveStorage;
  /** The file's name, or the key in the browser's storage. */
  readonly name: string;
  /** The packs as they are now: `run.registry`. */
  readonly registry: Registry;
  /** Without it, a profile is version 1 and is not checked. */
  readonly profile?: ProfileFormat<Profile>;
}

/** Enough of a saved run for a Continue button. */
export interface SavedRun {
  readonly seed: number;
  readonly loadoutId: string | null;
  readonly phase: Phase;
  readonly stageId: string | null;
  readonly tick: number;
}

/** What a save held. No notices means that it loaded unchanged, or that there was no save. */
export interface LoadedSave<Profile> {
  readonly profile: Profile | undefined;
  readonly run: SavedRun | undefined;
  readonly notices: readonly SaveNotice[];
}

/** What to write. A part that is left out stays as it was saved, and null removes it. */
export interface SaveChanges<Profile> {
  /** A run in `boot` has nothing to save, and counts as left out. */
  readonly run?: RunCoordinator<AnyEncounter> | null | undefined;
  /** The recorder of that run, so that the replay is still whole after a reload. */
  readonly recorder?: Recorder | undefined;
  readonly profile?: Profile | null | undefined;
}

/**
 * One save: a run and a game's profile. It never overwrites a file that it has not read, and backs up one that it could
 * not load unchanged.
 */
export class SaveSlot<Profile = unknown> {
  readonly #storage: SaveStorage;
  readonly #name: string;
  readonly #registry: Registry;
  readonly #profileFormat: ProfileFormat<Profile>;
  #content: SaveContent = {};
  /** The text that this slot last read or wrote. */
  #seen: string | undefined;
  #needsBackup = false;
  /** Whether `#content` holds changes whose write failed. */
  #isBehind = false;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor({ storage, name, registry, profile = { version: 1 } }: SaveSlotOptions<Profile>) {
    if (typeof storage?.read !== 'function') throw invalidArgument("A save's storage", 'a SaveStorage', storage);
    if (typeof name !== 'string' || name === '') throw invalidArgument("A save's name", 'some text', name);
    if (!Array.isArray(registry?.packs)) throw invalidArgument("A save's registry", 'a Registry', registry);
    if (!Number.isSafeInteger(profile.version) || profile.version < 1)
      throw invalidArgument("A profile's version", 'a whole number from 1', profile.version);
    this.#storage = storage;
    this.#name = name;
    this.#registry = registry;
    this.#profileFormat = profile;
  }

  /** The run that `resume` would continue. */
  get savedRun(): SavedRun | undefined {
    if (!this.#content.snapshot) return undefined;
    const { loadoutId, phase, stageId, now } = this.#content.snapshot;
    return { seed: now.state.runSeed, loadoutId, phase, stageId, tick: now.tick };
  }

  /** Reads the save, and writes nothing. It rejects only if the storage fails: a bad file gives notices. */
  load(): Promise<LoadedSave<Profile>> {
    return this.#inTurn(async () => {
      const text = await this.#storage.read(this.#name);
      const notices: SaveNotice[] = [];
      const notify = (notice: SaveNotice) => void notices.push(notice);
      const profileFormat = this.#profileFormat;
      const { parsedProfile: profile, ...content } =
        text === undefined ? {} : readSave(text, { registry: this.#registry, profileFormat, notify });
      this.#content = content;
      this.#seen = text;
      this.#needsBackup = notices.length > 0;
      this.#isBehind = false;
      return { profile, run: this.savedRun, notices };
    });
  }

  /**
   * Continues the saved run. A fight that cannot be restored starts its stage again. If `ok` is false, there was no
   * run or the notices say why it cannot be played, and `run` is as it was.
   */
  resume(run: RunCoordinator<AnyEncounter>, recorder?: Recorder): { ok: boolean; notices: readonly SaveNotice[] } {
    const { snapshot, recording } = this.#content;
    const notices: SaveNotice[] = [];
    if (!snapshot) return { ok: false, notices };
    this.#requireSamePacks(run);
    // The getter throws for a run that is not attached yet, which would otherwise pass for a damaged save.
    const { encounter: _attached } = run;

    const attempt = (what: RunSnapshot, part: string): boolean => {
      try {
        if (recorder) recorder.continuing(recording, () => run.restore(copyJson(what)));
        else run.restore(copyJson(what));
        return true;
      } catch (error) {
        if (!(error instanceof ScabbardError) || error.code === 'NOT_READY' || error.code === 'DISPOSED') throw error;
        this.#needsBackup = true;
        notices.push({ code: 'damaged', message: `The saved ${part} cannot be restored. ${error.message}` });
        return false;
      }
    };
    const isMidFight = snapshot.stageStart !== null && snapshot.now.encounter !== null;
    if (attempt(snapshot, isMidFight ? 'fight' : 'run')) return { ok: true, notices };
    if (isMidFight && attempt(atStageStart(snapshot), 'run'))
      return { ok: true, notices: [...notices, STAGE_RESTARTED] };
    this.#content = { profile: this.#content.profile };
    return { ok: false, notices };
  }

  /**
   * Takes the run and the profile as they are at this call, and writes them. Resolves to the name of the backup, if
   * it had to make one first. If it rejects, the last good save is still there.
   * @throws `SAVE_CONFLICT` if someone else has written since `load`; `STORAGE_FULL`; `STORAGE_FAILED`.
   */
  async save({ run, recorder, profile }: SaveChanges<Profile>): Promise<{ backup: string | undefined }> {
    if (run) this.#requireSamePacks(run);
    // An autosave also fires before `resume`, after one that failed, and when a run is abandoned.
    const isIdle = run?.phase === 'boot';
    const snapshot = run && !isIdle ? storeRun(run) : undefined;
    const changes: SaveContent = {
      ...(run !== undefined && !isIdle && { snapshot, recording: snapshot && recorder?.replay() }),
      ...(profile !== undefined && {
        profile: profile === null ? undefined : storeProfile(profile, this.#profileFormat),
      }),
    };
    return this.#inTurn(async () => {
      if (isIdle && profile === undefined && !this.#isBehind) return { backup: undefined };
      return this.#write({ ...this.#content, ...changes });
    });
  }

  async #write(content: SaveContent): Promise<{ backup: string | undefined }> {
    const [storage, name] = [this.#storage, this.#name];
    const text = writeSave(content, this.#registry);
    // Kept even if the write fails, so that the next save of any part brings all of them up to date.
    this.#content = content;
    this.#isBehind = true;
    const mustCopy = this.#needsBackup && this.#seen !== undefined && (await storage.read(name)) === this.#seen;
    const backup = mustCopy ? await backUp(storage, name) : undefined;
    if (!(await storage.write(name, text, this.#seen))) {
      const advice = 'Nothing was overwritten. Load it again to continue.';
      throw new ScabbardError('SAVE_CONFLICT', `Another tab or program has written the save "${name}". ${advice}`);
    }
    this.#seen = text;
    this.#isBehind = false;
    // Only after a backup: a `resume` may have failed during the write, and dropped a run that this text still holds.
    if (mustCopy) this.#needsBackup = false;
    return { backup };
  }

  /** Loads and saves happen in the order they were asked for, whether or not the caller waits. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(work, work);
    this.#lastTurn = turn;
    return turn;
  }

  #requireSamePacks({ registry }: RunCoordinator<AnyEncounter>): void {
    const [difference] = differencesFrom(provenanceOf(this.#registry), registry);
    if (difference)
      throw new ScabbardError('INVALID_ARGUMENT', `The run's packs are not the SaveSlot's. ${difference.message}`);
  }
}
