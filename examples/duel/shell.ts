// Duel in a terminal. It runs bundled, beside the bundled core: see vite.config.ts.
import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ProtocolClient, parseProtocolInteger } from 'excalibur-scabbard/node';
import { CoreClient } from './shell/core-client.js';
import type { Ending } from './shell/game.js';
import { bold, dim, good, oneLine } from './shell/ink.js';
import { endingPage, helpPage } from './shell/pages.js';
import { readRecording, recordGame, replayGame, writeRecording } from './shell/recording.js';
import { Terminal } from './shell/terminal.js';

const USAGE = `Usage: npm run duel -- [--seed N] [--record FILE]
       npm run duel -- --replay FILE

  --seed N       play this road rather than a random one
  --record FILE  keep the game in a file, as it is played
  --replay FILE  play a recording again, and check that every query and the end are the same`;

const RANDOM_SEEDS = 1_000_000;

const coreScript = fileURLToPath(new URL('core.js', import.meta.url));
const core = new CoreClient(new ProtocolClient({ command: process.execPath, args: [coreScript] }));

/** npm runs a script from the package's root, but a path means what it meant where it was typed. */
const typedPath = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

function seedOf(text: string | undefined): number {
  const seed = text === undefined ? randomInt(RANDOM_SEEDS) : Number(parseProtocolInteger(text, '--seed'));
  if (!Number.isSafeInteger(seed)) throw new Error(`--seed must be at most ${Number.MAX_SAFE_INTEGER}.`);
  return seed;
}

async function play(seed: number, file: string | undefined): Promise<Ending | undefined> {
  const terminal = new Terminal();
  try {
    if (!(await terminal.read(helpPage()))) return undefined;
    return await recordGame(
      core,
      seed,
      (board, question) => terminal.ask(board, question),
      (recording) => {
        if (file !== undefined) writeRecording(typedPath(file), recording);
      },
    );
  } finally {
    terminal.close();
  }
}

async function replay(file: string): Promise<void> {
  const ending = await replayGame(core, readRecording(typedPath(file)), ({ news, round }, { kind }, choice) => {
    for (const { text } of news) console.log(dim(`          ${text}`));
    console.log(`round ${String(round).padEnd(3)} ${kind}: ${bold(choice)}`);
  });
  console.log(`\n${endingPage(ending).join('\n')}`);
  console.log(good(`The replay matches: the same ${core.queries.length} queries, and the same end.`));
}

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { seed: text, record: text, replay: text, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  if (values.replay !== undefined) {
    if (values.seed === undefined && values.record === undefined) return replay(values.replay);
    throw new Error('--replay takes its seed from the recording, and goes with neither --seed nor --record.');
  }
  const ending = await play(seedOf(values.seed), values.record);
  if (ending) console.log(endingPage(ending).join('\n'));
}

await main().catch((error: Error) => {
  console.error(oneLine(error.message));
  process.exitCode = 1;
});
