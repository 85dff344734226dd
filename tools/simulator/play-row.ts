import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { type Bot, type BotOptions, createBot, playRun } from './bots/index.js';
import type { BotPlan, Plan, Row } from './sweep.js';

/** One run by a bot. `scabbard play` and the sweep's workers share it, so a seed from a report plays the same run. */
export function playRow(run: RunCoordinator, plan: BotPlan, seed: number): Omit<Row, 'index'> {
  const bot = createBot({ skill: plan.skill, cards: plan.cards, door: plan.door, seed } as BotOptions);
  const { loadoutId, rankId, tickLimit } = plan;
  const altarIds: string[] = [];
  const watched: Bot = {
    ...bot,
    chooseCard() {
      altarIds.push(run.stage!.id);
      return bot.chooseCard(run);
    },
  };
  try {
    const played = playRun(run, watched, { seed, loadoutId: loadoutId ?? undefined, rankId, tickLimit });
    const { killedBy, kills } = run.tally;
    return {
      seed,
      outcome: played.outcome,
      ticks: played.ticks,
      stageId: played.stageId!,
      killedBy,
      kills,
      integrity: run.state.integrity,
      dps: run.state.dpsEstimate,
      altars: played.altars.map((choice, i) => ({ stageId: altarIds[i]!, ...choice })),
      hash: run.snapshotHash(),
    };
  } catch (cause) {
    const place = `on tick ${run.tick}, in the stage "${run.stage?.id}"`;
    throw new ScabbardError('RUN_FAILED', `The run with seed ${seed} failed ${place}: ${messageOf(cause)}`, { cause });
  }
}

/** The command that plays a sweep's run again, given the same `--pack` and `--module`. */
export function playCommand(plan: BotPlan & Pick<Plan, 'packs'>, seed: number | string): string {
  const { skill, cards, loadoutId, rankId, door, tickLimit, packs } = plan;
  const given = Object.entries({ seed, skill, cards, loadout: loadoutId, rank: rankId, door, 'tick-limit': tickLimit });
  const flags = given.flatMap(([flag, value]) => (value === null || value === undefined ? [] : `--${flag} ${value}`));
  // Whether the Descent joins Tallow by default depends on the other packs, so the command always says.
  const ids = packs.map(({ id }) => id);
  if (ids.includes('tallow')) flags.push(ids.includes('descent') ? '--descent' : '--no-descent');
  return `scabbard play ${flags.join(' ')}`;
}
