import type { RandomStream } from '../foundation/rng-service.js';
import { pickWeighted } from '../foundation/weighted-table.js';
import type { RunStateView } from './run-state.js';
import { SACRIFICE_ROLES, type Sacrifice } from './sacrifice.js';
import type { SacrificeService } from './sacrifice-service.js';

/** How many of the pools can each be given a different card that is not yet taken. */
function fillable<Card>(pools: readonly (readonly Card[])[], taken: readonly (Card | undefined)[]): number {
  const [pool, ...rest] = pools;
  if (!pool) return 0;
  // No more cards than there are roles can be spoken for, so a pool's first few stand for all of it.
  const free = pool.slice(0, SACRIFICE_ROLES.length).filter((card) => !taken.includes(card));
  return Math.max(fillable(rest, taken), ...free.map((card) => 1 + fillable(rest, [...taken, card])));
}

/**
 * Up to three different cards that the run can take, one for each role, drawn by weight. A role with no card
 * borrows from the others. The order of `cards` changes nothing, and nothing is published.
 */
export function drawOffer<Card extends Sacrifice>(options: {
  readonly service: SacrificeService;
  readonly state: RunStateView;
  readonly cards: Iterable<Card>;
  /** `rng.stream(RNGService.STREAM_SACRIFICE)`. */
  readonly stream: RandomStream;
}): Card[] {
  const { service, state, cards, stream } = options;
  const eligible = [...new Set(cards)]
    .filter((card) => service.canOffer(state, card).ok && card.baseWeight > 0)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const pools = SACRIFICE_ROLES.map((role) => eligible.filter((card) => card.roles.includes(role)));
  const offer: (Card | undefined)[] = [];
  const drawFrom = (pool: readonly Card[]) =>
    pickWeighted(stream, pool, (card) => (offer.includes(card) ? 0 : card.baseWeight));

  for (const [i, pool] of pools.entries()) {
    // A card with several roles is passed over when a later role would go empty without it.
    const later = pools.slice(i + 1);
    const best = fillable([pool, ...later], offer);
    offer.push(drawFrom(pool.filter((card) => 1 + fillable(later, [...offer, card]) >= best)));
  }
  for (const i of offer.keys()) offer[i] ??= drawFrom(eligible);
  return offer.filter((card) => card !== undefined);
}
