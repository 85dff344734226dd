import { type RunCoordinator, ScabbardError } from '../../../core/index.js';
import type { Bot } from './bot.js';
import tuning from './tuning.json' with { type: 'json' };

export interface PlayOptions {
  /** Starts a run with this seed. Without it, the bot takes over the run that is under way. */
  readonly seed?: number | undefined;
  readonly loadoutId?: string | undefined;
  readonly rankId?: string | undefined;
  /** The run's tick at which the bot gives up. Without it, half an hour of play. */
  readonly tickLimit?: number | undefined;
  /** Called after each tick and each card. */
  readonly onStep?: ((run: RunCoordinator) => void) | undefined;
}

export interface PlayResult {
  /** After a `timeout` the run is still under way. */
  readonly outcome: 'victory' | 'defeat' | 'timeout';
  readonly ticks: number;
  /** Where it ended. */
  readonly stageId: string | null;
  readonly altars: readonly AltarChoice[];
}

/** An altar's offer and the card taken; and its doors and the one taken, if it has any. */
interface AltarChoice {
  readonly offered: string[];
  readonly taken: string;
  readonly doors?: string[];
  readonly door?: string;
}

/** Lets a bot play until the run ends or the tick limit is reached. */
export function playRun(
  run: RunCoordinator,
  bot: Omit<Bot, 'chooseDoor'> & Partial<Bot>,
  options: PlayOptions = {},
): PlayResult {
  const { seed, loadoutId, rankId, tickLimit = tuning.tickLimit, onStep } = options;
  if (!Number.isSafeInteger(tickLimit) || tickLimit < 0) {
    throw new ScabbardError('INVALID_ARGUMENT', `The tickLimit must be a whole number from 0, but it is ${tickLimit}.`);
  }
  // A refused or deferred command would leave the run where it is, and this loop spinning.
  const insist = (result: ReturnType<RunCoordinator['step']>) => {
    if (!result.ok) throw new ScabbardError('INVALID_ARGUMENT', `The bot cannot play on: ${result.reason}`);
    if (result.deferred) throw new ScabbardError('NOT_READY', 'A bot cannot play during a tick or from a listener.');
  };
  if (seed !== undefined) insist(run.startRun(seed, false, { loadoutId, rankId }));

  const altars: AltarChoice[] = [];
  while (run.phase !== 'result' && run.tick < tickLimit) {
    if (run.phase === 'sacrifice') {
      const taken = bot.chooseCard(run);
      const door = bot.chooseDoor?.(run);
      const way = door === undefined ? {} : { doors: run.doors.map(({ id }) => id), door };
      altars.push({ offered: run.offeredSacrifices.map(({ id }) => id), taken, ...way });
      if (door !== undefined) insist(run.chooseDoor(door));
      insist(run.confirmSacrifice(taken));
    } else {
      insist(run.step(bot.input(run)));
    }
    onStep?.(run);
  }
  const { runStatus } = run.state;
  const outcome = runStatus === 'victory' || runStatus === 'defeat' ? runStatus : 'timeout';
  return { outcome, ticks: run.tick, stageId: run.stage?.id ?? null, altars };
}
