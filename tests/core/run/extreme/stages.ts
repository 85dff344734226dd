// The rooms, stages, routes and ranks of an extreme pack.
import { times } from '../../../support/times.js';

const FIGHTS = ['wave', 'boss'];

function arenaOf({ one, edge, many, distance }, id) {
  const [side, pillars, props] = [many(one(1, 6, 6, 10, 10, 10), 40, 512), one(1e9, 1e9, 2, 7), many(61, 1, 3)];
  const mark = (x, y) => {
    if (x + y === 0) return 'P';
    if (x % pillars === pillars - 1 && y % pillars === pillars - 1) return '#';
    if (x === 2 && y === 2) return 'B';
    return (y * side + x + 58) % props === 0 ? 'kt'[y % 2] : '.';
  };
  return {
    id,
    tileSize: edge(32, 8, 256),
    tiles: times(side, (y) => times(side, (x) => mark(x, y)).join('')),
    spawnClearance: distance(0),
    props: { k: 'keg', t: 'trap' },
  };
}

export const arenasOf = (dice) => [
  arenaOf(dice, 'room'),
  { ...arenaOf(dice, 'layout'), stages: FIGHTS },
  { ...arenaOf(dice, 'lair'), stages: FIGHTS, routes: ['d0'] },
];

const spawnsOf = ({ one, edge, many, rarely, wait }) =>
  times(many(2, 1, 256), () => ({
    pool: 'all',
    count: many(4, 1, 2000, 100_000),
    liveAtMost: rarely(undefined, 0, Number.MAX_SAFE_INTEGER),
    delayTicks: wait(),
    everyTicks: one(0, rarely(edge(0.25, Number.MIN_VALUE), 10_000)),
  }));

const difficultyOf = ({ edge, multiplier, ratio }) => ({
  hpMultiplier: edge(1, 0.001, 1000, 1000),
  attackMultiplier: multiplier(),
  bossHpMultiplier: edge(1, 0.001, 1000, 1000),
  bossAttackMultiplier: multiplier(),
  eliteChance: ratio(0.1),
});

function fightOf(dice, names) {
  const { edge, maybe, rarely } = dice;
  const all = ['player', 'enemy', ...names.teams];
  const allies = times(edge(1, 32), () => rarely(['player', dice.one('player', ...names.teams)], all));
  return {
    arena: 'room',
    spawns: spawnsOf(dice),
    ...difficultyOf(dice),
    healRatio: dice.ratio(),
    refillHeals: edge(1, 0, 99),
    allies: maybe(allies),
    friendlyFire: maybe(edge([names.team()], all)),
  };
}

/** An altar comes before each fight, so that each has a route. */
export function stagesOf(dice, names) {
  const fights = [
    { id: 'wave', kind: 'wave', ...fightOf(dice, names) },
    { id: 'boss', kind: 'boss', boss: 'boss', ...fightOf(dice, names) },
  ];
  return (dice.flag() ? fights : fights.reverse()).flatMap((fight) => [
    { id: `before_${fight.id}`, kind: 'sacrifice' },
    fight,
  ]);
}

export const routeOf = (dice, i, cards) => ({
  id: `d${i}`,
  displayName: 'Route',
  stages: FIGHTS,
  ...difficultyOf(dice),
  weight: dice.edge(1, Number.MIN_VALUE, 1000),
  spawns: dice.maybe(spawnsOf(dice)),
  healRatio: dice.maybe(dice.ratio()),
  refillHeals: dice.maybe(dice.edge(1, 0, 99)),
  offer: dice.maybe({ cards, count: dice.one(1, 3) }),
});

export const rankOf = (dice) => ({
  id: 'rank',
  displayName: 'Rank',
  ...difficultyOf(dice),
  healMultiplier: dice.multiplier(),
});
