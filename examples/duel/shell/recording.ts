// A recording is a seed and the choices made. It also lists the queries and the end, for a replay to be held against.
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { writeWholeFile } from 'excalibur-scabbard/node';
import * as z from 'zod';
import type { CoreClient } from './core-client.js';
import { type Ending, playGame } from './game.js';
import type { Board, Player, Question } from './table.js';

const recordingSchema = z.object({
  format: z.literal('scabbard-duel'),
  formatVersion: z.literal(1),
  seed: z.int().min(0),
  choices: z.array(z.string()),
  queries: z.array(z.string()),
  end: z.object({ outcome: z.enum(['castle', 'broken', 'unfinished']), round: z.int(), head: z.int() }),
});

export type Recording = z.infer<typeof recordingSchema>;

const endOf = ({ outcome, board }: Ending) => ({ outcome, round: board.round, head: board.journal.head });

export function readRecording(path: string): Recording {
  try {
    // UTF-8, or UTF-16 by its byte-order mark.
    return recordingSchema.parse(JSON.parse(legacyHookDecode(readFileSync(path))));
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new Error(`Cannot read ${path} as a recording of Duel: ${why}`, { cause });
  }
}

export function writeRecording(path: string, recording: Recording): void {
  try {
    writeWholeFile(path, `${JSON.stringify(recording, null, 1)}\n`);
  } catch (cause) {
    throw new Error(`Cannot write the recording: ${(cause as Error).message}`, { cause });
  }
}

/** Plays a game, and hands over its recording before each choice and at the end, so that a killed game is not lost. */
export async function recordGame(
  core: CoreClient,
  seed: number,
  player: Player,
  save: (recording: Recording) => void,
): Promise<Ending> {
  const choices: string[] = [];
  const saveAt = (ending: Ending) =>
    save({ format: 'scabbard-duel', formatVersion: 1, seed, choices, queries: core.queries, end: endOf(ending) });
  const ending = await playGame(core, seed, async (board, question) => {
    saveAt({ outcome: 'unfinished', board });
    const choice = await player(board, question);
    if (choice !== undefined) choices.push(choice);
    return choice;
  });
  saveAt(ending);
  return ending;
}

/** Plays a recording's choices again, and throws at the first thing that differs from it. */
export async function replayGame(
  core: CoreClient,
  { seed, choices, queries, end }: Recording,
  watch: (board: Readonly<Board>, question: Question, choice: string) => void | Promise<void>,
): Promise<Ending> {
  const differs = (what: string, recorded: unknown, now: unknown) =>
    new Error(`The replay differs at ${what}: the recording has ${quote(recorded)}, but the game has ${quote(now)}.`);
  const checkQueries = (count: number) => {
    for (let i = 0; i < count; i++) {
      if (queries[i] !== core.queries[i]) throw differs(`query ${i + 1}`, queries[i], core.queries[i]);
    }
  };

  let made = 0;
  const ending = await playGame(core, seed, async (board, question) => {
    checkQueries(core.queries.length);
    const choice = choices[made++];
    if (choice === undefined) return undefined;
    if (!(question.choices as readonly string[]).includes(choice))
      throw differs(`choice ${made}`, choice, question.choices);
    await watch(board, question, choice);
    return choice;
  });
  checkQueries(Math.max(queries.length, core.queries.length));
  if (made < choices.length) throw differs(`choice ${made + 1}`, choices[made], undefined);
  if (quote(end) !== quote(endOf(ending))) throw differs('its end', end, endOf(ending));
  return ending;
}

const quote = (value: unknown) => JSON.stringify(value) ?? 'nothing';
