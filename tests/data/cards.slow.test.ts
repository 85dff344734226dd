// Each card's trial is handed the numbers in its text, in order, and must find every one of them in play.
import { createRegistry, TICK_RATE, validateSacrifice } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { afterAll, describe, expect, test } from 'vitest';
import { Yard } from './yard.js';

const registry = createRegistry([basePack, tallowPack, descentPack]);
const cards = [...registry.sacrifices.values()];
const yard = await Yard.create();
afterAll(() => yard.run.dispose());

const numbersIn = (text) => (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);
const statusesOf = (actor) => actor.statuses.active.map(({ status }) => status.displayName);
const slashUntil = (isDone) => {
  for (let tries = 0; tries < 100; tries++) {
    const hits = yard.slash();
    if (isDone(hits)) return hits;
  }
  throw new Error('It never happened');
};

function weaponHitsGive(status) {
  const post = yard.place();
  yard.slash();
  expect(statusesOf(post)).toEqual([status]);
}

function onlyHeavyAttacksGive(status) {
  const post = yard.place();
  yard.slash();
  expect(statusesOf(post)).toEqual([]);
  yard.act('heavy_attack');
  expect(statusesOf(post)).toEqual([status]);
  return post;
}

/** The damage bonus that something starts is there on its last tick but one, and gone just after. */
function bonusFollows(start, percent, seconds) {
  const strikeAfter = (ticks) => {
    yard.begin(yard.cardId);
    const firings = [];
    const note = ({ tick }) => firings.push(tick);
    yard.run.events.on('trigger_fired', note);
    start();
    yard.run.events.off('trigger_fired', note);
    expect(firings).toHaveLength(1);
    yard.wait(ticks - (yard.run.tick - firings[0]));
    const post = yard.place();
    return yard.slash().find(({ targetId }) => targetId === post.actorId).percent;
  };
  expect(strikeAfter(seconds * TICK_RATE - 15)).toBe(100 + percent);
  expect(strikeAfter(seconds * TICK_RATE + 10)).toBe(100);
}

/** Does something over and over, and finds the card's trigger firing as often as its text allows. */
function firesOnceIn(seconds, repeat) {
  let clock = 0;
  const firings = [];
  const { run } = yard;
  const count = () => (clock += run.hitStop === 0 ? 1 : 0);
  const note = () => firings.push(clock);
  run.on('dispatched', count).events.on('trigger_fired', note);
  while (firings.length < 3) repeat();
  run.off('dispatched', count).events.off('trigger_fired', note);
  const gap = firings[2] - firings[1];
  expect(gap).toBeGreaterThanOrEqual(seconds * TICK_RATE - 1);
  expect(gap).toBeLessThan(2 * seconds * TICK_RATE);
  expect(registry.sacrifices.get(yard.cardId).triggers[0].when.cooldownTicks).toBe(seconds * TICK_RATE);
}

function fireBurnsFor(seconds, percent, post) {
  expect(yard.launched).toEqual(['tallow_fire']);
  const [fire] = yard.run.encounter.projectiles;
  while (yard.run.encounter.projectiles.length > 0) yard.wait(1);
  expect(fire.age).toBe(seconds * TICK_RATE);
  expect(statusesOf(post)).toEqual(['Burn']);
  // The burn's doses are credited to the card too.
  expect(yard.byCard().filter((each) => each === percent)).toHaveLength(fire.age / fire.config.repeatTicks);
}

function strikesAgainOnlyWhen(prepare, inside, outside, percent) {
  const post = yard.place();
  prepare(outside, post);
  expect(yard.byCard(yard.slash())).toEqual([]);
  prepare(inside, post);
  expect(yard.byCard(yard.slash())).toEqual([percent]);
}

