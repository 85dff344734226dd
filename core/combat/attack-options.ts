// Attacks as a game writes them in code, for units and components alike.
import * as v from 'valibot';
import {
  amount,
  byName,
  type Checked,
  fields,
  flag,
  integer,
  list,
  number,
  oneOf,
  positive,
  rule,
  type Schema,
  text,
  ticks,
} from '../foundation/options.js';
import { type Point, type Team, TICK_RATE } from '../foundation/vocabulary.js';
import type { Box } from '../physics/shape.js';
import { type Attack, createAttack } from './attack.js';
import { box, frozenBox, objectionToBoxes, soleBox } from './boxes.js';
import { frameOptions, type FrameOptions, velocity } from './frames.js';
import { stackCount, type StatusOptions, statusOrId } from './status-definition.js';
import { teamName } from './teams.js';

/** Makes an attack a projectile. */
export interface ProjectileOptions {
  /** Pixels per second. */
  readonly speed: number;
  /** How long it flies, so its range is `speed * lifeTicks / 60`. */
  readonly lifeTicks: number;
  /** Projectiles per launch, as for a shotgun. Default: 1. */
  readonly count?: number;
  /** The angle between neighbouring projectiles, in radians. */
  readonly spread?: number;
  /** Homing: radians per second that it turns toward the nearest opponent. */
  readonly turnRate?: number;
  /** Pixels per second squared, downward, for a lobbed shot. */
  readonly gravity?: number;
  /** How many times it bounces off walls. */
  readonly bounces?: number;
  /** Chain lightning: how many times it jumps after a hit, each time to the nearest opponent that it has not hit. */
  readonly chains?: number;
  /** How far it can jump. Default: its range. */
  readonly chainRange?: number;
}

/** Units that an attack spawns on its owner's team. */
export interface SummonOptions {
  /** The name of a unit kind, from `define`. */
  readonly kind: string;
  /** Default: 1. */
  readonly count?: number;
  /** They spawn in a ring of this radius around the summoner, starting at its aim. Default: 0. */
  readonly distance?: number;
  /** Nothing is summoned while the team has this many of the kind alive. Default: 100. */
  readonly limit?: number;
}

/** One attack, written as if facing right. Its hitbox is a `shape`, or `boxes`, or else the attacker's own outline. */
export interface AttackOptions extends Partial<Box> {
  /** Several hitboxes that share one hit window, so together they hit each target once. */
  readonly boxes?: readonly Box[];
  /** Frame data, instead of the boxes and the three tick counts. */
  readonly frames?: readonly FrameOptions[];
  /** With no boxes, how many pixels past its owner's outline it reaches. Default: 0.5, so that a touch hits. */
  readonly contactMargin?: number;
  /** For side views: aimed left, its boxes are mirrored, and not turned upside down. Default: true with `frames`. */
  readonly upright?: boolean;

  /**
   * Damage before multipliers and armour. Default: `attack` in the owner's `stats`, or the run's attack stat for its
   * player.
   */
  readonly baseDamage?: number;
  /** Multiplies the base damage. Default: 1. */
  readonly skillMultiplier?: number;
  /** The chance of a critical hit, from 0 to 1. Default: 0, or the run's for its player. */
  readonly critRate?: number;
  /** The multiplier of a critical hit. Default: the balance's, or the run's for its player. */
  readonly critDamage?: number;
  /** Subtracted from the target's armour. */
  readonly armourPenetration?: number;
  /** Damage types, such as `flame`, for resistances and triggers. */
  readonly tags?: readonly string[];
  /** Status effects to apply on hit, such as damage over time or a slow: ids or inline definitions. */
  readonly inflicts?: readonly { readonly status: string | StatusOptions; readonly stacks?: number }[];
  /** For explosions: damage and knockback fall with distance, to the share `min` (default: 0) at `range` pixels. */
  readonly falloff?: { readonly range: number; readonly min?: number };
  /** Your own data, which interceptors can read. Use only JSON values. */
  readonly data?: Readonly<Record<string, unknown>>;

