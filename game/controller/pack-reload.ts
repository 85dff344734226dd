// Under the dev server, an edit of a pack reloads the page. This carries the run's seed across, however many loads
// fail on the way, and starts the run again with the new content.
import type { RunCoordinator } from 'excalibur-scabbard/core';
import { isInRun, type Model, presentPlanOf } from '../model/model.js';
import type { Messenger } from './messenger.js';
import type { Play } from './play.js';
import type { Saves } from './saves.js';

const PLAN_KEY = 'tallow.reloading';

interface ReloadOptions {
  readonly model: Model;
  readonly run: RunCoordinator;
  readonly play: Play;
  readonly saves: Saves;
  readonly messenger: Messenger;
}

export function followPackEdits(hot: NonNullable<ImportMeta['hot']>, options: ReloadOptions): void {
  const { model, run, play, saves, messenger } = options;
  hot.on('vite:beforeFullReload', ({ triggeredBy }) => {
    if (!triggeredBy?.endsWith('.json') || !isInRun(model)) return;
    const plan = presentPlanOf(model);
    sessionStorage.setItem(PLAN_KEY, JSON.stringify(plan));
    // Or each edit would leave a backup of a whole run behind.
    play.prepare(plan);
    saves.forgetRun();
  });

  const carried = sessionStorage.getItem(PLAN_KEY);
  if (carried === null) return;
  sessionStorage.removeItem(PLAN_KEY);
  play.beginWith(JSON.parse(carried));
  messenger.news('load', `The packs were reloaded, and the run with them: seed ${run.state.runSeed}.`);
}
