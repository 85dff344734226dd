// The statuses, triggers and cards of an extreme pack.
import { times } from '../../../support/times.js';

const EVENTS = ['hit', 'hit', 'crit', 'kill', 'hurt', 'hurt', 'death', 'dodge', 'block', 'parry', 'stage_start'];

export const inflictsOf = ({ one, edge, many }, names) =>
  times(many(one(0, 1, 2), 8), () => ({ status: names.status(), stacks: edge(1, 1000) }));

export const summonOf = ({ many, distance }, enemy) => ({
  enemy,
  count: many(2, 1, 256),
  distance: distance(30),
  limit: many(6, 1, 10_000, 10_000),
});

function opcodeOf(dice, names, on, selfStatus) {
  const { one, edge, many, maybe, amount, multiplier } = dice;
  const damage = () => ({
    skillMultiplier: multiplier(),
    baseDamage: maybe(amount(1)),
    share: maybe(multiplier()),
    tags: one([], names.tags),
  });
  const at = one('player', 'target');
  const stacks = edge(1, 1000);
  const withTarget = [
    () => ({ op: 'deal_damage', ...damage() }),
    () => ({ op: 'apply_status', status: names.status(), stacks }),
  ];
  return one(
    ...(on === 'stage_start' ? [] : withTarget),
    () => ({
      op: 'burst',
      at,
      radius: dice.size(60),
      knockback: dice.distance(50),
      stopsAtWalls: dice.flag(),
      inflicts: inflictsOf(dice, names),
      ...damage(),
    }),
    () => ({ op: 'projectile', projectile: names.projectile(), at, count: many(1, 64), spread: dice.angle(0.1) }),
    () => ({ op: 'heal', amount: amount(1), ratio: dice.ratio(0), share: maybe(multiplier()) }),
    () => ({ op: 'restore_stamina', amount: amount(5) }),
    () => ({ op: 'apply_status', status: selfStatus(), to: 'player', stacks }),
    () => ({ op: 'add_modifier', amount: edge(0.1, -1, 100, 100), durationTicks: dice.life(20) }),
    () => ({ op: 'add_barrier', amount: amount(5), max: maybe(amount(50)) }),
    () => ({ op: 'add_resource', resource: one(...names.resources), amount: edge(1, -1e9, 1e9) }),
    () => ({ op: 'summon', ...summonOf(dice, names.enemy()) }),
  )();
}

function triggerOf(dice, names, selfStatus) {
  const { one, edge, many, maybe, rarely } = dice;
  const on = one(...EVENTS);
  const ofTarget = {
    tag: rarely(undefined, names.tags[0]),
    status: rarely(undefined, names.status()),
    targetHpAtMost: rarely(undefined, 0, 1),
  };
  const when = {
    // Packs refuse deaths that are certain to summon each other.
    chance: on === 'death' ? 1 - Number.EPSILON : rarely(1, 0, 0.5),
    hpAtMost: rarely(undefined, 0, 1),
    cooldownTicks: maybe(edge(3, 0, 1_000_000)),
    ...(on !== 'stage_start' && ofTarget),
  };
  // Eight of one opcode pile up, where eight different ones would not.
  const same = maybe(opcodeOf(dice, names, on, selfStatus));
  return { on, when, do: times(many(2, 1, 8, 8), () => same ?? opcodeOf(dice, names, on, selfStatus)) };
}

/** Cards may lead only to these, which never change max HP or armour for good. */
const isForCards = (i) => i % 2 === 0;
const cardStatusOf = (dice, names) => () => `s${2 * Number(dice.id('', Math.ceil(names.statuses / 2)))}`;

export function statusOf(dice, names, i) {
  const { one, edge, many, maybe, rarely, amount } = dice;
  const permanent = one(false, false, true);
  const stats = names.stats.filter((stat) => !(permanent && isForCards(i) && ['maxHp', 'armour'].includes(stat)));
  const resistances = [...names.tags, ...names.spareTags].map((tag) => `resistance.${tag}`);
  const changes = (value) => {
    const ofTags = value();
    return Object.fromEntries([
      ...times(one(1, 3, 20), () => [one(...stats), value()]),
      ...one([], resistances).map((stat) => [stat, ofTags]),
    ]);
  };
  const perStack = () => edge(0.05, -1, 0, 100);
  const selfStatus = isForCards(i) ? cardStatusOf(dice, names) : names.status;
  return {
    id: `s${i}`,
    ...(permanent ? { permanent } : { durationTicks: dice.life(15) }),
    maxStacks: edge(3, 1, 1000, 1000),
    periodTicks: edge(4, 1, 1, 1_000_000),
    baseDamage: one(0, 1e-6, amount(1)),
    heal: maybe(amount(1)),
    tags: one([], names.tags),
    add: maybe(changes(() => edge(0.1, -1e9, Number.MIN_VALUE, 1e9))),
    multiply: maybe(changes(() => dice.multiplier(1.1))),
    modifiers: { speed: perStack(), vulnerability: perStack(), damage: perStack() },
    control: rarely(undefined, 'stun', 'root', 'silence'),
    team: one(undefined, undefined, undefined, undefined, names.team()),
    reflects: one(false, false, true),
    triggers: maybe(times(many(2, 16), () => triggerOf(dice, names, selfStatus))),
  };
}

export function cardOf(dice, names, i) {
  const { one, edge, many } = dice;
  return {
    id: `c${i}`,
    displayName: 'Card',
    strength: one(1, 5),
    roles: ['CONTINUATION', 'RISK_ESCALATION', 'PIVOT_STABILIZE'],
    baseWeight: edge(1, 0, Number.MIN_VALUE, 1e6),
    costMaxStaminaMultiplier: 0.99,
    costArmourMultiplier: dice.ratio(1),
    costActionTaxes: one([], [`x${i}`]),
    imbalanceFlat: edge(0, 1e6),
    rewardGenericMore: true,
    rewardAdditive: edge(0, 100),
    rewardCritDamage: edge(0, 100),
    rewardAttackSpeedMultiplier: edge(1, 0.1, 10),
    triggers: times(many(3, 16), () => triggerOf(dice, names, cardStatusOf(dice, names))),
  };
}

export const taxOf = ({ one, rarely, multiplier }, i) => ({
  id: `x${i}`,
  displayName: 'Tax',
  action: one('attack', 'attack', 'heavy_attack', 'dodge', 'block', 'block', 'heal'),
  staminaMultiplier: rarely(1, 0, 1000),
  recoveryMultiplier: multiplier(),
});
