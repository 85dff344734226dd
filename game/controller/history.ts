import type { Recorder, RunCoordinator } from 'excalibur-scabbard/core';
import type { HistoryActions } from '../model/actions.js';
import { type Model, seedTextOf } from '../model/model.js';
import { pastRunOf } from '../model/past-runs.js';
import { afterRun } from '../model/profile.js';
import { afterWin } from '../model/ranks.js';
import type { HistoryShelf } from './history-shelf.js';
import type { Saves } from './saves.js';
import type { Screens } from './screens.js';

interface HistoryOptions {
  readonly model: Model;
  readonly run: RunCoordinator;
  readonly recorder: Recorder;
  readonly pastRuns: HistoryShelf;
  readonly saves: Saves;
  readonly screens: Screens;
  readonly now: () => number;
}

/** Puts each run that ends on the result screen, and in the history. */
export function keepHistory({ model, run, recorder, pastRuns, saves, screens, now }: HistoryOptions): HistoryActions {
  run.on('run_finished', ({ outcome, tick }) => {
    if (model.screen.value === 'replay') return;
    const replay = recorder.replay() ?? null;
    const ended = pastRunOf(run, model.names, { endedAt: now(), seedText: seedTextOf(model), replay });
    model.shownRun.set(ended);
    model.profile.update((profile) => ({ ...profile, history: afterRun(profile.history, outcome, tick) }));
    if (outcome === 'victory') model.profile.update((profile) => afterWin(profile, run.rank));
    // The save lets go of its recording first, which makes room for the replay.
    void saves.saveRun().then(() => pastRuns.add(ended));
  });

  return {
    open(past) {
      model.shownRun.set(past);
      screens.show('past-run');
    },
    clear() {
      const text = 'These results and their replays are lost for good. Your count of descents and victories stays.';
      screens.ask({ title: 'Clear the history?', text, yes: 'Clear', no: 'Keep it' }, () => void pastRuns.clear());
    },
  };
}
