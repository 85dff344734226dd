// The calls that take a whole kind of unit at once. They pass over columns, and touch no unit's objects.
import * as v from 'valibot';
import { lookUp } from '../foundation/lookup.js';
import { check, fields, number, text } from '../foundation/options.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import { ALL_TEAMS } from '../physics/layer.js';
import { requirePoint } from '../physics/limits.js';
import { WorldPaths } from '../physics/paths/world-paths.js';
import type { Combatant } from './combatant.js';
import type { Combat } from './combat.js';
import { DormantAttacks } from './dormant-attacks.js';
import { teamName } from './teams.js';
import { IS_POSED, MAX_SPEED } from './unit-columns.js';
import type { Unit } from './unit.js';

/** Options for `steer`. */
export interface SteerOptions {
  /** Pixels per second. Below 0, they flee in a straight line. */
  readonly speed: number;
  /** Units further from the target than this stand still, as for a pickup magnet. Default: no limit. */
  readonly range?: number;
  /** Units nearer than this stop and face the target, as for ranged enemies. Default: 0. */
  readonly keepDistance?: number;
}

/** Options for `nearest`. */
export interface NearestOptions {
  /** Only of this team. */
  readonly team?: Team;
  /** Only of this kind. */
  readonly kind?: string;
  /** Only within this many pixels. */
  readonly range?: number;
}

/** The positions of some units, in the order of `units`. */
export interface Positions {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

const steerOptions = fields({
  speed: number(-MAX_SPEED, MAX_SPEED),
  range: v.optional(number(0)),
  keepDistance: v.optional(number(0)),
});

const nearestOptions = fields({ team: v.optional(teamName), kind: v.optional(text), range: v.optional(number(0)) });

/** @internal */
export class Horde {
  readonly dormant: DormantAttacks;
  readonly #combat: Combat;
  readonly #paths: WorldPaths;

  constructor(combat: Combat) {
    this.#combat = combat;
    this.#paths = new WorldPaths(combat.world);
    this.dormant = combat.world.latentHitboxes = new DormantAttacks(combat);
  }

  steer(name: string, target: Point, options: SteerOptions): void {
    const { table, spawned } = this.#combat;
    const { radius, turns } = lookUp(spawned.kinds, 'kind', name);
    const goal = requirePoint(target, "steer's target");
    const { speed, range = Infinity, keepDistance = 0 } = check(steerOptions, options, "steer's options");
    const way = radius > 0 && speed > 0 ? this.#paths.wayTo(goal, radius) : undefined;
    const wanted = spawned.numberOf(name);
    const { kind, hp, hasMore, x, y, facingX, facingY, velocityX, velocityY, moveX, moveY } = table.views;
    const { x: goalX, y: goalY } = goal;
    for (let row = 0; row < kind.length; row++) {
      if (kind[row] !== wanted) continue;
      let dx = goalX - x[row]!;
      let dy = goalY - y[row]!;
      let length = Math.sqrt(dx * dx + dy * dy);
      let pace = length < keepDistance ? 0 : speed;
      if (length > range || length === 0 || hp[row]! <= 0) {
        velocityX[row] = velocityY[row] = moveX[row] = moveY[row] = 0;
        continue;
      }
      const waypoint = !way || way.straight.contains(x[row]!, y[row]!) ? undefined : way.from(x[row]!, y[row]!);
      if (waypoint && (waypoint.x !== x[row] || waypoint.y !== y[row])) {
        dx = waypoint.x - x[row]!;
        dy = waypoint.y - y[row]!;
        length = Math.sqrt(dx * dx + dy * dy);
        pace = speed;
      }
      const inverse = (speed < 0 ? -1 : 1) / length;
      const alongX = (facingX[row] = dx * inverse + 0);
      const alongY = (facingY[row] = dy * inverse + 0);
      velocityX[row] = moveX[row] = alongX * Math.abs(pace);
      velocityY[row] = moveY[row] = alongY * Math.abs(pace);
      if (turns || hasMore[row] === IS_POSED) table.unitAt(row)!.turnTo(alongX, alongY);
    }
  }

  nearest(point: Point, options: NearestOptions = {}): Unit | undefined {
    const { world, teams, spawned } = this.#combat;
    const from = requirePoint(point, "nearest's place");
    const { team, kind, range } = check(nearestOptions, options, "nearest's options");
    if (kind !== undefined) lookUp(spawned.kinds, 'kind', kind);
    world.store.requireUsable();
    const accepts = (actor: object) => {
      const unit = (actor as Combatant).combatUnit;
      if (!unit?.health.isAlive || unit === point) return false;
      return (team === undefined || unit.team === team) && (kind === undefined || unit.kind === kind);
    };
    const body = world.nearest({ from, targets: team ? teams.bitsOf(team) : ALL_TEAMS, accepts, range });
    return (body?.actor as Combatant | undefined)?.combatUnit;
  }

  positions(name: string): Positions {
    const { table, spawned } = this.#combat;
    const wanted = spawned.numberOf(name);
    const { rows, views } = table;
    const x = new Float64Array(rows.length);
    const y = new Float64Array(rows.length);
    let count = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      if (views.kind[row] !== wanted) continue;
      x[count] = views.x[row]!;
      y[count++] = views.y[row]!;
    }
    return { x: x.subarray(0, count), y: y.subarray(0, count) };
  }
}

/** @internal Whoever lets a game define kinds calls this first. A second call gives the same one. */
export function hordeOf(combat: Combat): Horde {
  return (combat.horde ??= new Horde(combat));
}
