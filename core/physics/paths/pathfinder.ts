// One flow field serves everyone of a size who is after the same tile. Fields are filled in on demand, and no answer
// depends on an earlier one, so the cache is no state: a restored fight gets the same answers.
import { requireFinite, requireNonNegative } from '../../foundation/checks.js';
import type { Rules } from '../../foundation/rules-version.js';
import type { Point } from '../../foundation/vocabulary.js';
import type { Bounds } from '../bounds.js';
import { BlockGrid, blockSideFor } from './block-grid.js';
import { FlowField } from './flow-field.js';
import { type TileGrid, UNREACHED } from './tile-grid.js';

/** As many fields are kept as have this many tiles between them, and never fewer than this many fields. */
const [TILES_KEPT, FIELDS_KEPT] = [1_000_000, 8];

/** Pathfinding around an arena's walls. */
export class Pathfinder {
  #room: TileGrid | undefined;
  #rules: Rules | undefined;
  /** By goal, with the one that was used longest ago first. */
  readonly #fields = new Map<number, FlowField>();
  #mostFields = FIELDS_KEPT;
  /** The goals of this tick, while they are rationed. */
  #goals: Set<number> | undefined;
  readonly #blockGrids = new Map<number, BlockGrid>();
  // The last goal asked for, since a whole crowd asks for the same one in turn.
  #latest: FlowField | undefined;
  #latestX = 0;
  #latestY = 0;

  /** @internal */
  enter(room: TileGrid, rules: Rules): void {
    this.#blockGrids.clear();
    this.#fields.clear();
    this.#mostFields = Math.max(FIELDS_KEPT, Math.floor(TILES_KEPT / (room.columns * room.rows)));
    this.#latest = undefined;
    this.#room = room;
    this.#rules = rules;
  }

  /** @internal Among several teams anyone can be a goal. So a tick gets as many as can be kept, and the rest go straight. */
  ration(isRationed: boolean): void {
    this.#goals = isRationed ? new Set() : undefined;
    this.#latest = undefined;
  }

  /** Line of sight: whether no wall tile lies between two points. */
  canSee(from: Point, to: Point): boolean {
    const room = this.#room;
    if (!room) return true;
    const tile = room.tileAt(from);
    return this.#fieldTo(room, to)?.isSeenFrom(tile) ?? room.isLineClear(tile, room.tileAt(to));
  }

  /**
   * The point to head for now: the goal itself if the way is straight, or else the next point on the way.
   * @param radius Of the body. It goes around gaps that are too narrow for it, if another path exists. Default: 0. Runs
   * under rules version 1 ignore it.
   */
  waypoint(from: Point, to: Point, radius = 0): Point {
    requireNonNegative(radius, "A body's radius");
    const room = this.#room;
    if (!room) return to;
    const field = this.#fieldTo(room, to);
    if (!field) return to;
    const tile = room.tileAt(from);
    if (2 * radius > room.tileSize && this.#rules?.has('pathsFitBodies')) {
      const waypoint = this.#wideWaypoint(room, field, from, radius);
      if (waypoint) return waypoint;
    }
    return field.isSeenFrom(tile) ? to : (field.waypointFrom(tile) ?? to);
  }

  /** @internal A box within which the `waypoint` of a body of this radius is the goal, so that a crowd need not ask. */
  straightWithin(to: Point, radius: number): Bounds | undefined {
    const room = this.#room;
    return room && 2 * radius <= room.tileSize ? this.#fieldTo(room, to)?.floor : undefined;
  }

  /** Nothing if a wide body should go as a small one does: the way is straight, or it can get no nearer. */
  #wideWaypoint(room: TileGrid, field: FlowField, from: Point, radius: number): Point | undefined {
    const side = blockSideFor((2 * radius) / room.tileSize);
    if (side === undefined) return undefined;
    if (!this.#blockGrids.has(side)) this.#blockGrids.set(side, new BlockGrid(room, side));
    const blocks = this.#blockGrids.get(side)!;
    const wide = field.over(blocks);
    const cell = blocks.cellOf(from);
    if (!wide || cell === UNREACHED || cell === wide.goal) return undefined;
    return wide.isSeenFrom(cell) && field.isSeenFrom(room.tileAt(from)) ? undefined : wide.waypointFrom(cell);
  }

  #fieldTo(room: TileGrid, to: Point): FlowField | undefined {
    const { x, y } = to;
    if (this.#latest && x === this.#latestX && y === this.#latestY) return this.#latest;
    requireFinite(x, "A goal's x");
    requireFinite(y, "A goal's y");
    this.#latestX = x;
    this.#latestY = y;
    this.#latest = this.#fieldOf(room, room.tileAt(to));
    return this.#latest;
  }

  #fieldOf(room: TileGrid, goal: number): FlowField | undefined {
    const fields = this.#fields;
    const goals = this.#goals;
    if (goals && goals.size >= this.#mostFields && !goals.has(goal)) return undefined;
    goals?.add(goal);
    const field = fields.get(goal) ?? new FlowField(room, goal);
    fields.delete(goal);
    fields.set(goal, field);
    if (fields.size > this.#mostFields) fields.delete(fields.keys().next().value!);
    return field;
  }
}
