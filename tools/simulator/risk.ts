// Whether a card changes the risk of losing a fight. A card taken late is held only by runs that had already survived
// most of the game, so its raw win rate flatters it. Here runs are compared only within one stage, by what they held
// as they entered it: the Mantel-Byar method. Only + − × ÷ and √ are used, so every machine gives the same digits.
import { type Interval, Z_95 } from './proportion.js';

/** The runs that entered one stage, with and without the card, and how many of each got no further. */
export interface Stratum {
  readonly holders: number;
  readonly holdersLost: number;
  readonly others: number;
  readonly othersLost: number;
}

export interface Risk extends Interval {
  /** A holder's risk of losing a fight, over that of the other runs in the same fight. */
  readonly ratio: number;
  /** The holders' losses in the fights that could be compared, and how many a card with no effect would have had. */
  readonly losses: number;
  readonly expectedLosses: number;
  /** The exact chance of a gap this wide, either way, if the card had no effect. */
  readonly pValue: number;
}

/** A larger ratio is given as this, and one below its inverse as 0. */
export const LARGEST_RATIO = 100;
const HALVINGS = 50;
const NEGLIGIBLE = 1e-14;

/** The chances of `first`, `first + 1` and so on. */
interface Distribution {
  readonly first: number;
  readonly chances: readonly number[];
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** How many of a stage's losses would be holders' by chance alone: the hypergeometric distribution. */
function chanceLosses({ holders, holdersLost, others, othersLost }: Stratum): Distribution {
  const lost = holdersLost + othersLost;
  const stepUp = (k: number) => ((holders - k) * (lost - k)) / ((k + 1) * (others - lost + k + 1));
  const mode = Math.floor(((lost + 1) * (holders + 1)) / (holders + others + 2));
  const [below, above] = [[1], [1]];
  for (let k = mode; k < Math.min(holders, lost) && above.at(-1)! > NEGLIGIBLE; k++)
    above.push(above.at(-1)! * stepUp(k));
  for (let k = mode; k > Math.max(0, lost - others) && below.at(-1)! > NEGLIGIBLE; k--)
    below.push(below.at(-1)! / stepUp(k - 1));
  const weights = [...below.toReversed(), ...above.slice(1)];
  const total = sum(weights);
  return { first: mode - below.length + 1, chances: weights.map((weight) => weight / total) };
}

function distributionOfSum(a: Distribution, b: Distribution): Distribution {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  for (let i = 0; i < a.chances.length; i++) {
    for (let j = 0; j < b.chances.length; j++) chances[i + j]! += a.chances[i]! * b.chances[j]!;
  }
  const matters = (chance: number) => chance > NEGLIGIBLE;
  const from = chances.findIndex(matters);
  return { first: a.first + b.first + from, chances: [...chances.subarray(from, chances.findLastIndex(matters) + 1)] };
}

function exactPValue(strata: readonly Stratum[], losses: number): number {
  const { first, chances } = strata.map(chanceLosses).reduce(distributionOfSum);
  const atMost = sum(chances.filter((_, i) => first + i <= losses));
  const atLeast = sum(chances.filter((_, i) => first + i >= losses));
  return Math.min(1, 2 * Math.min(atMost, atLeast));
}

/** The mean and variance of the holders' losses, if their risk were `ratio` times the others'. */
function lossesAt(strata: readonly Stratum[], ratio: number): { mean: number; variance: number } {
  let [mean, variance] = [0, 0];
  for (const { holders, holdersLost, others, othersLost } of strata) {
    const [entered, lost] = [holders + others, holdersLost + othersLost];
    const share = (holders * ratio) / (holders * ratio + others);
    mean += lost * share;
    variance += (lost * share * (1 - share) * (entered - lost)) / (entered - 1);
  }
  return { mean, variance };
}

/** The ratio at which the losses seen stand `z` standard deviations above their mean. */
function ratioAt(strata: readonly Stratum[], losses: number, z: number): number {
  let [low, high] = [1 / LARGEST_RATIO, LARGEST_RATIO];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = Math.sqrt(low * high);
    const { mean, variance } = lossesAt(strata, middle);
    if (losses - mean > z * Math.sqrt(variance)) low = middle;
    else high = middle;
  }
  return low === 1 / LARGEST_RATIO ? 0 : Number(low.toPrecision(4));
}

/** Null if no stage had both kinds of run and both outcomes, for then there is nothing to compare. */
export function riskOf(allStrata: readonly Stratum[]): Risk | null {
  const strata = allStrata.filter(({ holders, holdersLost, others, othersLost }) => {
    const lost = holdersLost + othersLost;
    return holders > 0 && others > 0 && lost > 0 && lost < holders + others;
  });
  if (strata.length === 0) return null;
  const losses = sum(strata.map(({ holdersLost }) => holdersLost));
  return {
    ratio: ratioAt(strata, losses, 0),
    low: ratioAt(strata, losses, Z_95),
    high: ratioAt(strata, losses, -Z_95),
    losses,
    expectedLosses: lossesAt(strata, 1).mean,
    pValue: exactPValue(strata, losses),
  };
}
