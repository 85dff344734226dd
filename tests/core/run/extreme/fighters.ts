// The enemies, props, boss, player and loadout of an extreme pack.
import { times } from '../../../support/times.js';
import { volleysOf } from './attacks.ts';
import { summonOf } from './effects.ts';

function traitsOf({ one, edge, many, maybe, rarely, amount, wait, flag }, names) {
  const stat = () => maybe(rarely(edge(1, 1e9), -1e9, 0, Number.MIN_VALUE));
  const resource = () => ({ max: rarely(edge(20, 1e9), 0), regen: amount(10), delayTicks: wait(2) });
  return {
    stats: { own: stat(), speed: stat(), attackSpeed: stat(), damage: stat(), vulnerability: stat() },
    resources: Object.fromEntries(names.resources.map((name) => [name, resource()])),
    barrier: maybe(amount(10)),
    statuses: times(many(one(0, 1, 2), 16), names.status),
    wholeDamage: flag(),
  };
}

const movesOf = ({ one, edge, rarely, wait }, names) =>
  times(edge(2, 1, 16), () => ({
    attack: names.attack(),
    maxRange: rarely(10_000, 0),
    weight: edge(1, Number.MIN_VALUE, 1000),
    cooldownTicks: wait(2),
    followUps: times(edge(one(0, 1), 8), names.attack),
  }));

function creatureOf(dice, names, heirs) {
  const { one, edge, many, maybe, rarely, amount, wait, size, distance } = dice;
  const share = edge(0.5, -100, 1);
  return {
    displayName: 'Enemy',
    behaviour: one('melee', 'melee', 'ranged', 'stationary'),
    maxHp: edge(one(20, 1000), 1, 1e9, 1e9),
    armour: amount(5),
    attack: amount(3),
    resistances: Object.fromEntries(one([], [...names.tags, ...names.spareTags]).map((tag) => [tag, share])),
    speed: distance(100),
    turnRate: maybe(edge(5, 0, 1000)),
    radius: size(),
    hurtRadius: size(),
    mass: edge(1, 0.01, 10_000),
    poise: amount(1),
    hurtTicks: wait(2),
    spawnTicks: wait(),
    restTicks: wait(2),
    keepDistance: distance(0),
    strafe: dice.ratio(0),
    strafeTicks: dice.life(10),
    guard: one(undefined, undefined, { arc: edge(3, 0, 7), damageMultiplier: dice.ratio() }),
    onDeath: maybe({
      projectiles: volleysOf(dice, names),
      summons: times(heirs > 0 ? many(1, 8) : 0, () => summonOf(dice, dice.id('e', heirs))),
    }),
    team: one('enemy', 'enemy', one('enemy', ...names.teams)),
    retargetTicks: maybe(dice.life(5)),
    invulnerabilityTicks: rarely(undefined, 1, 1_000_000),
    ...traitsOf(dice, names),
  };
}

/** Past the first few they are brief, so that thousands of kinds fit in a pack. */
export function enemyOf(dice, names, i) {
  const { one, edge, size } = dice;
  const pooled = { id: `e${i}`, pools: { all: edge(1, Number.MIN_VALUE, 1000) } };
  // A death summons only earlier kinds, so there is no cycle.
  if (i < 5) return { ...pooled, ...creatureOf(dice, names, i), moves: movesOf(dice, names) };
  const radius = Math.max(0.5, size() - i / names.enemies);
  return { ...pooled, displayName: 'Enemy', maxHp: one(1, 1e9), speed: one(0, 10_000), radius, team: names.team() };
}

export const propOf = (dice, names, id) => ({
  id,
  ...creatureOf(dice, names, 5),
  team: dice.one('neutral', 'neutral', 'player'),
  intangible: id === 'trap',
  moves: movesOf(dice, names),
});

export function bossOf(dice, names) {
  const { edge, maybe, wait } = dice;
  const phases = times(edge(2, 1, 8), (i) => ({
    hpAtMost: i === 7 ? 0 : 1 - i * 1e-9,
    moves: movesOf(dice, names),
    opener: maybe(names.attack()),
    speedMultiplier: dice.multiplier(),
    restTicks: maybe(wait()),
    invulnerableTicks: wait(),
  }));
  return { id: 'boss', ...creatureOf(dice, names, 5), phases };
}

export function playerOf(dice, names, usual) {
  const { edge, rarely, wait, size, distance, ratio, life } = dice;
  return {
    ...usual,
    radius: size(),
    hurtRadius: size(),
    mass: edge(4, 0.01, 10_000),
    speed: distance(120),
    comboTicks: life(20),
    dodge: { ticks: 2, invulnerableTicks: wait(1), recoveryTicks: wait(1), speed: distance(300), staminaCost: 0 },
    block: {
      ...usual.block,
      arc: rarely(7, 0),
      damageMultiplier: ratio(),
      staminaCost: rarely(0, 1e9),
      recoveryTicks: wait(1),
      parryTicks: rarely(2, 0, 1_000_000),
      parryStaggerTicks: wait(2),
      parryHitStopTicks: wait(),
      reflects: dice.flag(),
    },
    heal: { charges: edge(3, 0, 99), ticks: 1, ratio: ratio(), moveMultiplier: ratio() },
    hurt: { ticks: wait(1), invulnerableTicks: wait(1) },
    ...traitsOf(dice, names),
  };
}

export const loadoutOf = (dice, names, sacrifices) => ({
  id: 'all',
  displayName: 'All',
  combo: times(dice.edge(3, 1, 8), names.attack),
  heavyAttack: names.attack(),
  sacrifices,
  ...traitsOf(dice, names),
});
