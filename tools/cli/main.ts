#!/usr/bin/env node
// The `scabbard` command. Commands return an answer or throw; only this file prints one, for people or as the protocol.
import { Console } from 'node:console';
import { ScabbardError } from '../../core/foundation/errors.js';
import { answerQuery } from '../node/protocol-answer.js';
import { failureText, stackText } from './failure.js';
import { answerTo, operationOf, wantsJson } from './program.js';
import { printable } from './text.js';

const args = process.argv.slice(2);

// Whatever a game's code logs must stay out of the answer on stdout.
globalThis.console = new Console(process.stderr);
// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

let failure: unknown;
const answer = answerTo(args).catch((error) => {
  failure = error;
  throw error;
});

if (wantsJson(args)) {
  await answerQuery(operationOf(args), async () => (await answer).fields);
} else {
  try {
    process.stdout.write(`${printable((await answer).text)}\n`);
  } catch (error) {
    console.error(failureText(error));
    process.exitCode = 1;
  }
}

if (failure instanceof ScabbardError && failure.code === 'INTERRUPTED') process.exitCode = 130;
if (failure instanceof ScabbardError && failure.code === 'RUN_FAILED') {
  let cause = failure.cause;
  while (cause instanceof Error && cause.cause) cause = cause.cause;
  // The stack points into the game's own code, unless it is only the pool's word that a thread has gone.
  if (cause instanceof Error && !cause.message.startsWith('worker exited')) console.error(`\n${stackText(cause)}`);
}
