import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EventBus, RNGService } from '../../../core/foundation/index.js';
import { drawOffer } from '../../../core/rules/index.js';
import { anyCard, card, freshState, newService, ROLES, seeded } from './support.js';

const [CONTINUE, RISK, PIVOT] = ROLES;
const service = newService();
const streamOf = (seed) => new RNGService(seed).stream(RNGService.STREAM_SACRIFICE);

function offer(cards, seed = 1, state = freshState()) {
  return drawOffer({ service, state, cards, stream: streamOf(seed) }).map(({ id }) => id);
}

describe('an offer', () => {
  it('has a card for each role, even where a greedy draw would leave one empty', () => {
    const cards = [
      card('any', { roles: ROLES, baseWeight: 1000 }),
      card('two', { roles: [CONTINUE, RISK], baseWeight: 1000 }),
      card('one', { roles: [CONTINUE] }),
      card('other', { roles: [CONTINUE] }),
    ];
    for (let seed = 0; seed < 20; seed++) expect(offer(cards, seed).slice(1)).toEqual(['two', 'any']);
  });

  it('borrows for an empty role, and is short or empty when cards run out', () => {
    const cards = Array.from('abcd', (id) => card(id, { roles: [PIVOT] }));
    expect(new Set(offer(cards)).size).toBe(3);
    expect(offer(cards.slice(0, 1))).toEqual(['a']);
    expect(offer([card('never', { baseWeight: 0 }), card('later', { prerequisiteMinSacrifices: 1 })])).toEqual([]);
  });

  it('draws by weight', () => {
    const [cards, stream, state] = [[card('rare'), card('usual', { baseWeight: 3 })], streamOf(1), freshState()];
    const firsts = Array.from({ length: 2000 }, () => drawOffer({ service, state, cards, stream })[0].id);
    expect(firsts.filter((id) => id === 'rare').length / firsts.length).toBeCloseTo(0.25, 1);
  });

  it('publishes nothing, and moves neither the state nor another stream', () => {
    const [events, rng, state, heard] = [new EventBus(), new RNGService(1), freshState(), []];
    events.onAny((event) => heard.push(event));
    drawOffer({ service: newService(events), state, cards: [card('a')], stream: rng.stream('sacrifice') });
    expect(heard).toEqual([]);
    expect(state.snapshot()).toEqual(freshState().snapshot());
    expect(rng.snapshot().streams.map(({ name }) => name)).toEqual(['sacrifice']);
  });

  it('holds as many different takeable cards as it can, whatever their order', () => {
    const decks = fc.uniqueArray(anyCard, { selector: ({ id }) => id, minLength: 1 });
    fc.assert(
      fc.property(decks, fc.integer(), (cards, seed) => {
        const state = freshState();
        service.apply(state, cards[0]);
        const takeable = cards.filter((each) => service.canOffer(state, each).ok).map(({ id }) => id);
        const offered = offer(cards, seed, state);
        expect(new Set(offered).size).toBe(Math.min(3, takeable.length));
        expect(takeable).toEqual(expect.arrayContaining(offered));
        expect(offer(cards.toReversed(), seed, state)).toEqual(offered);
      }),
      seeded,
    );
  });
});
