import { Command } from 'commander';
import type { EnemyConfig } from '../../../core/actors/schemas/enemy.js';
import type { Registry } from '../../../core/content/registry.js';
import { ScabbardError } from '../../../core/foundation/errors.js';
import type { ProfileReport } from '../../../core/foundation/profiler.js';
import { TICK_RATE } from '../../../core/foundation/vocabulary.js';
import { type Calculation, readable } from '../../../core/rules/calculation.js';
import { MAX_ENEMIES } from '../../../core/run/roster.js';
import { counted, decimal, percent, signalsOf } from '../../simulator/figures.js';
import { examples, type Subcommand } from '../answer.js';
import { integer, repeated } from '../arguments.js';
import { profileCrowd, WARM_UP_TICKS } from '../crowd-profile.js';
import { definitionNamed } from '../definitions.js';
import { type GameFlags, loadGame, withGameOptions } from '../game.js';
import { Progress } from '../progress.js';
import { paragraphs, table } from '../text.js';

const MAX_PROFILE_TICKS = 100_000;
const FRAME_MS = 1000 / TICK_RATE;

type ProfileFigures = ProfileReport['total'];

interface Flags extends GameFlags {
  readonly enemies: number;
  readonly enemy?: readonly string[];
  readonly card?: readonly string[];
  readonly ticks: number;
  readonly seed: number;
}

function archetypesOf(registry: Registry, ids: readonly string[] | undefined): EnemyConfig[] {
  if (ids) return ids.map((id) => definitionNamed(registry, 'enemies', id));
  const all = [...registry.enemies.values()];
  const chosen = all.find(({ speed, moves }) => speed > 0 && moves.length > 0) ?? all[0];
  if (!chosen) throw new ScabbardError('INVALID_PACK', 'The packs define no enemy to make a crowd of.');
  return [chosen];
}

function explainBudget(scene: string, { p50, p99 }: ProfileFigures): Calculation {
  const share = p99 / FRAME_MS;
  return {
    scene,
    relation: `At ${TICK_RATE} Hz, a tick and the drawing after it must fit in one frame.`,
    signals: signalsOf({ p50, p99, frameMs: FRAME_MS }),
    equation: 'frameShare = p99 / frameMs',
    steps: [`frameShare: ${readable(p99)} / ${readable(FRAME_MS)} = ${readable(share)}`],
    result: { label: 'frameShare', value: share },
    verdict: `99 ticks in 100 take at most ${decimal(p99, 2)} ms, which is ${percent(share)} of a ${TICK_RATE} Hz frame.`,
  };
}

export const profile: Subcommand = {
  define: () =>
    withGameOptions(
      new Command('profile')
        .summary('time each step of the tick under load')
        .description(
          'Times each step of the tick while the player circles and attacks in an open room. Enemies that die are ' +
            'replaced, and their blows land for no damage.',
        )
        .option('--enemies <n>', 'the size of the crowd', integer('--enemies', 0, MAX_ENEMIES), 1000)
        .option('--enemy <id>', 'who is in it; give several for a mix (default: the first that chases)', repeated)
        .option('--card <id>', 'a card to hold, so that its triggers are timed too', repeated)
        .option('--ticks <n>', 'how many ticks to time', integer('--ticks', 1, MAX_PROFILE_TICKS), 600)
        .option('--seed <n>', "the fight's seed", integer('--seed'), 1),
    ).addHelpText('after', examples('scabbard profile --enemies 5000', 'scabbard profile --pack my-pack --enemy bat')),

  async run(flags: Flags) {
    const { enemies: count, ticks, seed } = flags;
    const game = await loadGame(flags, 'play');
    const enemies = archetypesOf(game.registry, flags.enemy);
    const cardIds = (flags.card ?? []).map((id) => definitionNamed(game.registry, 'sacrifices', id).id);
    const progress = new Progress(WARM_UP_TICKS + ticks, 'ticks');
    const options = { count, enemies, cardIds, ticks, seed, onTick: () => progress.advance() };
    const report = await profileCrowd(game, options).finally(() => progress.finish());

    const { draw: _, ...steps } = report.steps;
    const enemyIds = enemies.map(({ id }) => id);
    const crowd = `${counted(count, 'enemy', 'enemies')} (${enemyIds.join(', ')})`;
    const calculation = explainBudget(`${crowd} fight the player for ${counted(ticks, 'tick')}.`, report.total);
    const cells = ({ mean, p50, p99, max }: ProfileFigures, digits: number) =>
      [mean, p50, p99, max].map((value) => decimal(value, digits));
    const times = Object.entries({ ...steps, total: report.total }).map(([step, figures]) => [
      step,
      ...cells(figures, 3),
      percent(figures.mean / report.total.mean),
    ]);
    const counts = Object.entries(report.counts).map(([name, figures]) => [name, ...cells(figures, 1)]);
    return {
      fields: { enemies: count, enemyIds, cardIds, seed, ...report, steps, calculation },
      text: paragraphs(
        calculation.scene,
        table(['ms a tick', '>Mean', '>p50', '>p99', '>Max', '>Share'], times),
        table(['Count a tick', '>Mean', '>p50', '>p99', '>Max'], counts),
        calculation.verdict,
      ),
    };
  },
};
