import { describe, expect, it } from 'vitest';
import { EventBus } from '../../../core/foundation/index.js';
import { defineSacrifice, RunState, SacrificeService, validateSacrifice } from '../../../core/rules/index.js';
import { balance, card, freshState, newService } from './support.js';

const near = (value) => expect.closeTo(value, 7);

function taking(...cards) {
  const state = freshState();
  const results = cards.map((taken) => newService().apply(state, taken));
  return { state, results, last: results.at(-1) };
}

describe('a card', () => {
  const bare = { id: 'bare', displayName: 'Bare', strength: 1, roles: ['CONTINUATION'] };

  it('gets neutral defaults, and is frozen', () => {
    const defined = defineSacrifice({ ...bare, costArmourMultiplier: 0, rewardGenericMore: true });
    expect(defined).toMatchObject({ costMaxHpMultiplier: 1, baseWeight: 1, tags: [], warningLevel: 'low' });
    expect(Object.isFrozen(defined.tags)).toBe(true);
    expect(validateSacrifice(defined)).toEqual([]);
  });

  it('needs a cost and a reward, and flat imbalance is no cost', () => {
    expect(validateSacrifice({ ...bare, imbalanceFlat: 10 })).toEqual([
      expect.stringContaining('Expected a cost'),
      expect.stringContaining('Expected a reward'),
    ]);
    expect(() => defineSacrifice(bare)).toThrow('Expected a cost');
  });

  it('has each faulty field named', () => {
    const problems = validateSacrifice({ ...bare, strength: 6, roles: [], costMaxHpMultiplier: 2, rewardCritRate: 1 });
    expect(problems.map((problem) => problem.split(':')[0])).toEqual(['strength', 'roles', 'costMaxHpMultiplier']);
  });
});