/** Stamina that an answer to a blow gains over the same answer without the card. */
function staminaFrom(answer) {
  const { cardId } = yard;
  const [held, bare] = [cardId, undefined].map((id) => {
    yard.begin(id);
    yard.player.spendStamina(40);
    const post = yard.place();
    return yard.change('currentStamina', () => yard.meet(post, answer));
  });
  yard.begin(cardId);
  return Math.round(held - bare);
}

function seekersHit(count, percent, launch) {
  const far = yard.place('post', 0, 110);
  launch();
  expect(yard.launched).toEqual(Array(count).fill('seeking_spark'));
  yard.wait(90);
  expect(yard.byCard(yard.hits.filter(({ targetId }) => targetId === far.actorId))).toEqual(Array(count).fill(percent));
}

const killStraw = () => {
  yard.place('straw');
  yard.act('attack');
};

/** An arrow that is loosed now comes back and hits its archer, and the status that turns it lasts so long. */
function shotsTurnBackFor(seconds) {
  const [{ status }] = yard.player.statuses.active;
  expect([status.displayName, status.durationTicks]).toEqual(['Mirrored', seconds * TICK_RATE]);
  const archer = yard.place('archer', 0, 60);
  archer.startAttack('archer_shot');
  const hits = yard.during(() => expect(yard.change('currentHp', () => yard.wait(75))).toBe(0));
  expect(hits.map(({ targetId }) => targetId)).toEqual([archer.actorId]);
  yard.wait(seconds * TICK_RATE - 75);
  expect(statusesOf(yard.player)).toEqual([]);
}

const allies = () => yard.run.liveEnemies.filter(({ isAlly }) => isAlly);
const barrier = () => yard.player.barrier;

function alliesGive(status, post = yard.place('post', 40)) {
  while (!statusesOf(post).includes(status)) yard.wait(1);
}

function fightBeginsWithBarrier(amount) {
  yard.player.combatUnit.health.barrier = 3;
  yard.run.beginBoss();
  expect(barrier()).toBe(amount);
}

/** One shot strikes so many of a row of posts, each once, though there are more. */
function shotLeaps(projectileId, percent, foes, loose) {
  for (let i = 0; i < foes + 2; i++) yard.place('post', 90 + 30 * i, 60);
  loose();
  yard.wait(150);
  expect(yard.launched).toEqual([projectileId]);
  const ofBurn = (100 * registry.statuses.get('burn').baseDamage) / yard.state.attack;
  const hits = yard.hits.filter((hit) => hit.cause === yard.cardId && hit.percent !== ofBurn);
  expect(yard.byCard(hits)).toEqual(Array(foes).fill(percent));
  expect(new Set(hits.map(({ targetId }) => targetId)).size).toBe(foes);
}

