// The copies of the save that are made before anything in it is given up, as when a mod is removed.
import { type SaveStorage, SaveSlot } from 'excalibur-scabbard/core';
import type { BackupActions } from '../model/actions.js';
import { counted, duration } from '../model/figures.js';
import type { Backup, Model } from '../model/model.js';
import { PROFILE_FORMAT } from '../model/profile.js';
import { floorOf } from '../model/progress.js';
import { LATER_PACK } from './edition.js';
import { type Messenger, messageOf } from './messenger.js';
import { BACKUP_NAME, backUpSave, SAVE_NAME } from './saves.js';
import type { Screens } from './screens.js';

interface BackupsOptions {
  readonly model: Model;
  readonly storage: SaveStorage;
  readonly screens: Screens;
  readonly messenger: Messenger;
}

/** A `SaveStorage` can neither list nor remove, so those two go to the browser itself. */
async function backupNames(): Promise<string[]> {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(BACKUP_NAME));
  return names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
}

async function describe(name: string, storage: SaveStorage, { run: { registry }, names }: Model): Promise<Backup> {
  const { profile, run, notices } = await new SaveSlot({ storage, name, registry, profile: PROFILE_FORMAT }).load();
  const stage = registry.stages.find(({ id }) => id === run?.stageId);
  const parts = [
    run && stage ? `${names.floor(floorOf(registry, stage))} · ${duration(run.tick)}` : 'No run under way',
    ...(profile ? [counted(profile.history.runs, 'descent', 'descents')] : []),
  ];
  // Other packs matter only to a run, and the page chooses its own packs to suit one.
  const faults = notices.filter(({ code, id }) =>
    code === 'packs_changed' ? run && id !== LATER_PACK : code === 'damaged' || code === 'newer_format',
  );
  return {
    name,
    summary: profile || run ? parts.join(' · ') : 'A save that cannot be read',
    faults: faults.map((notice) => names.inNotice(notice)),
  };
}

export function keepBackups({ model, storage, screens, messenger }: BackupsOptions): BackupActions {
  const report = (error: unknown) => messenger.error('backups', `Nothing was changed. ${messageOf(error)}`);

  async function list(): Promise<void> {
    const names = await backupNames().catch(() => []);
    model.backups.set(await Promise.all(names.map((name) => describe(name, storage, model))));
  }

  async function restore(name: string): Promise<void> {
    const [text, present] = [await storage.read(name), await storage.read(SAVE_NAME)];
    if (text === undefined) throw new Error('That backup was deleted in another tab.');
    if (present !== undefined) await backUpSave(storage);
    if (!(await storage.write(SAVE_NAME, text, present))) throw new Error('Another tab is saving.');
    location.reload();
  }

  return {
    list: () => void list().catch(report),
    restore({ name, summary, faults }) {
      const text = [summary, ...faults, 'Your present run, settings and lounge become a backup in its place.'].join(
        '\n',
      );
      const question = { title: 'Go back to this save?', text, yes: 'Restore', no: 'Stay as I am' };
      screens.ask(question, () => void restore(name).catch(report));
    },
    delete({ name, summary }) {
      const text = `${summary}\nIt is lost for good. Your present save stays.`;
      screens.ask({ title: 'Delete this backup?', text, yes: 'Delete', no: 'Keep it' }, () => {
        localStorage.removeItem(name);
        void list().catch(report);
      });
    },
  };
}
