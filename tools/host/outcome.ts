import type { Calculation } from '../../core/rules/calculation.js';

/** The working of what an action did, or why the rules refuse it. A refusal has changed nothing. */
export type Outcome = { readonly calculation: Calculation } | { readonly refusal: string };

export function signalsOf(values: Readonly<Record<string, number>>): Calculation['signals'] {
  return Object.entries(values).map(([label, value]) => ({ label, value }));
}
