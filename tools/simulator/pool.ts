// Each task is one run, so whatever ends a worker is known to have happened under one seed.
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type { Pack } from '../../core/content/pack.js';
import { messageOf, type ScabbardError } from '../../core/foundation/errors.js';
import { MultilineError } from '../node/multiline-error.js';
import { playCommand } from './play-row.js';
import { type Plan, type Row, seedOfRun } from './sweep.js';

export interface WorkerSetup {
  /** As they were read once, so that editing the files during a sweep changes nothing. */
  readonly packs: readonly Pack[];
  readonly modules: readonly string[];
  readonly plan: Plan;
}

export interface PoolOptions extends WorkerSetup {
  readonly indices: readonly number[];
  readonly workers: number;
  readonly signal: AbortSignal;
  readonly onRow: (row: Row) => void;
}

function runFailed(plan: Plan, index: number, cause: unknown): ScabbardError {
  const seed = seedOfRun(plan.seed, index);
  const what = messageOf(cause);
  const failure = what.includes(`seed ${seed}`) ? what : `The run with seed ${seed} ended its worker: ${what}`;
  const advice = `It is run ${index} of the sweep. With the same packs and modules, this plays it alone:`;
  return new MultilineError('RUN_FAILED', [failure, advice, `  ${playCommand(plan, seed)}`], { cause });
}

/** The rows of these runs, in the order of `indices`. No thread outlives the call, however it ends. */
export async function playOnPool({ indices, workers, signal, onRow, ...setup }: PoolOptions): Promise<Row[]> {
  const pool = new Piscina<number, Omit<Row, 'index'>>({
    // The extension is .ts in a checkout and .js in the built package.
    filename: new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    workerData: setup,
  });
  const rows: Row[] = [];
  const waiting = indices.entries();
  const underWay = new Set<number>();

  const keepWorkerBusy = async () => {
    for (const [place, index] of waiting) {
      const seed = seedOfRun(setup.plan.seed, index);
      underWay.add(seed);
      const row = await pool.run(seed).catch((cause) => Promise.reject(runFailed(setup.plan, index, cause)));
      underWay.delete(seed);
      rows[place] = { index, ...row };
      onRow(rows[place]);
    }
  };
  const stopped = new Promise<never>((_, reject) => {
    const stop = (code: 'INTERRUPTED' | 'RUN_FAILED', why: string) =>
      reject(new MultilineError(code, [why, `The seeds under way were ${[...underWay].join(', ')}.`]));
    signal.addEventListener('abort', () => stop('INTERRUPTED', 'The sweep was interrupted, and wrote nothing.'));
    pool.on('error', (error) => stop('RUN_FAILED', `A worker failed between two runs: ${messageOf(error)}`));
  });

  try {
    await Promise.race([stopped, Promise.all(Array.from({ length: workers }, keepWorkerBusy))]);
    return rows;
  } finally {
    // Left with nothing to take, no loop can give the pool a task that would start a new thread.
    Array.from(waiting);
    await pool.destroy();
  }
}
