// Where an attack points and starts, as a game gives that to `start`, `open` and `fire`.
import * as v from 'valibot';
import { atan2, TAU } from '../foundation/maths.js';
import { check, fields, matching, number } from '../foundation/options.js';
import type { Point } from '../foundation/vocabulary.js';
import { MAX_COORDINATE } from '../physics/limits.js';

/** Where an attack points. */
export interface AimOptions {
  /** Radians in the world, or a direction. Default, also for a zero vector: the direction that the owner faces. */
  readonly aim?: number | Point;
}

/** Where and how `fire` makes an attack. */
export interface FireOptions extends AimOptions {
  /** In the world. Default: where its owner is. */
  readonly from?: Point;
  /** Multiplies the damage. Default: 1. */
  readonly multiplier?: number;
}

const isAim = (aim: unknown): aim is number | Point =>
  Number.isFinite(aim) || (Number.isFinite(Object(aim).x) && Number.isFinite(Object(aim).y));
const aim = v.optional(matching(isAim, 'an angle or a direction'));
const coordinate = number(-MAX_COORDINATE, MAX_COORDINATE);

const aimOptions = fields({ aim });
const fireOptions = fields({
  aim,
  from: v.optional(v.object({ x: coordinate, y: coordinate }, 'Expected a point')),
  multiplier: v.optional(number(0, 1e6), 1),
});

function toAngle(aim: AimOptions['aim']): number | undefined {
  if (typeof aim !== 'object') return aim === undefined || Math.abs(aim) <= TAU ? aim : aim % TAU;
  return aim.x === 0 && aim.y === 0 ? undefined : atan2(aim.y, aim.x);
}

/** @internal */
export function angleOf(options: AimOptions | undefined): number | undefined {
  return options === undefined ? undefined : toAngle(check(aimOptions, options, "An attack's { aim }").aim);
}

/** @internal With the aim as an angle. */
export function readFireOptions(options: FireOptions): { aim: number | undefined; from?: Point; multiplier: number } {
  const { aim, from, multiplier } = check(fireOptions, options, "fire's options");
  return { aim: toAngle(aim), from, multiplier };
}
