// Builds a pack from a seed, with its fields at or near the ends of their ranges.
import frozenBase from '../../../support/fixtures/base.json' with { type: 'json' };
import { times } from '../../../support/times.js';
import { attackOf, projectileOf } from './attacks.ts';
import { diceOf } from './dice.ts';
import { cardOf, statusOf, taxOf } from './effects.ts';
import { bossOf, enemyOf, loadoutOf, playerOf, propOf } from './fighters.ts';
import { ATTACKS, namesOf, PROJECTILES } from './names.ts';
import { arenasOf, rankOf, routeOf, stagesOf } from './stages.ts';

function balanceOf({ edge, many, rarely, amount, multiplier, ratio }) {
  const scale = () => edge(1.5, 0.1, 10);
  const softCap = () => ({ knee: edge(4, 1, 1000), slope: ratio() });
  return {
    start: {
      maxHp: rarely(1e9, 10),
      maxStamina: 1e9,
      armour: amount(10),
      attack: amount(10),
      critRate: ratio(),
      critDamage: multiplier(2),
      attackSpeed: edge(1, 0.1, 10),
    },
    caps: { critRate: 1, imbalance: amount(200), taxes: 16 },
    softCaps: { critDamage: softCap(), attackSpeed: softCap(), more: softCap() },
    damage: { armourScale: edge(100, 0.001, 1e9) },
    gain: { byStrength: times(5, () => edge(0.2, 0, 10)), base: edge(0.5, 0, 10), scale: edge(1.5, 0, 10) },
    elite: { hpMultiplier: scale(), attackMultiplier: scale(), speedMultiplier: scale(), sizeMultiplier: scale() },
    triggers: { depthLimit: edge(4, 1, 16), perTickLimit: many(256, 10_000) },
    knockback: { decay: edge(0.8, 0, 0.99), restSpeed: edge(4, 0.001, 10_000) },
    hitStop: { maxTicks: rarely(1, 0, 600) },
  };
}

/** The base pack without its player, and the extreme pack. */
export function packsOf(seed) {
  const dice = diceOf(seed);
  const names = namesOf(dice);
  const { player, ...base } = frozenBase;
  const held = dice.edge(3, 1, 16);
  // The rest are for the altars.
  const cards = times(held + 3, (i) => cardOf(dice, names, i));
  const ids = cards.map(({ id }) => id);
  const pack = {
    manifest: { id: 'extreme', version: '1.0.0', dependencies: { base: '*' } },
    balance: balanceOf(dice),
    teams: names.teams,
    stats: ['own'],
    player: playerOf(dice, names, player),
    statuses: times(names.statuses, (i) => statusOf(dice, names, i)),
    projectiles: times(PROJECTILES, (i) => projectileOf(dice, names, i)),
    attacks: times(ATTACKS, (i) => attackOf(dice, names, i)),
    enemies: [
      ...times(names.enemies, (i) => enemyOf(dice, names, i)),
      ...['keg', 'trap'].map((id) => propOf(dice, names, id)),
    ],
    bosses: [bossOf(dice, names)],
    sacrifices: cards,
    taxes: times(cards.length, (i) => taxOf(dice, i)),
    loadouts: [loadoutOf(dice, names, ids.slice(0, held))],
    arenas: arenasOf(dice),
    stages: stagesOf(dice, names),
    routes: times(3, (i) => routeOf(dice, i, ids)),
    ranks: [rankOf(dice)],
  };
  return [base, JSON.parse(JSON.stringify(pack))];
}
