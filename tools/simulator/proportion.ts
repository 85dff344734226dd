/** Where a true value lies, with 95% confidence. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

export const Z_95 = 1.959964;

/** Wilson's score interval for a share. Unlike the usual "plus or minus", it holds near 0 and 1, and for few trials. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const zz = Z_95 * Z_95;
  const centre = (successes + zz / 2) / (trials + zz);
  const reach = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + zz / 4)) / (trials + zz);
  return { low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}

/** Null when there was nothing to take a share of. */
export function shareOf(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}
