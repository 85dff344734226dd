import { Command } from 'commander';
import { RECORD_BOUNDS } from '../../../core/records/envelope.js';
import { parseReplay, type Replay } from '../../../core/records/replay.js';
import { type Verification, verifyReplay } from '../../../core/records/verify-replay.js';
import type { Calculation } from '../../../core/rules/calculation.js';
import { MultilineError } from '../../node/multiline-error.js';
import { counted, playTime, signalsOf } from '../../simulator/figures.js';
import { examples, type Subcommand } from '../answer.js';
import { integer, repeated } from '../arguments.js';
import { readInput } from '../files.js';
import { type GameFlags, loadGame, withModuleOption, withRun } from '../game.js';
import { facts, packList } from '../text.js';

function requireVerified(file: string, { verdict, message, differences }: Verification): void {
  if (verdict === 'verified') return;
  const problems = differences.map((difference) => ({ file, path: '', message: difference.message }));
  if (verdict === 'diverged') throw new MultilineError('REPLAY_DIVERGED', [`${file}: ${message}`], { problems });
  const advice = 'Give its packs with --pack and its code with --module, or try it all the same with --force.';
  throw new MultilineError('REPLAY_MISMATCH', [`${file}: ${message}`, advice], { problems });
}

function explainVerification({ seed, checkpoints, commands, hash }: Replay, played: Verification): Calculation {
  const signals = { seed, ticks: played.ticks, commands: commands.length, checkpoints: checkpoints.length };
  return {
    scene: `The replay of seed ${seed} is played again from its inputs.`,
    relation: 'A replay is true if playing it gives the recorded hash at every checkpoint and at the end.',
    signals: signalsOf(signals),
    equation: 'hash(played state) = recorded hash',
    steps: [`checkpoints: all ${checkpoints.length} agree`, `final hash: ${played.hash} = ${hash}`],
    result: { label: 'ticks', value: played.ticks },
    verdict: played.message,
  };
}

export const replay: Subcommand = {
  define: () =>
    withModuleOption(new Command('replay').option('--pack <path>', 'a pack that it was made with', repeated))
      .summary('verify a replay')
      .description('Plays a replay again and compares every checkpoint. If any differs, the exit status is 1.')
      .argument('<file>', 'the replay, or - for stdin')
      .option('--force', 'try it even though its packs or rules differ from these')
      .option('--max-work <n>', 'refuse it once it has taken this much work', integer('--max-work'))
      .addHelpText('after', examples('scabbard replay run.json', 'scabbard replay run.json --pack my-pack --json')),

  async run(file: string, flags: GameFlags & { force?: true; maxWork?: number }) {
    const recorded = await readInput(file, RECORD_BOUNDS.characters, parseReplay);
    const game = await loadGame({ ...flags, recorded: recorded.packs.map(({ id }) => id) }, 'play');
    const options = { force: flags.force === true, maxWork: flags.maxWork };
    const played = await withRun(game, (run) => verifyReplay(recorded, run, options));
    requireVerified(file, played);

    const { verdict, outcome, hash, ticks, isUnassisted, differences, work } = played;
    const { seed, loadoutId, rankId, packs, head } = recorded;
    return {
      fields: {
        verdict,
        outcome,
        hash,
        ticks,
        isUnassisted,
        differences,
        work,
        rulesVersion: recorded.rulesVersion,
        seed,
        loadoutId,
        rankId,
        packs,
        head,
        calculation: explainVerification(recorded, played),
      },
      text: facts({
        Run: `seed ${seed}${loadoutId === null ? '' : `, ${loadoutId} loadout`}${rankId ? `, ${rankId} rank` : ''}`,
        Packs: packList(packs),
        Outcome: outcome ?? 'still under way',
        Time: `${playTime(ticks)} (${counted(ticks, 'tick')})`,
        Assisted: isUnassisted ? 'no' : 'yes: it holds debug commands, or starts from a snapshot',
        Hash: hash ?? undefined,
        'In spite of': differences.map(({ message }) => message).join(' ') || undefined,
        Verified: played.message,
      }),
    };
  },
};
