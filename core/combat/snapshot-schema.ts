// A combat between two ticks, as plain JSON. The bounds keep an edited one from handing the physics a number that it
// would refuse half-way through a restore.
import * as v from 'valibot';
import {
  amount,
  type Checked,
  fields,
  flag,
  integer,
  list,
  number,
  oneOf,
  positive,
  rule,
  text,
} from '../foundation/options.js';
import { savedStreams } from '../foundation/rng-service.js';
import { JUDGE_NAMES } from '../physics/judge.js';
import { MAX_COORDINATE } from '../physics/limits.js';
import type { Attack } from './attack.js';
import { savedCredit, savedStatus } from './statuses.js';
import { teamName } from './teams.js';
import { savedExtras } from './unit-health.js';
import { MAX_SPEED } from './unit-columns.js';

/** @internal Raise it, with a migration and a fixture, for any change that an older snapshot would not pass. */
export const SNAPSHOT_VERSION = 1;

const count = integer(0, 1e15);
const coordinate = number(-MAX_COORDINATE, MAX_COORDINATE);
const angle = number(-1e6, 1e6);
const direction = number(-1.001, 1.001);
const speed = number(-MAX_SPEED, MAX_SPEED);

/** An attack of a kind, or else what a unit's own was defined with. A shot's is that of the attack that launches it. */
const attack = fields({
  kind: v.optional(text),
  name: v.optional(text),
  given: v.optional(v.unknown()),
  volley: v.optional(count),
  projectile: v.optional(text),
  /** That of the pack's attack which launched the projectile, if it was given one. */
  baseDamage: v.optional(amount),
  /** `fire` has put its boxes in the world by themselves. */
  isStanding: v.optional(flag),
});

const window = fields({
  name: text,
  attack,
  id: count,
  age: count,
  contacts: count,
  wasBlocked: flag,
  aim: v.nullable(angle),
  lastAim: v.nullable(angle),
  lastTurn: angle,
  multiplier: amount,
  /** The ids of the units that it has hit, each with the age at which it may hit again. */
  struck: list(v.strictTuple([count, v.nullable(count)], 'Expected a pair')),
});

const attacks = fields({
  team: teamName,
  defined: list(fields({ name: text, attack })),
  open: list(window),
  timed: v.nullable(
    fields({
      window,
      recoveryTicks: amount,
      frame: count,
      clock: amount,
      charge: number(0, 1),
      isSettled: flag,
      isPlayed: flag,
      isReleased: flag,
      isAimed: flag,
      isLetGo: flag,
      hasHit: flag,
      wasGuarded: flag,
    }),
  ),
  queued: v.nullable(fields({ name: text, aim: v.nullable(angle), ticksLeft: positive, isLetGo: flag })),
  cooldowns: list(v.strictTuple([text, amount], 'Expected a pair')),
});

/** The columns that are state. The others follow from them. */
const savedColumns = {
  x: coordinate,
  y: coordinate,
  facingX: direction,
  facingY: direction,
  velocityX: number(),
  velocityY: number(),
  pushX: speed,
  pushY: speed,
  /** JSON has no Infinity, so null stands for it. */
  hp: v.nullable(number(0)),
  maxHp: v.nullable(positive),
  armour: number(0),
  invulnerableTicks: integer(),
};

const unit = fields({
  id: integer(1),
  kind: text,
  ...savedColumns,
  /** Only if it is not its kind's. */
  team: v.optional(teamName),
  ...savedExtras,
  statuses: list(savedStatus),
  closed: list(text),
  /** If its kind's open attacks are open and have hit nobody, the id of the first. They are not in `attacks` then. Otherwise 0. */
  dormantId: count,
  attacks: v.nullable(attacks),
});

const shot = fields({
  x: coordinate,
  y: coordinate,
  angle,
  age: count,
  team: teamName,
  speed: number(0, MAX_COORDINATE),
  course: v.nullable(fields({ bounces: count, chains: count, reflections: count })),
  attackStat: amount,
  credit: savedCredit,
  shooter: v.nullable(count),
  window,
});

/** @internal */
export const savedCombat = v.pipe(
  fields({
    version: integer(1, SNAPSHOT_VERSION),
    tick: count,
    judge: oneOf(JUDGE_NAMES),
    hitStop: count,
    rng: savedStreams,
    /** The pairs of teams whose hostility is not as it began. */
    teams: list(v.strictTuple([text, text], 'Expected a pair')),
    triggersFired: count,
    nextUnitId: integer(1),
    nextWindowId: integer(1),
    units: list(unit),
    shots: list(shot),
  }),
  rule(({ units, nextUnitId }) => {
    const isInOrder = units.every(({ id }, i) => id < (units[i + 1]?.id ?? nextUnitId));
    return !isInOrder && 'units in the order of their ids, all below nextUnitId';
  }),
);

/** @internal */
export type SavedCombat = Checked<typeof savedCombat>;
/** @internal `linked` is the attack itself, which a save holds from the start, and a snapshot once it has been checked. */
export type SavedAttack = Checked<typeof attack> & { linked?: Attack };
/** @internal */
export type SavedWindow = Checked<typeof window>;
/** @internal */
export type SavedAttacks = Checked<typeof attacks>;
/** @internal */
export type SavedUnit = Checked<typeof unit>;

/** A combat between two ticks, as plain JSON. Its other fields are private. Later releases restore it too. */
export interface CombatSnapshot {
  readonly tick: number;
  /**
   * Which hit detection it used. The two can differ on a graze, so only a combat that uses the same one restores it.
   */
  readonly judge: 'geometry' | 'rapier';
}
