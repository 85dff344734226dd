// A lock between processes. A writer puts a claim in the folder `<file>.lock`, and holds the lock if it then finds no
// other there. No two claims have the same name, so removing a dead writer's can never remove a living one's.
// proper-lockfile cannot promise that, makes the next writer wait after a kill, and takes over Ctrl-C when imported.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readlinkSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hashOf } from '../../core/foundation/hash.js';

/** A claim this old is given up for dead, even if its process cannot be asked, or its id has gone to another. */
const STALE_MS = 10_000;
const PATIENCE_MS = 30_000;
const LONGEST_PAUSE_MS = 10;
const CLAIM = /^(?<machine>[0-9a-f]+)-(?<pid>\d+)-/;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** Names the set of processes whose ids this one can ask about. Containers may share a host name, but not their ids. */
function machineId(): string {
  const namespace = '/proc/self/ns/pid';
  return hashOf([hostname(), existsSync(namespace) ? readlinkSync(namespace) : null]);
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Removes the claims of dead writers. Returns whether `own` is the only one left. */
function standsAlone(folder: string, own: string): boolean {
  const madeAt = (claim: string) => statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
  const now = madeAt(own);
  if (now === -Infinity) return false;
  const isDead = (claim: string) => {
    const { machine, pid } = CLAIM.exec(claim)!.groups!;
    // Both times are by the disk's clock, which on a network is not this machine's.
    return (own.startsWith(`${machine}-`) && hasEnded(Number(pid))) || Math.abs(now - madeAt(claim)) > STALE_MS;
  };
  const rivals = readdirSync(folder).filter((name) => name !== own && CLAIM.test(name));
  const dead = rivals.filter(isDead);
  for (const claim of dead) rmSync(join(folder, claim), { force: true });
  return dead.length === rivals.length;
}

/** False if a writer who was leaving took the folder away. */
function stake(folder: string, claim: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, claim), '');
    return true;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    throw error;
  }
}

function withdraw(folder: string, claim: string): void {
  try {
    rmSync(join(folder, claim), { force: true });
    rmdirSync(folder);
  } catch {
    // Another writer's claim is in the folder. And a claim that could not be removed goes stale.
  }
}

/**
 * Does synchronous work while no other caller does for this file. If the lock is free, the work is done before this
 * returns. `work` calls `requireHeld` just before its change, in case the process was suspended and lost the lock.
 */
export async function withLock<T>(file: string, work: (requireHeld: () => void) => T): Promise<T> {
  const folder = `${file}.lock`;
  const deadline = performance.now() + PATIENCE_MS;
  do {
    const claim = `${machineId()}-${process.pid}-${randomUUID()}`;
    const requireHeld = () => {
      if (!existsSync(join(folder, claim))) throw new Error('the write took so long that it lost its lock');
    };
    try {
      if (stake(folder, claim) && standsAlone(folder, claim)) return work(requireHeld);
    } finally {
      withdraw(folder, claim);
    }
    // At random, or two writers who met would meet again.
    await sleep(1 + Math.random() * LONGEST_PAUSE_MS);
  } while (performance.now() < deadline);
  throw new Error(`other programs have held ${folder} for ${PATIENCE_MS / 1000} seconds`);
}