const TRIALS = {
  descent_polished_guard(seconds) {
    yard.meet(yard.place('post', 35), 'block');
    shotsTurnBackFor(seconds);
  },
  descent_smoke_and_mirrors(seconds) {
    yard.dodge();
    shotsTurnBackFor(seconds);
  },
  descent_bright_edge(seconds) {
    yard.finisher();
    shotsTurnBackFor(seconds);
  },
  descent_little_brothers(count) {
    yard.run.beginBoss();
    expect(allies()).toHaveLength(count);
    alliesGive('Brittle');
  },
  descent_votive_offering(seconds, most) {
    const post = yard.place('post', 22);
    firesOnceIn(seconds, () => yard.act('attack'));
    expect(allies()).toHaveLength(most);
    expect(statusesOf(post)).toEqual(['Burn']);
  },
  descent_lost_wax(most) {
    const post = yard.place('post', 30);
    const counts = Array.from({ length: most + 1 }, () => (yard.meet(post), allies().length));
    expect(counts).toEqual([1, 2, most, most]);
    alliesGive('Brittle', post);
  },
  descent_sanctuary_lamp() {
    yard.run.beginBoss();
    expect(allies()).toHaveLength(1);
    alliesGive('Burn');
  },
  descent_leaping_flame(percent, more) {
    shotLeaps('descent_leaping_flame', percent, 1 + more, () => {
      const post = yard.finisher();
      expect(statusesOf(post)).toEqual(['Burn']);
    });
  },
  descent_glint: (percent, more) =>
    shotLeaps('descent_glint', percent, 1 + more, () => {
      yard.place();
      slashUntil((hits) => hits.some(({ isCritical }) => isCritical));
    }),
  descent_pass_the_light: (percent, more) =>
    shotLeaps('descent_passed_light', percent, 1 + more, () => {
      yard.place('straw');
      yard.slash();
    }),
  descent_second_skin: (amount) => fightBeginsWithBarrier(amount),
  descent_beeswax: (amount) => fightBeginsWithBarrier(amount),
  descent_layer_on_layer(amount, most) {
    const post = yard.place('post', 35);
    const afterParries = Array.from({ length: 5 }, () => (yard.meet(post, 'parry'), yard.lower(), barrier()));
    expect(afterParries).toEqual([1, 2, 3, 4, 5].map((times) => Math.min(most, times * amount)));
  },
  descent_gleanings(amount, most) {
    const afterKills = Array.from({ length: most + 1 }, () => (yard.place('straw'), yard.slash(), barrier()));
    expect([afterKills[0], ...afterKills.slice(-2)]).toEqual([amount, most, most]);
  },
  hairline_crack() {
    const post = yard.place();
    slashUntil(([hit]) => {
      expect(statusesOf(post)).toEqual(hit.isCritical ? ['Brittle'] : []);
      return hit.isCritical;
    });
  },
  last_word(percent) {
    yard.finisher();
    expect(yard.byCard()).toEqual([percent]);
    expect(yard.byCard(yard.slash())).toEqual([]);
  },
  shavings(count, percent) {
    const [near, behind] = [yard.place(), yard.place('post', 60)];
    slashUntil(([hit]) => {
      expect(yard.launched).toHaveLength(hit.isCritical ? count : 0);
      return hit.isCritical;
    });
    yard.wait(30);
    for (const { actorId } of [near, behind]) {
      expect(yard.byCard(yard.hits.filter(({ targetId }) => targetId === actorId))).toEqual(Array(count).fill(percent));
    }
  },
  small_mercy(hp, percent) {
    strikesAgainOnlyWhen((share, post) => post.health.setCurrentHp((post.maxHp * share) / 100), hp, hp + 1, percent);
  },
  running_wax: (percent, seconds) => bonusFollows(killStraw, percent, seconds),

  kindling: () => weaponHitsGive('Burn'),
  flashpoint(percent) {
    killStraw();
    const post = yard.finisher();
    expect(statusesOf(post)).toEqual(['Burn']);
    expect(yard.byCard()).not.toContain(percent);
    const neighbour = yard.place('post', 60);
    post.health.setCurrentHp(1);
    yard.wait(30);
    expect(yard.byCard(yard.hits.filter(({ targetId }) => targetId === neighbour.actorId))[0]).toBe(percent);
    expect(statusesOf(neighbour)).toEqual(['Burn']);
  },
  bellows(stacks) {
    expect(onlyHeavyAttacksGive('Burn').statuses.stacksOf('burn')).toBe(stacks);
  },
  spitting_wick(chance, count, percent) {
    const post = yard.place();
    slashUntil(() => yard.launched.length > 0);
    expect(yard.launched).toEqual(Array(count).fill('ember'));
    expect(yard.byCard()[0]).toBe(percent);
    expect(statusesOf(post)).toEqual(['Burn']);

    const rolls = () => yard.hits.filter(({ tags }) => tags.includes('weapon')).length;
    yard.begin('spitting_wick');
    while (rolls() < 240) {
      for (let i = -15; i < 15; i++) yard.place('straw', 26, i);
      yard.slash();
    }
    expect(Math.abs((100 * yard.launched.length) / count / rolls() - chance)).toBeLessThan(9);
  },
  spilt_tallow(seconds, percent, cooldown) {
    fireBurnsFor(seconds, percent, yard.finisher());
    firesOnceIn(cooldown, () => yard.act('attack'));
  },
  backdraught(percent) {
    const post = yard.place('light_post');
    const { x } = post;
    yard.meet(post);
    expect(yard.byCard()).toEqual([percent]);
    expect(statusesOf(post)).toEqual(['Burn']);
    yard.wait(20);
    expect(post.x).toBeGreaterThan(x + 20);
  },
  feed_the_flame(percent) {
    const post = yard.finisher();
    expect(statusesOf(post)).toEqual(['Burn']);
    expect(yard.byCard()).not.toContain(percent);
    expect(yard.byCard(yard.slash())).toContain(percent);
  },
  bonfire(percent, cooldown) {
    const bystander = yard.place('post', 90);
    yard.finisher();
    expect(yard.byCard().slice(0, 2)).toEqual([percent, percent]);
    expect(statusesOf(bystander)).toEqual(['Burn']);
    yard.begin('bonfire', 'rushlight').place();
    // Quick enough that finishers come more often than the card may answer.
    for (const card of ['quick_wick', 'light_hand', 'running_wax']) yard.run.debugApplySacrifice(card);
    firesOnceIn(cooldown, () => yard.act('attack'));
  },

  sealing_wax(hp) {
    yard.setHp(50);
    const post = yard.place();
    expect(yard.change('currentHp', () => yard.meet(post, 'block'))).toBeLessThan(0);
    yard.lower();
    expect(yard.change('currentHp', () => yard.meet(post, 'parry'))).toBeCloseTo(hp);
  },
  scalding_guard(percent) {
    const post = yard.place();
    for (const answer of ['block', 'parry']) {
      expect(yard.byCard(yard.during(() => yard.meet(post, answer)))).toEqual([percent]);
      expect(statusesOf(post)).toEqual(['Slow']);
      yard.lower();
    }
  },
  answer_in_kind: (percent, seconds) =>
    bonusFollows(() => yard.meet(yard.place('post', 35), 'parry'), percent, seconds),
  recast(percent) {
    yard.setHp(30);
    expect(yard.change('hpRatio', () => yard.run.beginBoss())).toBeCloseTo(percent / 100);
  },
  drippings(hp, cooldown) {
    yard.setHp(50);
    expect(yard.change('currentHp', killStraw)).toBeCloseTo(hp);
    firesOnceIn(cooldown, killStraw);
  },
  cold_set: () => weaponHitsGive('Slow'),
  unblemished: (hp, percent) => strikesAgainOnlyWhen((share) => yard.setHp(share), hp + 0.01, hp - 1, percent),
  signet: () => void onlyHeavyAttacksGive('Brittle'),
  set_in_the_socket(stamina, hp) {
    expect([staminaFrom('block'), staminaFrom('parry')]).toEqual([stamina, stamina]);
    yard.setHp(50);
    expect(yard.change('currentHp', () => yard.meet(yard.place(), 'parry'))).toBeCloseTo(hp);
    expect(statusesOf(yard.player)).toEqual(['Haste']);
  },
  broad_base(stamina) {
    expect([staminaFrom('block'), staminaFrom('parry')]).toEqual([stamina, stamina]);
  },

  smoke_ring(percent) {
    const post = yard.place();
    yard.dodge();
    expect(yard.byCard()).toEqual([percent]);
    expect(statusesOf(post)).toEqual(['Slow']);
  },
  trail_of_sparks: (count, percent) => seekersHit(count, percent, () => yard.dodge()),
  out_of_the_smoke: (percent, seconds) => bonusFollows(() => yard.dodge(), percent, seconds),
  second_wind(stamina) {
    yard.player.spendStamina(40);
    yard.place();
    // Stamina does not recover by itself this soon after it is spent.
    expect(yard.change('currentStamina', () => yard.wait(12, { pressed: ['attack'] }))).toBeCloseTo(stamina);
  },
  updraught() {
    yard.dodge();
    expect(statusesOf(yard.player)).toEqual(['Haste']);
  },
  flick_of_the_wrist(percent) {
    const behind = yard.place('post', 130);
    yard.finisher();
    yard.wait(30);
    expect(yard.byCard()).toEqual([percent, percent]);
    expect(statusesOf(behind)).toEqual(['Slow']);
  },
  cinder_step(seconds, percent) {
    const post = yard.place();
    yard.dodge();
    fireBurnsFor(seconds, percent, post);
  },
  wake: (count, percent) => seekersHit(count, percent, killStraw),
  nothing_but_smoke(stamina) {
    const dodge = () => yard.wait(1, { pressed: ['dodge'] });
    expect(yard.change('currentStamina', dodge)).toBeCloseTo(stamina - yard.player.costOf('dodge'));
  },

  last_light: (hp, percent) => strikesAgainOnlyWhen((share) => yard.setHp(share), hp - 0.01, hp + 1, percent),
  stubborn_stub(hp, percent) {
    let post = yard.place();
    const blow = yard.change('hpRatio', () => yard.meet(post));
    const struckTo = (share) => {
      yard.setHp(share - 100 * blow);
      return yard.change('hpRatio', () => yard.meet(post)) - blow;
    };
    expect(struckTo(hp + 1)).toBeCloseTo(0);
    expect(struckTo(hp - 0.01)).toBeCloseTo(percent / 100);
    yard.wait(90 * TICK_RATE);
    expect(struckTo(hp - 1)).toBeCloseTo(0);
    yard.run.beginBoss();
    post = yard.place();
    expect(struckTo(hp - 1)).toBeCloseTo(percent / 100);
  },
  spite: (percent, seconds) => bonusFollows(() => yard.meet(yard.place('post', 35)), percent, seconds),
  cauterised(share, hp, cooldown) {
    yard.place();
    const healedAt = (percent) => {
      yard.setHp(percent);
      return yard.change('currentHp', () => yard.act('attack'));
    };
    expect(healedAt(share + 1)).toBe(0);
    expect(healedAt(share - 0.01)).toBeCloseTo(hp);
    yard.setHp(20);
    firesOnceIn(cooldown, () => yard.act('attack'));
  },
};