describe('a sacrifice', () => {
  it('gives the worked values', () => {
    const more = { rewardGenericMore: true };
    const { results } = taking(
      card('first', { strength: 2, tags: ['blade'], costMaxHpMultiplier: 0.85, rewardAdditive: 0.18, ...more }),
      card('second', {
        strength: 4,
        tags: ['blade', 'flame'],
        costMaxHpMultiplier: 1,
        costMaxStaminaMultiplier: 0.6,
        costArmourMultiplier: 0,
        costStructuralLocks: ['dodge'],
        rewardAdditive: 0,
        rewardCritRate: 0.1,
        ...more,
      }),
    );
    expect(results.map((r) => [r.gain, r.costScore, r.imbalanceDelta, r.after.integrity, r.after.dpsEstimate])).toEqual(
      [
        [0.1152193658, 15, 12.75, 0.949, 13.48857823].map(near),
        [0.3703399392, 37.45454545, 35.58181818, 0.8240545455, 19.38559296].map(near),
      ],
    );
    expect(results[1].calculation.steps).toContain('gain: 0.48 × (0.55 + 1.45 × (1 − 0.8241)^1.35) × 1.12 = 0.3703');
  });

  it("shows the card's own sums in its working, and no gain that it is not paid", () => {
    const fields = { costMaxHpMultiplier: 0.95, rewardGenericMore: false, rewardAdditive: 0, rewardCritRate: 0.9 };
    const { equation, steps } = taking(card('fixed', fields)).last.calculation;
    expect(steps).toEqual([
      'max HP: 100 × 0.95 = 95',
      expect.stringMatching(/^integrity: 1 → /),
      'crit chance: 0.05 + 0.9 = 0.95, which its limit makes 0.8',
      expect.stringMatching(/^estimated DPS: /),
    ]);
    expect(equation).not.toContain('gain');
  });

  it('pays more for a tag already held, and less as it is repeated', () => {
    const { results } = taking(...Array.from('abcdefgh', (id) => card(id, { tags: ['blade'] })));
    const qualities = results.map(({ calculation }) => calculation.signals.find((s) => s.label === 'quality').value);
    expect(qualities).toEqual([1, 1.12, 1.12, 1.04, 0.96, 0.88, 0.85, 0.85].map(near));
  });

  it('takes flat imbalance in place of the computed, and says when the cap cuts it', () => {
    const { last } = taking(card('a', { imbalanceFlat: 150 }), card('b', { imbalanceFlat: 150 }));
    expect(last).toMatchObject({ imbalanceDelta: 150, deltas: { imbalance: 50 } });
    expect(last.warnings).toEqual(['Imbalance reaches its limit.']);
  });

  it('shows stats as they count after their caps', () => {
    const { last, state } = taking(card('a', { rewardCritRate: 1, rewardCritDamage: 5, costMaxHpMultiplier: 0 }));
    expect(last.after).toMatchObject({ critRate: 0.8, critDamage: near(5.2), maxHp: 10 });
    expect(state.critDamage).toBe(6.5);
    expect(last.warnings).toHaveLength(3);
  });

  it('previews a card that adds attack and ends guttering exactly as it applies it', () => {
    const [state, service] = [freshState(), newService()];
    state.setCurrentHp(14);
    const halving = card('halving', { costMaxHpMultiplier: 0.5 });
    const preview = service.preview(state, halving);
    expect(state.isGuttering).toBe(true);
    expect(preview.warnings).toEqual(['Guttering ends, and its damage bonus with it.']);
    expect(preview.matches(service.apply(state, halving))).toBe(true);
    expect(preview.matches(JSON.parse(JSON.stringify(preview)))).toBe(true);
    expect(preview.matches(service.preview(freshState(), halving))).toBe(false);
  });

  it('fills the places of its template, and leaves others as written', () => {
    const previewTemplate = '{before.maxHp} → {after.maxHp}, {deltas.additiveSum%} {nothing} {constructor}';
    expect(taking(card('a', { previewTemplate })).last.previewText).toBe('100 → 95, 10% {nothing} {constructor}');
  });

  it('publishes the same fields under two names, and nothing for a refusal', () => {
    const [events, state, heard] = [new EventBus(), freshState(), []];
    events.onAny((event) => heard.push(event));
    for (const method of ['preview', 'apply', 'apply', 'preview']) newService(events)[method](state, card('a'));
    expect(heard.map(({ event }) => event)).toEqual(['sacrifice_previewed', 'sacrifice_applied']);
    expect({ ...heard[0], event: 'sacrifice_applied' }).toEqual(heard[1]);
    expect(heard[1]).toMatchObject({ definitionId: 'a', integrityAfter: state.integrity });
  });

  it('undoes its cost when a later step fails', () => {
    const state = freshState();
    state.multiplyAttackSpeed(1e307);
    const before = state.snapshot();
    expect(() => newService().apply(state, card('a', { rewardAttackSpeedMultiplier: 10 }))).toThrow('finite');
    expect(state.snapshot()).toEqual(before);
  });

  it('takes every number from the balance', () => {
    const generous = { ...balance, gain: { byStrength: [1, 1, 1, 1, 1], base: 2, scale: 0, exponent: 1 } };
    expect(new SacrificeService(generous).apply(RunState.create(generous, 1), card('a')).gain).toBe(2);
  });

  it.each([
    ['already taken', [card('a'), card('a')]],
    ['prerequisite', [card('a'), card('b', { prerequisiteMinSacrifices: 2 })]],
    ['group "heart"', [card('a', { exclusiveGroup: 'heart' }), card('b', { exclusiveGroup: 'heart' })]],
    ['banned', [card('a', { bannedWith: ['b'] }), card('b')]],
    ['banned', [card('a'), card('b', { bannedWith: ['a'] })]],
    ['2 locks', [card('a', { costStructuralLocks: ['x', 'y'] }), card('b', { costStructuralLocks: ['z'] })]],
    ['3 taxes', [card('a', { costActionTaxes: ['w', 'x', 'y'] }), card('b', { costActionTaxes: ['z'] })]],
    ['would not lower integrity', [card('a', { costMaxHpMultiplier: 0 }), card('b')]],
    ['not valid: strength', [card('a'), { ...card('b'), strength: 9 }]],
    ['not valid', [card('a'), undefined]],
  ])('is refused with the reason: %s', (reason, cards) => {
    const { results, last } = taking(...cards);
    expect(results.map(({ ok }) => ok)).toEqual([true, false]);
    expect(last.failureReason).toContain(reason);
  });

  it('does not count a lock that is already held against the limit', () => {
    const locks = { costStructuralLocks: ['x', 'y'] };
    expect(taking(card('a', locks), card('b', locks)).last).toMatchObject({
      ok: true,
      deltas: { structuralLocks: [] },
    });
  });
});
