import { type ProfileHistory, TICK_RATE } from 'excalibur-scabbard/core';

export const BUDGET_MS = 1000 / TICK_RATE;
/** A trial lets the crowd settle for this many ticks, and then times this many. */
export const TRIAL = { settling: 60, timed: 90 };
const LATE_SHARE = 0.1;
const FIRST_GUESS = 500;
const GRAIN = 50;
const PRECISION = 0.08;

/** Whether more of a trial's ticks have missed the budget, drawing included, than all of it may. */
export function hasFailed({ total, draw }: ProfileHistory): boolean {
  return total.filter((ms, i) => ms + draw[i]! > BUDGET_MS).length > TRIAL.timed * LATE_SHARE;
}

/** The largest crowd that was seen to hold, or 0: it doubles until one fails, then halves the gap. */
export async function largestCrowd(holds: (enemies: number) => Promise<boolean>, limit: number): Promise<number> {
  let [held, failed] = [0, Infinity];
  while (held < limit && failed - held > Math.max(GRAIN, held * PRECISION)) {
    const guess =
      failed === Infinity ? Math.max(FIRST_GUESS, 2 * held) : GRAIN * Math.round((held + failed) / 2 / GRAIN);
    const enemies = Math.min(guess, limit);
    if (await holds(enemies)) held = enemies;
    else failed = enemies;
  }
  return held;
}