  /** Knockback away from the attacker, in pixels per second, on a target of mass 1. */
  readonly knockback?: number;
  /** Extra knockback for a launcher or juggle, with x forward and y down. A blocked hit uses only x. */
  readonly launch?: Point;
  /** If it is above the target's `poise`, it interrupts the target's attack. Default: 0, or 1 with `hitStunTicks`. */
  readonly stagger?: number;
  /** Hit stun: how long a staggered target cannot act. Default: 0. */
  readonly hitStunTicks?: number;
  /** Block stun: how long a target that blocked it cannot act. Default: 0. */
  readonly blockStunTicks?: number;
  /** It cannot be blocked or parried. */
  readonly unblockable?: boolean;
  /** Clash priority. When two attacks with a priority touch, the lower one is cancelled, or both if they are equal. */
  readonly priority?: number;
  /** Hit stop: how long the fight freezes when it first lands. */
  readonly hitStopTicks?: number;
  /** With `pair`, hit stop freezes only the attacker and its target. Default: `all`. */
  readonly hitStopFor?: 'all' | 'pair';

  /** Startup: ticks from `start` until the hitbox opens. Default: 0. */
  readonly windupTicks?: number;
  /** How long `start` keeps the hitbox open. Default: 1. */
  readonly activeTicks?: number;
  /** Ticks from when the hitbox closes until another attack can start. Default: 0. */
  readonly recoveryTicks?: number;
  /** Radians that the boxes swing through while active, clockwise, centred on the facing. */
  readonly arc?: number;

  /** Contact damage: a target can be hit again this many ticks after its last hit. Default: never. */
  readonly repeatTicks?: number;
  /** The most hits in one window, nearest first. Default: no limit, but 1 for a projectile. */
  readonly maxHits?: number;
  /** It hits only while it moves this fast, in pixels per second, as a thrown crate does. Default: 0. */
  readonly minSpeed?: number;
  /** The teams that it hits, even if they are allies. Default: its owner's opponents. */
  readonly teams?: readonly Team[];
  /** It hits nothing behind a wall. Default: false, but true for a projectile. */
  readonly stopsAtWalls?: boolean;
  /** Launches the shape from its offset when the wind-up ends. */
  readonly projectile?: ProjectileOptions;
  /** Spawns allies when the wind-up ends. With no boxes of its own, it then hits nothing. */
  readonly summons?: readonly SummonOptions[];

  /** Resource costs by name, such as `{ mana: 20 }`. They are paid from the owner's `resources`. */
  readonly costs?: Readonly<Record<string, number>>;
  /** Cooldown: ticks from one `start` or `fire` until the next is allowed. Attack speed does not shorten it. */
  readonly cooldownTicks?: number;
  /** Taken from the run's stamina, for its player. */
  readonly staminaCost?: number;
  /** The action whose locks and taxes apply to it, for the player of a run. Default: its own name. */
  readonly action?: string;
}

/**
 * An attack from a pack: its id, or its entry in `registry.attacks`, with an optional `baseDamage`, which its
 * projectiles use too.
 */
export type PackAttack = string | { readonly id: string; readonly baseDamage?: number };

// Not by destructuring, for which Vite keeps all of valibot.
const optional = v.optional;
const angle = number(-100, 100);

const projectileFields = {
  speed: amount,
  lifeTicks: ticks(1),
  count: optional(integer(1, 256), 1),
  spread: optional(angle, 0),
  turnRate: optional(number(0, 1000), 0),
  gravity: optional(number(-1e6, 1e6), 0),
  bounces: optional(integer(0, 1000), 0),
  chains: optional(integer(0, 1000), 0),
  chainRange: optional(amount),
};

const summon = fields({
  kind: text,
  count: optional(integer(1, 256), 1),
  distance: optional(number(0, 10_000), 0),
  limit: optional(integer(1, 10_000), 100),
});

const attackFields = {
  ...soleBox,
  boxes: optional(v.pipe(list(box), v.minLength(1, 'Expected at least one box'))),
  frames: optional(
    v.pipe(
      list(frameOptions),
      v.minLength(1, 'Expected at least one frame'),
      v.maxLength(1000, 'Expected at most 1000 frames'),
    ),
  ),
  contactMargin: optional(number(0, 1000)),
  upright: optional(flag),
  baseDamage: optional(amount),
  skillMultiplier: optional(amount),
  critRate: optional(number(0, 1)),
  critDamage: optional(amount),
  armourPenetration: optional(amount),
  tags: optional(list(text)),
  inflicts: optional(list(fields({ status: statusOrId, stacks: stackCount }))),
  knockback: optional(number(0, 1_000_000)),
  falloff: optional(fields({ range: positive, min: optional(number(0, 1), 0) })),
  data: optional(byName(v.unknown())),
  launch: optional(velocity),
  stagger: optional(amount),
  hitStunTicks: optional(ticks()),
  blockStunTicks: optional(ticks()),
  unblockable: optional(flag),
  priority: optional(number()),
  hitStopTicks: optional(ticks()),
  hitStopFor: optional(oneOf(['all', 'pair'])),
  windupTicks: optional(ticks()),
  activeTicks: optional(ticks(1)),
  recoveryTicks: optional(ticks()),
  arc: optional(angle),
  repeatTicks: optional(ticks(1)),
  maxHits: optional(integer(1)),
  minSpeed: optional(number(0, 1_000_000)),
  stopsAtWalls: optional(flag),
  projectile: optional(fields(projectileFields)),
  teams: optional(list(teamName)),
  summons: optional(list(summon)),
  costs: optional(byName(amount)),
  cooldownTicks: optional(ticks()),
  staminaCost: optional(amount),
  action: optional(text),
} satisfies Record<keyof AttackOptions, unknown>;

