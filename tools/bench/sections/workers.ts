// How a sweep scales, through the real command. Its time includes starting the threads.
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { ProtocolClient } from 'excalibur-scabbard/node';
import type { Section } from '../section.js';

/** Enough that starting a thread and warming its compiler are a small part of the whole. */
const RUNS_FOR_A_WORKER = 30;
const MOST_WORKERS = 8;
const PATIENCE_MS = 3_600_000;

interface Reply {
  readonly runsPerMinute: number;
  readonly summary: { readonly hash: string };
}

export const workersSection: Section = async ({ progress }) => {
  const main = fileURLToPath(new URL('../../cli/main.ts', import.meta.url));
  const args = ['--import', 'tsx', main, '--json'];
  const scabbard = new ProtocolClient({ command: process.execPath, args, timeoutMs: PATIENCE_MS });
  const counts = [1, 2, 4, MOST_WORKERS].filter((workers) => workers <= Math.max(2, availableParallelism()));
  const runs = RUNS_FOR_A_WORKER * counts.at(-1)!;
  const rates: number[] = [];
  const hashes = new Set<string>();

  for (const workers of counts) {
    progress(`A sweep of ${runs} runs with --workers ${workers}`);
    const reply = await scabbard.query<Reply>('simulate', '--runs', runs, '--workers', workers);
    if (!reply.ok) throw new Error(reply.error);
    rates.push(reply.runsPerMinute);
    hashes.add(reply.summary.hash);
  }
  if (hashes.size > 1) throw new Error('The sweeps did not all play the same runs.');

  const columns = [
    { key: 'workers', heading: 'Workers' },
    { key: 'runs', heading: 'Runs of Tallow' },
    { key: 'rate', heading: 'Runs a minute' },
    { key: 'speedUp', heading: 'Against one worker', digits: 2, suffix: '×' },
  ];
  const rows = counts.map((workers, i) => ({ workers, runs, rate: rates[i]!, speedUp: rates[i]! / rates[0]! }));
  return [{ id: 'workers', title: 'A balance sweep on several workers', columns, rows }];
};
