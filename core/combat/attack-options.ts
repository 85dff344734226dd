// Attacks as a game writes them in code, for units and components alike.
import * as v from 'valibot';
import { atan2, TAU } from '../foundation/maths.js';
import {
  amount,
  check,
  type Checked,
  fields,
  flag,
  integer,
  list,
  matching,
  number,
  rule,
  type Schema,
  text,
  ticks,
} from '../foundation/options.js';
import type { Point } from '../foundation/vocabulary.js';
import type { Box } from '../physics/shape.js';
import { type Attack, createAttack } from './attack.js';
import { box, frozenBox, objectionToBoxes, soleBox } from './boxes.js';
import { stackCount, type StatusDefinition, statusOrId } from './statuses.js';

/** How an attack's shape flies. */
export interface ProjectileOptions {
  /** Pixels per second. */
  readonly speed: number;
  /** How long it flies, so its range is `speed * lifeTicks / 60`. */
  readonly lifeTicks: number;
  /** Shots in the fan. Default: 1. */
  readonly count?: number;
  /** Radians between neighbours. */
  readonly spread?: number;
}

/** One attack, written as if facing right. Its hitbox is a `shape`, or `boxes`, or else the attacker's own outline. */
export interface AttackOptions extends Partial<Box> {
  /** Several boxes that share one window. */
  readonly boxes?: readonly Box[];

  /** The player of a run may leave it out, to use the run's attack stat. */
  readonly baseDamage?: number;
  /** Multiplies the base damage. Default: 1. */
  readonly skillMultiplier?: number;
  /** The chance of a critical hit, from 0 to 1. Default: 0, or the run's for its player. */
  readonly critRate?: number;
  /** The multiplier of a critical hit. Default: the balance's, or the run's for its player. */
  readonly critDamage?: number;
  /** Taken off the target's armour. */
  readonly armourPenetration?: number;
  /** Damage types, which resistances and cards answer to. */
  readonly tags?: readonly string[];
  /** Status effects for whoever is hit: ids of known ones, or definitions. */
  readonly inflicts?: readonly { readonly status: string | StatusDefinition; readonly stacks?: number }[];
  /** The push, in pixels per second, on a target of mass 1. */
  readonly knockback?: number;
  /** Hit-stop: how long the fight freezes when it first lands. */
  readonly hitStopTicks?: number;

  /** From `start` until the window opens. */
  readonly windupTicks?: number;
  /** How long `start` keeps the window open. Default: 1. */
  readonly activeTicks?: number;
  /** From the close of the window until another attack can start. */
  readonly recoveryTicks?: number;
  /** Radians that the boxes swing through while active, clockwise, centred on the facing. */
  readonly arc?: number;

  /** Contact damage: a target can be hit again this long after its last hit. */
  readonly repeatTicks?: number;
  /** The most hits in one window, nearest first. Default: no limit, but 1 for a projectile. */
  readonly maxHits?: number;
  /** It hits only while it moves this fast, in pixels per second, as a thrown crate does. Default: 0. */
  readonly minSpeed?: number;
  /** It hits nothing behind a wall. Default: false, but true for a projectile. */
  readonly stopsAtWalls?: boolean;
  /** Launches the shape from its offset when the wind-up ends. */
  readonly projectile?: ProjectileOptions;

  /** Taken from the run's stamina, for its player. */
  readonly staminaCost?: number;
  /** The action whose locks and taxes bear on it, for the player of a run. Default: its own name. */
  readonly action?: string;
}

/** An attack from a pack: its id, or its entry in `registry.attacks`, to which a `baseDamage` can be added. */
export type PackAttack = string | { readonly id: string; readonly baseDamage?: number };

// Not by destructuring, for which Vite keeps all of valibot.
const optional = v.optional;
const angle = number(-100, 100);

const projectileFields = {
  speed: amount,
  lifeTicks: ticks(1),
  count: optional(integer(1, 256), 1),
  spread: optional(angle, 0),
};

const attackFields = {
  ...soleBox,
  boxes: optional(v.pipe(list(box), v.minLength(1, 'Expected at least one box'))),
  baseDamage: optional(amount),
  skillMultiplier: optional(amount),
  critRate: optional(number(0, 1)),
  critDamage: optional(amount),
  armourPenetration: optional(amount),
  tags: optional(list(text)),
  inflicts: optional(list(fields({ status: statusOrId, stacks: stackCount }))),
  knockback: optional(number(0, 1_000_000)),
  hitStopTicks: optional(ticks()),
  windupTicks: optional(ticks()),
  activeTicks: optional(ticks(1)),
  recoveryTicks: optional(ticks()),
  arc: optional(angle),
  repeatTicks: optional(ticks(1)),
  maxHits: optional(integer(1)),
  minSpeed: optional(number(0, 1_000_000)),
  stopsAtWalls: optional(flag),
  projectile: optional(fields(projectileFields)),
  staminaCost: optional(amount),
  action: optional(text),
} satisfies Record<keyof AttackOptions, unknown>;

type CheckedAttack = Checked<ReturnType<typeof fields<typeof attackFields>>>;

function compile(given: CheckedAttack): Attack {
  const { shape, offset, rotation, projectile, stopsAtWalls = projectile !== undefined } = given;
  const shared = { ...given, given, stopsAtWalls, bumpsIntoWalls: stopsAtWalls };
  if (!projectile) {
    return createAttack({ ...shared, boxes: (shape ? [{ shape, offset, rotation }] : given.boxes)?.map(frozenBox) });
  }
  const { speed, lifeTicks, count, spread } = projectile;
  const shot = createAttack({
    ...shared,
    boxes: [frozenBox({ shape: shape!, rotation })],
    maxHits: given.maxHits ?? 1,
    windupTicks: 0,
    activeTicks: lifeTicks,
    recoveryTicks: 0,
    arc: 0,
    flight: { speed, turnRate: 0, staysLinked: true },
  });
  const once = { at: 'self', distance: 0, repeats: 1, turn: 0, advance: 0 } as const;
  const volley = { ...once, shot, count, spread, muzzle: offset, startsBeforeWalls: stopsAtWalls };
  return createAttack({ ...shared, boxes: [], volleys: [volley] });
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

/** Where an attack points. */
export interface AimOptions {
  /** Radians in the world, or a direction. Without it, or with one of no length, the attack goes the way its owner faces. */
  readonly aim?: number | Point;
}

const isAim = (aim: unknown): aim is number | Point =>
  Number.isFinite(aim) || (Number.isFinite(Object(aim).x) && Number.isFinite(Object(aim).y));

const aimOptions = fields({ aim: optional(matching(isAim, 'an angle or a direction')) });

/** @internal */
export function angleOf(options: AimOptions | undefined): number | undefined {
  if (options === undefined) return undefined;
  const { aim } = check(aimOptions, options, "An attack's { aim }");
  if (typeof aim !== 'object') return aim === undefined || Math.abs(aim) <= TAU ? aim : aim % TAU;
  return aim.x === 0 && aim.y === 0 ? undefined : atan2(aim.y, aim.x);
}
