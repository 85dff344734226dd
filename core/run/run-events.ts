import type { Stage } from '../actors/schemas/stage.js';
import type { RunStateView } from '../rules/run-state.js';
import type { OfferedSacrifice } from './altar.js';
import type { Command } from './commands.js';
import type { Phase } from './run-snapshot.js';

/** The UI events of a `RunCoordinator`. Like the bus's events, they come once the tick or command is over. */
export interface RunEvents {
  /** Also between two stages of one kind. */
  phase_changed: { readonly from: Phase; readonly to: Phase; readonly stage: Stage | undefined };
  /** The state has been replaced, by a new run or a restore. */
  state_ready: { readonly state: RunStateView; readonly restored: boolean };
  sacrifice_offered: { readonly offer: readonly OfferedSacrifice[] };
  boss_spawned: { readonly bossId: string };
  run_finished: { readonly outcome: 'victory' | 'defeat'; readonly tick: number };
  /** A command was carried out, in the form that replays it. It comes before the events that it caused. */
  dispatched: { readonly command: Command };
}

export type Announce = <E extends keyof RunEvents>(event: E, payload: RunEvents[E]) => void;
