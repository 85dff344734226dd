// One thread of the pool. It builds one run, and starts it afresh for each seed that it is sent.
import { Console } from 'node:console';
import { workerData } from 'piscina';
import { createRun } from '../../core/run/create-run.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { importGameCode } from './game-code.js';
import { playRow } from './play-row.js';
import type { WorkerSetup } from './pool.js';

// Whatever a game's code logs must stay out of the answer on stdout.
globalThis.console = new Console(process.stderr);

const { packs, modules, plan } = workerData as WorkerSetup;
let run: RunCoordinator | undefined;

export default async function play(seed: number) {
  run ??= await createRun({ packs, ...(await importGameCode(modules)) });
  return playRow(run, plan, seed);
}
