import { Command, CommanderError } from 'commander';
import { ENGINE_VERSION } from '../../core/content/engine-version.js';
import { MultilineError } from '../node/multiline-error.js';
import { type Answer, examples, type Subcommand } from './answer.js';
import { damage } from './commands/damage.js';
import { edit } from './commands/edit.js';
import { merge } from './commands/merge.js';
import { ping } from './commands/ping.js';
import { play } from './commands/play.js';
import { preview } from './commands/preview.js';
import { profile } from './commands/profile.js';
import { relay } from './commands/relay.js';
import { replay } from './commands/replay.js';
import { serve } from './commands/serve.js';
import { simulate } from './commands/simulate.js';
import { validate } from './commands/validate.js';

const SUBCOMMANDS: readonly Subcommand[] = [
  ping,
  validate,
  damage,
  preview,
  play,
  replay,
  simulate,
  merge,
  profile,
  serve,
  edit,
  relay,
];

const EXAMPLES = examples(
  'scabbard validate my-pack',
  'scabbard simulate --runs 500 --pack my-pack --report balance.html',
  'scabbard play --seed 7 --record run.json && scabbard replay run.json',
  'scabbard help simulate',
);

// These two read the arguments by themselves, because a usage error must be answered in the protocol too.
export function wantsJson(args: readonly string[]): boolean {
  return args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).includes('--json');
}

export function operationOf(args: readonly string[]): string {
  return args.find((word) => !word.startsWith('-')) ?? '';
}

/** Runs a command line. It prints nothing to stdout, and every failure that it foresees is a `ScabbardError`. */
export async function answerTo(args: readonly string[]): Promise<Answer> {
  let answer: Answer | undefined;
  let printed = '';
  const print = (text: string) => void (printed += text);
  const program = new Command('scabbard')
    .description('Checks, explains, plays and balances games built on Scabbard, the combat plugin for Excalibur.')
    .option('--json', 'answer with one JSON object on stdout, also on failure')
    .version(ENGINE_VERSION, '-V, --version', 'show the version of Scabbard')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: print, writeErr: print, outputError() {} })
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  for (const subcommand of SUBCOMMANDS) {
    const command = subcommand.define().copyInheritedSettings(program);
    program.addCommand(
      command.action(async (...parsed) => void (answer = await subcommand.run(...(parsed as never[])))),
    );
  }

  try {
    await program.parseAsync(args, { from: 'user' });
    return answer!;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const text = printed.trimEnd();
    if (error.exitCode === 0) return { fields: { text }, text };
    if (error.code === 'commander.help')
      throw new MultilineError('INVALID_ARGUMENT', ['Name a command.', '', ...text.split('\n')]);
    const topic = program.commands.find((command) => command.name() === operationOf(args));
    const mayBeAPack =
      error.code === 'commander.excessArguments' && topic?.options.some(({ long }) => long === '--pack');
    const hint = mayBeAPack ? 'Each pack needs a --pack before it. ' : '';
    const advice = `${hint}See "scabbard ${topic ? `${topic.name()} ` : ''}--help".`;
    const said = error.message.replace(/^error: /, '').split(/\n(?=\(Did you mean [\w ,-]+\?\)$)/);
    throw new MultilineError('INVALID_ARGUMENT', [...said, advice]);
  }
}
