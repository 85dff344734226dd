import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { type Bot, type BotOptions, createBot, playRun } from './bots/index.js';
import type { BotPlan, Row } from './sweep.js';

/** One run by a bot. `scabbard play` and the sweep's workers share it, so a seed from a report plays the same run. */
export function playRow(run: RunCoordinator, plan: BotPlan, seed: number): Omit<Row, 'index'> {
  const bot = createBot({ skill: plan.skill, cards: plan.cards, seed } as BotOptions);
  const altarIds: string[] = [];
  const watched: Bot = {
    input: () => bot.input(run),
    chooseCard() {
      altarIds.push(run.stage!.id);
      return bot.chooseCard(run);
    },
  };
  try {
    const played = playRun(run, watched, { seed, loadoutId: plan.loadoutId ?? undefined, tickLimit: plan.tickLimit });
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
      altars: played.altars.map(({ offered, taken }, i) => ({ stageId: altarIds[i]!, offered: [...offered], taken })),
      hash: run.snapshotHash(),
    };
  } catch (cause) {
    const place = `on tick ${run.tick}, in the stage "${run.stage?.id}"`;
    throw new ScabbardError('RUN_FAILED', `The run with seed ${seed} failed ${place}: ${messageOf(cause)}`, { cause });
  }
}

/** The command that plays a sweep's run again, given the same `--pack` and `--module`. */
export function playCommand({ skill, cards, loadoutId, tickLimit }: BotPlan, seed: number | string): string {
  const loadout = loadoutId === null ? '' : ` --loadout ${loadoutId}`;
  return `scabbard play --seed ${seed} --skill ${skill} --cards ${cards}${loadout} --tick-limit ${tickLimit}`;
}
