import { TICK_RATE } from 'excalibur-scabbard/core';
import { afterAll, describe, expect, test } from 'vitest';
import { Yard } from './yard.js';

const yard = await Yard.create();
const { locks, taxes, statuses, sacrifices, player, attacks } = yard.run.registry;
afterAll(() => yard.run.dispose());

const numbersIn = (text) => (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);
const cardsWith = (field, id) =>
  [...sacrifices.values()].filter((card) => card[field].includes(id)).map(({ id }) => id);

/** The word by which a description names each action. */
const WORDS = {
  attack: /light attack/i,
  heavy_attack: /heavy attack/i,
  dodge: /dodge/i,
  block: /block/i,
  heal: /heal/i,
};

describe.each([...locks.values()])('the lock $displayName', ({ id, action, description }) => {
  test(description, () => {
    const stateAfterPress = (cardId) => {
      yard.begin(cardId).setHp(50);
      yard.wait(1, { pressed: [action] });
      return yard.player.state;
    };
    expect(description).toMatch(WORDS[action]);
    expect(stateAfterPress()).toBe(action);
    expect(cardsWith('costStructuralLocks', id)).not.toEqual([]);
    for (const cardId of cardsWith('costStructuralLocks', id)) {
      expect(stateAfterPress(cardId)).toBe('idle');
      expect(yard.refusals).toEqual([{ action, reason: 'locked' }]);
    }
  });
});

describe.each([...taxes.values()])('the tax $displayName', ({ id, action, description }) => {
  const staminaSpent = () =>
    -yard.change('currentStamina', () =>
      action === 'block' ? yard.meet(yard.place(), 'block') : yard.wait(1, { pressed: [action] }),
    );
  const { windupTicks, activeTicks } = attacks.get(player.combo[0]);
  const untaxedTicks = { attack: windupTicks + activeTicks, dodge: player.dodge.ticks, heal: 0 };
  const recoveryTicks = () => yard.act(action) - untaxedTicks[action];

  test(description, () => {
    const isStamina = description.includes('stamina');
    const measure = (cardId) => {
      yard.begin(cardId).setHp(50);
      return isStamina ? staminaSpent() : recoveryTicks();
    };
    const [percent] = numbersIn(description);
    const expected = measure() * (1 + percent / 100);
    expect(description).toMatch(WORDS[action]);
    expect(cardsWith('costActionTaxes', id)).not.toEqual([]);
    for (const cardId of cardsWith('costActionTaxes', id)) {
      expect(measure(cardId)).toBeCloseTo(isStamina ? expected : Math.ceil(expected));
    }
  });
});

describe('statuses', () => {
  const saidOf = (id) => numbersIn(statuses.get(id).description);
  const ticksUntilGone = (actor) => {
    const { ticksLeft } = actor.statuses.active[0];
    yard.wait(ticksLeft);
    expect(actor.statuses.active).toEqual([]);
  };
  /** Stops on the tick that the status arrives, and gives the seconds that it has to run. */
  const inflict = (actor, action) => {
    yard.wait(1, { pressed: [action] });
    while (actor.statuses.active.length === 0) yard.wait(1);
    return (actor.statuses.active[0].ticksLeft + 1) / TICK_RATE;
  };
  const paceOf = (actor, input) => {
    const { x, y } = actor;
    yard.wait(10, input);
    return Math.hypot(actor.x - x, actor.y - y) * (TICK_RATE / 10);
  };

  test(statuses.get('burn').description, () => {
    const [damage, period, seconds, stacks] = saidOf('burn');
    const post = yard.begin('kindling').place();
    expect(inflict(post, 'attack')).toBe(seconds);
    const doses = yard.during(() => ticksUntilGone(post));
    expect(doses.map(({ percent }) => percent)).toEqual(
      Array(seconds / period).fill((100 * damage) / yard.state.attack),
    );
    for (let i = 0; i < stacks + 2; i++) yard.slash();
    expect(post.statuses.stacksOf('burn')).toBe(stacks);
  });

  test(statuses.get('slow').description, () => {
    const [percent, seconds] = saidOf('slow');
    const ghoul = yard.begin('cold_set').place('ghoul');
    expect(inflict(ghoul, 'attack')).toBe(seconds);
    expect(ghoul.statuses.speedMultiplier).toBeCloseTo(1 - percent / 100);
    ticksUntilGone(ghoul);
  });

  test(statuses.get('brittle').description, () => {
    const [percent, seconds] = saidOf('brittle');
    const post = yard.begin('signet').place();
    expect(inflict(post, 'heavy_attack')).toBe(seconds);
    yard.lower();
    expect(yard.slash()[0].percent).toBe(100 + percent);
    ticksUntilGone(post);
    expect(yard.slash()[0].percent).toBe(100);
  });

  test(statuses.get('haste').description, () => {
    const [percent, seconds] = saidOf('haste');
    const knight = yard.begin('updraught').player;
    expect(inflict(knight, 'dodge')).toBe(seconds);
    yard.lower();
    expect(paceOf(knight, { move: { x: 0, y: 1 } })).toBeCloseTo(player.speed * (1 + percent / 100), 1);
    ticksUntilGone(knight);
  });
});
