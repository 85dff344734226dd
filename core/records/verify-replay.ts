import { requireCount } from '../foundation/checks.js';
import type { RunCoordinator } from '../run/run-coordinator.js';
import { codeNamesOf, outcomeOf, requireAtRest } from './arena-run.js';
import { type Divergence, Playback } from './playback.js';
import { type Difference, differencesFrom } from './provenance.js';
import { openReplay, type Replay } from './replay.js';

/** How to treat a replay that was made with other rules, packs or code. */
export interface ReplayOptions {
  /** Play it anyway, for as long as its checkpoints agree. A pack may have changed only its text. */
  readonly force?: boolean;
}

interface VerifyOptions extends ReplayOptions {
  /** For untrusted replays: a limit on the commands, body steps and collision tests played. Default: no limit. */
  readonly maxWork?: number | undefined;
}

/** What playing a replay showed. `ticks`, `outcome` and `hash` are of what was played, not of what the file claims. */
export interface Verification {
  readonly verdict: 'verified' | 'diverged' | 'incompatible';
  readonly message: string;
  readonly differences: readonly Difference[];
  readonly divergence: Divergence | null;
  readonly ticks: number;
  readonly outcome: 'victory' | 'defeat' | null;
  /** Null if nothing was played. */
  readonly hash: string | null;
  /** It began where the run did, and its only commands choose cards and doors. Require this for a leaderboard score. */
  readonly isUnassisted: boolean;
  /** How much work playing it took, as `maxWork` counts it. Left out if nothing was played. */
  readonly work?: number;
}

/** Code that was added since changes nothing, as long as the packs are the same. */
export function differencesOf(replay: Replay, run: RunCoordinator): Difference[] {
  const { behaviours, playerStates } = codeNamesOf(run);
  const missing = (kind: Difference['kind'], recorded: readonly string[], present: readonly string[]) =>
    recorded
      .filter((id) => !present.includes(id))
      .map((id) => ({ kind, id, message: `The ${kind.replace('_', ' ')} "${id}" is not registered.` }));
  return [
    ...differencesFrom(replay, run.registry),
    ...missing('behaviour', replay.behaviours, behaviours),
    ...missing('player_state', replay.playerStates, playerStates),
  ];
}

export function describeMismatch(differences: readonly Difference[]): string {
  return ['The replay was made with another version of the game.', ...differences.map(({ message }) => message)].join(
    ' ',
  );
}

/**
 * Plays a replay to its end on a run, abandoning whatever that was playing. It publishes nothing.
 * @throws `LIMIT_EXCEEDED` as soon as it has done more than `maxWork`.
 */
export function verifyReplay(replay: Replay, run: RunCoordinator, options: VerifyOptions = {}): Verification {
  const { maxWork = Infinity } = options;
  if (maxWork !== Infinity) requireCount(maxWork, 'maxWork');
  const checked = openReplay(replay);
  const differences = differencesOf(checked, run);
  const isUnassisted =
    !checked.start &&
    checked.commands.every(({ command }) => command.type === 'confirm_sacrifice' || command.type === 'choose_door');
  if (differences.length > 0 && !options.force) {
    const unplayed = { divergence: null, ticks: 0, outcome: null, hash: null };
    return { verdict: 'incompatible', message: describeMismatch(differences), differences, ...unplayed, isUnassisted };
  }
  requireAtRest(run);
  const playback = new Playback(checked, run);
  const { work } = run.services;
  [work.total, work.ceiling] = [0, maxWork];
  try {
    run.events.silently(() => {
      playback.rewind();
      while (!playback.isOver) playback.step();
    });
  } finally {
    work.ceiling = Infinity;
  }
  const { divergence = null, tick: ticks } = playback;
  return {
    verdict: divergence ? 'diverged' : 'verified',
    message: divergence?.message ?? `All ${checked.checkpoints.length} checkpoints and the final hash agree.`,
    differences,
    divergence,
    ticks,
    outcome: outcomeOf(run),
    hash: run.snapshotHash(),
    isUnassisted,
    work: work.total,
  };
}
