import { Command } from 'commander';
import type { DamageTally } from '../../../core/rules/tally.js';
import { TICK_RATE } from '../../../core/foundation/vocabulary.js';
import { Recorder } from '../../../core/records/recorder.js';
import { type Calculation, readable } from '../../../core/rules/calculation.js';
import { counted, decimal, percent, playTime, signalsOf } from '../../simulator/figures.js';
import { playRow } from '../../simulator/play-row.js';
import { describeBot } from '../../simulator/summary.js';
import { type BotPlan, legendOf, namer, type Row } from '../../simulator/sweep.js';
import { examples, type Subcommand } from '../answer.js';
import { integer } from '../arguments.js';
import { type BotFlags, botPlanOf, withBotOptions } from '../bot-options.js';
import { prepareOutputs, writeOutput } from '../files.js';
import { type GameFlags, loadGame, requireStages, withGameOptions, withRun } from '../game.js';
import { facts, packList, paragraphs, table } from '../text.js';

const SOURCES_SHOWN = 6;

function damageTable(heading: string, rows: DamageTally['dealt'], nameOf: (id: string) => string): string | undefined {
  if (rows.length === 0) return undefined;
  const total = rows.reduce((sum, { damage }) => sum + damage, 0);
  const shown = rows.slice(0, SOURCES_SHOWN).map(({ cause, damage }) => ({ name: nameOf(cause), damage }));
  const rest = rows.slice(SOURCES_SHOWN);
  if (rest.length > 0)
    shown.push({ name: counted(rest.length, 'other'), damage: rest.reduce((sum, { damage }) => sum + damage, 0) });
  return table(
    [heading, '>Damage', '>Share'],
    shown.map(({ name, damage }) => [name, decimal(damage), percent(total > 0 ? damage / total : null)]),
  );
}

function explainRun(bot: BotPlan, row: Omit<Row, 'index'>, verdict: string): Calculation {
  const { seed, ticks, kills, integrity, dps, altars } = row;
  return {
    scene: `A bot plays seed ${seed} (${describeBot(bot)}).`,
    relation: 'The packs, the seed and the inputs decide every tick, and so the final hash.',
    signals: signalsOf({ seed, ticks, kills, integrity, dps }),
    equation: `state(tick + 1) = step(state(tick), input(tick)); seconds = ticks / ${TICK_RATE}`,
    steps: [
      ...altars.map(({ stageId, offered, taken }) => `${stageId}: ${taken}, of ${offered.join(', ')}`),
      `seconds: ${ticks} / ${TICK_RATE} = ${readable(ticks / TICK_RATE)}`,
    ],
    result: { label: 'seconds', value: ticks / TICK_RATE },
    verdict,
  };
}

export const play: Subcommand = {
  define: () =>
    withGameOptions(
      withBotOptions(
        new Command('play')
          .option('--seed <n>', "the run's seed", integer('--seed'), 1)
          .option('--record <file>', 'write the replay'),
      ),
    )
      .summary('let a bot play one run')
      .description('Lets a bot play one run. The same options always give the same outcome and hash.')
      .addHelpText('after', examples('scabbard play --seed 7 --skill strong --record run.json')),

  async run(flags: GameFlags & BotFlags & { seed: number; record?: string }) {
    const game = await loadGame(flags, 'play');
    requireStages(game);
    const bot = botPlanOf(flags, game.registry);
    prepareOutputs([flags.record], game.files);
    const { row, tally } = await withRun(game, (run) => {
      const recorder = flags.record === undefined ? undefined : new Recorder(run);
      const played = playRow(run, bot, flags.seed);
      if (recorder) writeOutput(flags.record!, `${JSON.stringify(recorder.replay())}\n`);
      return { row: played, tally: run.tally };
    });

    const legend = legendOf(game.registry);
    const [stageName, causeName] = [namer(legend.stages), namer(legend.causes)];
    const killer = row.killedBy === null ? '' : `, killed by ${causeName(row.killedBy)}`;
    const ending = `${row.outcome}${row.outcome === 'victory' ? '' : ` in ${stageName(row.stageId)}${killer}`}`;
    const calculation = explainRun(bot, row, `A ${ending}, after ${playTime(row.ticks)}.`);
    const altars = row.altars.map(({ stageId, offered, taken, door = '' }) => {
      return [stageId, taken, offered.filter((id) => id !== taken).join(', '), ...(legend.routes ? [door] : [])];
    });
    return {
      fields: { ...row, ...bot, tally, packs: game.registry.packs, record: flags.record, calculation },
      text: paragraphs(
        altars.length > 0 && table(['Altar', 'Took', 'Passed over', ...(legend.routes ? ['Door'] : [])], altars),
        damageTable('Dealt by', tally.dealt, causeName),
        damageTable('Taken from', tally.taken, causeName),
        facts({
          Run: `seed ${row.seed}; ${describeBot(bot)}`,
          Packs: packList(game.registry.packs),
          Outcome: ending,
          Time: `${playTime(row.ticks)} (${counted(row.ticks, 'tick')}), ${counted(row.kills, 'kill')}`,
          Build: `integrity ${decimal(row.integrity, 2)}, DPS ${decimal(row.dps, 1)}`,
          Hash: row.hash,
          Replay: flags.record,
        }),
      ),
    };
  },
};
