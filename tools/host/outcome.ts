import type { Calculation } from '../../core/rules/calculation.js';

/** The working of what an action did, or why the rules refuse it. A refusal has changed nothing. */
export type Outcome = { readonly calculation: Calculation } | { readonly refusal: string };