describe.each(cards)('$displayName', (card) => {
  test('is valid, and its text fits on its face', () => {
    expect(
      validateSacrifice([...tallowPack.sacrifices, ...descentPack.sacrifices].find(({ id }) => id === card.id)),
    ).toEqual([]);
    expect(card.shortText).toMatch(/^.{10,90}$/);
  });

  test('changes the blows and the body as its preview says', () => {
    const { sacrifice } = yard.begin().run.debugPreviewSacrifice(card.id);
    const { after } = sacrifice;
    const bareTicks = yard.act('attack');
    yard.begin(card.id).place();
    const [{ finalDamage, isCritical }] = yard.slash();
    const blow = after.attack * (1 + after.additiveSum) * after.moreProduct * (isCritical ? after.critDamage : 1);
    expect(finalDamage).toBeCloseTo(blow);
    expect(yard.player.maxHp).toBeCloseTo(100 * card.costMaxHpMultiplier);
    expect(yard.state.maxStamina).toBeCloseTo(100 * card.costMaxStaminaMultiplier);
    if (card.costActionTaxes.includes('slow_attack')) return;
    expect(Math.abs(yard.begin(card.id).act('attack') - bareTicks / after.attackSpeed)).toBeLessThanOrEqual(1);
  });

  test(
    card.triggers.length > 0 ? `does what it says: ${card.shortText}` : 'promises nothing beyond its preview',
    () => {
      const numbers = numbersIn(card.shortText);
      if (card.triggers.length === 0) return expect(numbers).toEqual([]);
      expect(TRIALS[card.id]).toHaveLength(numbers.length);
      yard.begin(card.id);
      TRIALS[card.id](...numbers);
    },
  );
});
