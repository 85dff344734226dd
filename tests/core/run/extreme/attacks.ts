// The attacks and projectiles of an extreme pack.
import { times } from '../../../support/times.js';
import { inflictsOf, summonOf } from './effects.ts';

const corner = (i) => ({ x: 9000 * Math.cos((i * Math.PI) / 32), y: 9000 * Math.sin((i * Math.PI) / 32) });

function boxOf({ one, edge, size, distance, point, angle, maybe }, mayBeLong = true) {
  const shape = one(
    { kind: 'circle', radius: size(30) },
    { kind: 'box', width: size(60), height: size(30) },
    { kind: 'capsule', radius: size(), length: distance(60) },
    { kind: 'polygon', points: times(mayBeLong ? edge(3, 64) : 3, corner) },
  );
  return { shape, offset: maybe(point(10)), rotation: maybe(angle()) };
}

function impactOf(dice, names) {
  const { one, edge, maybe, rarely, amount, multiplier, wait } = dice;
  return {
    skillMultiplier: multiplier(),
    tags: one([], names.tags),
    knockback: dice.distance(40),
    stagger: rarely(0, 1, 1e9),
    hitStopTicks: rarely(0, 1, 1_000_000),
    hitStopFor: one('all', 'pair'),
    unblockable: rarely(false, true),
    givesGrace: dice.flag(),
    inflicts: inflictsOf(dice, names),
    baseDamage: maybe(amount(5)),
    critRate: maybe(dice.ratio()),
    critDamage: maybe(multiplier(2)),
    armourPenetration: maybe(amount(1)),
    falloff: maybe({ range: dice.size(200), min: dice.ratio() }),
    launch: maybe(dice.point(20)),
    hitStunTicks: rarely(undefined, 0, 1, 1_000_000),
    blockStunTicks: maybe(wait(1)),
    priority: one(undefined, undefined, edge(0, -1e6, 1e6)),
    teams: rarely(undefined, [], ['player', 'enemy', ...names.teams]),
    minSpeed: rarely(undefined, 0, 10_000),
    upright: maybe(dice.flag()),
    stopsAtWalls: dice.flag(),
    maxHits: one(undefined, undefined, edge(3, 1, 100_000)),
    repeatTicks: maybe(edge(3, 1, 1_000_000)),
  };
}

export const volleysOf = ({ one, many, maybe, angle, distance, offset, point }, names) =>
  times(many(one(0, 1, 1), 8), () => ({
    projectile: names.projectile(),
    count: many(2, 1, 256),
    repeats: many(1, 256),
    spread: angle(0.3),
    turn: angle(),
    at: one('self', 'self', 'target'),
    distance: one(0, distance(10)),
    advance: one(0, offset()),
    offset: one(undefined, maybe(point())),
  }));

function framesOf(dice, names, launches) {
  const { one, edge, many, maybe, rarely, multiplier } = dice;
  const length = many(4, 1, 1000);
  // A definition holds 10,000 values, so the frames of a long attack are brief.
  const brief = () => ({ ticks: 1, launches, newWindow: true, signal: '' });
  const boxes = (make) => times(many(1, 8), () => make(boxOf(dice, length === 1)));
  const full = (i) => ({
    ticks: rarely(one(1, 2), 1_000_000),
    launches: launches && (i === 0 || dice.flag()),
    boxes: one(undefined, ...times(2, () => boxes((box) => box))),
    newWindow: dice.flag(),
    baseDamage: maybe(dice.amount(5)),
    skillMultiplier: maybe(multiplier()),
    knockback: maybe(dice.distance(40)),
    launch: maybe(dice.point()),
    cancels: maybe(times(edge(2, 64), names.attack)),
    cancelsOn: maybe(one('hit', 'block', 'contact')),
    hurtboxes: maybe(
      edge(
        boxes((box) => ({ ...box, damageMultiplier: multiplier(2) })),
        [],
      ),
    ),
    invulnerable: one(false, false, true),
    superArmour: dice.flag(),
    move: maybe(dice.point(60)),
    signal: 'frame',
    hold: one(undefined, undefined, { fullTicks: rarely(2, 1, 1_000_000), multiplier: multiplier(2) }),
  });
  return times(length, (i) => (i < 3 || i === length - 1 ? full(i) : brief()));
}

export function attackOf(dice, names, i) {
  const { one, many, maybe, rarely, wait } = dice;
  const projectiles = volleysOf(dice, names);
  const summons = times(many(one(0, 1), 8), () => summonOf(dice, names.enemy()));
  const timing = () => ({
    windupTicks: wait(1),
    activeTicks: rarely(one(1, 3), 1_000_000),
    recoveryTicks: wait(1),
    boxes: times(many(1, 0, 8), () => boxOf(dice)),
  });
  return {
    id: `a${i}`,
    ...impactOf(dice, names),
    ...(i % 2 === 0 ? { frames: framesOf(dice, names, projectiles.length + summons.length > 0) } : timing()),
    trackTicks: dice.life(1),
    followsAim: dice.flag(),
    arc: dice.angle(1),
    lunge: dice.offset(),
    passesThroughBodies: dice.flag(),
    staminaCost: rarely(0, 1e9),
    costs: maybe(Object.fromEntries(names.resources.map((name) => [name, rarely(1, 0, 1e9)]))),
    cooldownTicks: maybe(wait(2)),
    projectiles,
    summons,
  };
}

export function projectileOf(dice, names, i) {
  const { one, edge, maybe } = dice;
  return {
    id: `p${i}`,
    ...impactOf(dice, names),
    radius: dice.size(4),
    box: one(undefined, undefined, boxOf(dice)),
    speed: one(0, 600, dice.distance(600), dice.distance(3000)),
    turnRate: one(0, edge(5, Number.MIN_VALUE, 100)),
    gravity: maybe(dice.offset(200)),
    armTicks: dice.wait(),
    lifeTicks: dice.life(20),
    bounces: maybe(edge(2, 0, 1000, 1000)),
    chains: maybe(edge(2, 0, 1000, 1000)),
    chainRange: maybe(dice.distance(300)),
  };
}
