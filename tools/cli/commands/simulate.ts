import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { invalidArgument } from '../../../core/foundation/checks.js';
import { provenanceOf } from '../../../core/records/provenance.js';
import { counted, decimal } from '../../simulator/figures.js';
import { sealShard } from '../../simulator/shard-file.js';
import { indicesOf, legendOf, MAX_RUNS, type Plan, type Row, type Shard } from '../../simulator/sweep.js';
import { examples, type Subcommand } from '../answer.js';
import { integer, shard as parseShard } from '../arguments.js';
import { type BotFlags, botPlanOf, withBotOptions } from '../bot-options.js';
import { prepareOutputs } from '../files.js';
import { type Game, type GameFlags, loadGame, requireStages, withGameOptions } from '../game.js';
import { Progress } from '../progress.js';
import { onStopSignal } from '../signals.js';
import { answerWithSweep, type OutputFlags, withOutputOptions } from '../sweep-answer.js';

const MAX_WORKERS = 256;

interface Flags extends GameFlags, BotFlags, OutputFlags {
  readonly runs: number;
  readonly seed: number;
  readonly workers?: number;
  readonly shard?: Shard;
}

async function playWithProgress(game: Game, plan: Plan, indices: readonly number[], workers: number) {
  const { playOnPool } = await import('../../simulator/pool.js');
  const interruption = new AbortController();
  const stopListening = onStopSignal(() => interruption.abort());
  const progress = new Progress(indices.length, 'runs');
  let wins = 0;
  const onRow = ({ outcome }: Row) => {
    if (outcome === 'victory') wins++;
    progress.advance(`${decimal(wins)} won`);
  };
  try {
    const setup = { packs: game.packs, modules: game.modules.map(({ file }) => file), plan };
    const rows = await playOnPool({ ...setup, indices, workers, signal: interruption.signal, onRow });
    return { rows, seconds: progress.seconds };
  } finally {
    progress.finish();
    stopListening();
  }
}

export const simulate: Subcommand = {
  define() {
    const command = new Command('simulate')
      .summary('let a bot play many runs, and judge the balance')
      .description(
        'Lets a bot play many runs, and shows the win rate, where runs end and which cards stand out. The summary ' +
          'is the same for any number of workers or shards.',
      )
      .option('--runs <n>', 'how many runs the whole sweep has', integer('--runs', 1, MAX_RUNS), 200)
      .option('--seed <n>', 'each run is seeded from this and its index', integer('--seed'), 1)
      .option('--workers <n>', 'threads to play on (default: one for each core)', integer('--workers', 1, MAX_WORKERS))
      .option('--shard <i/n>', 'play only the i-th of n shares, and keep its rows for "merge"', parseShard);
    return withGameOptions(withBotOptions(withOutputOptions(command))).addHelpText(
      'after',
      examples(
        'scabbard simulate --runs 500 --report balance.html',
        'scabbard simulate --pack my-game --module enemies.js --skill strong --cards greedy',
        'scabbard simulate --runs 10000 --shard 2/8 --out shard-2.json',
      ),
    );
  },

  async run(flags: Flags, command: Command) {
    const { runs, seed, shard = { number: 1, count: 1 } } = flags;
    if (shard.count > runs) throw invalidArgument('The number of shards', `at most --runs (${runs})`, shard.count);
    const game = await loadGame(flags, 'play');
    requireStages(game);
    const modules = game.modules.map(({ hash }) => hash);
    const plan = { runs, seed, ...botPlanOf(flags, game.registry), ...provenanceOf(game.registry), modules };

    // A shard's rows must end up somewhere: in `--out`, in the JSON answer, or failing both in a file named after it.
    const isHomeless = flags.shard !== undefined && flags.out === undefined;
    const answersWithRows = isHomeless && command.optsWithGlobals().json === true;
    const out = isHomeless && !answersWithRows ? `shard-${shard.number}-of-${shard.count}.json` : flags.out;
    prepareOutputs([out, flags.report], game.files);

    const indices = indicesOf(runs, shard);
    const workers = Math.min(flags.workers ?? availableParallelism(), indices.length);
    const { rows, seconds } = await playWithProgress(game, plan, indices, workers);
    const sweep = { plan, legend: legendOf(game.registry), rows };
    const { fields, text } = await answerWithSweep(sweep, { out, report: flags.report });
    const runsPerMinute = (60 * rows.length) / seconds;
    return {
      fields: { ...fields, workers, seconds, runsPerMinute, shard: answersWithRows ? sealShard(sweep) : undefined },
      text: `${text}\nTook ${decimal(seconds, 1)} s on ${counted(workers, 'worker')}: ${decimal(runsPerMinute)} runs a minute.`,
    };
  },
};