type CheckedAttack = Checked<ReturnType<typeof fields<typeof attackFields>>>;

function objectionToFrames(given: CheckedAttack): string | false {
  const { frames, projectile, summons } = given;
  if (!frames) return false;
  const clash = (['windupTicks', 'activeTicks', 'recoveryTicks', 'boxes'] as const).find(
    (field) => given[field] !== undefined,
  );
  if (clash || (given.shape && !projectile)) return `frames or ${clash ?? 'shape'}, not both`;
  const launches = frames.some((frame) => frame.launches);
  return (
    launches !== Boolean(projectile ?? summons) &&
    'a frame with launches: true if, and only if, it has a projectile or summons'
  );
}

function compile(given: CheckedAttack): Attack {
  const { shape, offset, rotation, frames, projectile, stopsAtWalls = projectile !== undefined } = given;
  const { stagger = given.hitStunTicks === undefined ? 0 : 1, upright = frames !== undefined } = given;
  const shared = { ...given, given, stagger, upright, stopsAtWalls, bumpsIntoWalls: stopsAtWalls, summons: [] };
  const summons = given.summons?.map(({ kind, ...rest }) => ({ enemy: kind, ...rest }));
  if (!projectile) {
    const boxes = (shape ? [{ shape, offset, rotation }] : given.boxes)?.map(frozenBox);
    return createAttack({ ...shared, summons, boxes: boxes ?? (summons && []) });
  }
  const { speed, lifeTicks, count, spread, turnRate, gravity, bounces, chains } = projectile;
  const { chainRange = (speed * lifeTicks) / TICK_RATE } = projectile;
  const shot = createAttack({
    ...shared,
    boxes: [frozenBox({ shape: shape!, rotation })],
    maxHits: given.maxHits ?? 1 + chains,
    frames: undefined,
    windupTicks: 0,
    activeTicks: lifeTicks,
    recoveryTicks: 0,
    arc: 0,
    costs: undefined,
    cooldownTicks: 0,
    flight: { speed, turnRate, staysLinked: true, gravity, bounces, chains, chainRange },
  });
  const once = { at: 'self', distance: 0, repeats: 1, turn: 0, advance: 0 } as const;
  const volley = { ...once, shot, count, spread, muzzle: offset, startsBeforeWalls: stopsAtWalls };
  return createAttack({ ...shared, summons, boxes: [], volleys: [volley] });
}

/**
 * @internal Checks and compiles an attack.
 * @param extra Fields that only an adapter reads, from the attack's `given`.
 */
export function attackSchemaWith(extra: { attack?: v.ObjectEntries; projectile?: v.ObjectEntries }): Schema<Attack> {
  const projectile = optional(fields({ ...extra.projectile, ...projectileFields }));
  const inCode = v.pipe(
    fields({ ...attackFields, projectile, ...extra.attack }) as Schema<CheckedAttack>,
    rule<CheckedAttack>(objectionToBoxes),
    rule<CheckedAttack>(({ projectile, shape }) => projectile && !shape && 'a shape for the projectile'),
    rule<CheckedAttack>(objectionToFrames),
    v.transform(compile),
  );
  const fromPack = v.pipe(
    v.unknown(),
    v.transform((given) => createAttack({ given, isPending: true, boxes: [] })),
  );
  const isFromPack = (given: unknown) => typeof given === 'string' || Object.hasOwn(Object(given), 'id');
  return v.lazy((given) => (isFromPack(given) ? fromPack : inCode));
}

/** @internal */
export const attackOptions = /* @__PURE__ */ attackSchemaWith({});
