// Ways to choose at an altar, from what the altar shows. Each gives a card a score, and the highest is taken.
import { type OfferedSacrifice, type RandomStream, ScabbardError } from '../../../core/index.js';
import tuning from './tuning.json' with { type: 'json' };

const { triggerValue, lockCost, taxCost, buildValue, integrityWeight, effectiveHpWeight } = tuning.cards;
const BUILD = 'build:';

type Score = (card: OfferedSacrifice, random: RandomStream) => number;

function growthOf({ preview }: OfferedSacrifice, stat: 'dpsEstimate' | 'effectiveHp'): number {
  return preview.before[stat] > 0 ? preview.deltas[stat] / preview.before[stat] : 0;
}

/** What a card takes away, as a share of the knight. */
function priceOf(card: OfferedSacrifice): number {
  const { integrity, structuralLocks, actionTaxes } = card.preview.deltas;
  const restraints = lockCost * structuralLocks.length + taxCost * actionTaxes.length;
  return restraints - integrityWeight * integrity - effectiveHpWeight * growthOf(card, 'effectiveHp');
}

/** A preview leaves triggers out, so they count for a flat guess. */
function worthOf(card: OfferedSacrifice): number {
  return growthOf(card, 'dpsEstimate') + (card.triggers.length > 0 ? triggerValue : 0) - priceOf(card);
}

const SCORES = {
  random: (_, random) => random.randf(),
  greedy: (card) => growthOf(card, 'dpsEstimate'),
  cautious: (card) => -priceOf(card),
  balanced: worthOf,
} satisfies Record<string, Score>;

/**
 * `random` takes any card, `greedy` the most DPS, `cautious` the lowest price, and `balanced` the best trade.
 * `build:TAG` takes the best trade among the cards with that tag, when there are any.
 */
export type CardStrategy = keyof typeof SCORES | `build:${string}`;

/** The strategies that have a fixed name; `build:TAG` comes on top. */
export const CARD_STRATEGIES = Object.keys(SCORES) as readonly CardStrategy[];

export function scoreFor(strategy: string): Score {
  if (Object.hasOwn(SCORES, strategy)) return SCORES[strategy as keyof typeof SCORES];
  const tag = String(strategy).startsWith(BUILD) && strategy.slice(BUILD.length);
  if (tag) return (card) => worthOf(card) + (card.tags.includes(tag) ? buildValue : 0);
  const allowed = `${CARD_STRATEGIES.join(', ')} or ${BUILD}TAG`;
  throw new ScabbardError('INVALID_ARGUMENT', `A bot's cards must be ${allowed}, but it is "${strategy}".`);
}
