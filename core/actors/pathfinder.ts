// One flow field serves everyone who is after the same tile. Fields are filled in on demand, and each answer
// depends only on the two tiles, so the cache is no state: a restored fight gets the same answers.
import { requireFinite } from '../foundation/checks.js';
import type { Point } from '../foundation/vocabulary.js';
import { type Room, UNREACHED } from './room.js';

const FIELDS_KEPT = 8;
const [UNKNOWN, SEEN, HIDDEN] = [0, 1, 2];

class FlowField {
  readonly goal: number;
  readonly #room: Room;
  readonly #sight: Uint8Array;
  readonly #waypoints = new Map<number, Point | undefined>();
  #steps: Int32Array | undefined;

  constructor(room: Room, goal: number) {
    this.goal = goal;
    this.#room = room;
    this.#sight = new Uint8Array(room.columns * room.rows);
  }

  isSeenFrom(tile: number): boolean {
    if (this.#sight[tile] === UNKNOWN) this.#sight[tile] = this.#room.isLineClear(tile, this.goal) ? SEEN : HIDDEN;
    return this.#sight[tile] === SEEN;
  }

  waypointFrom(tile: number): Point | undefined {
    if (!this.#waypoints.has(tile)) this.#waypoints.set(tile, this.#nextCentre(tile));
    return this.#waypoints.get(tile);
  }

  #nextCentre(tile: number): Point | undefined {
    const room = this.#room;
    const steps = (this.#steps ??= room.stepsFrom(this.goal));
    if (steps[tile] === UNREACHED) return undefined;
    let best = tile;
    for (const down of [0, -room.columns, room.columns]) {
      for (const across of [0, -1, 1]) {
        const next = tile + down + across;
        const cutsCorner = room.isSolid(tile + down) || room.isSolid(tile + across);
        if (!cutsCorner && !room.isSolid(next) && steps[next]! < steps[best]!) best = next;
      }
    }
    return room.centreOf(best);
  }
}

/** Finds the way round an arena's walls. */
export class Pathfinder {
  #room: Room | undefined;
  #fields: FlowField[] = [];
  // The last goal asked for, since a whole crowd asks for the same one in turn.
  #latest: FlowField | undefined;
  #latestX = 0;
  #latestY = 0;

  /** @internal */
  enter(room: Room | undefined): void {
    this.#fields = [];
    this.#latest = undefined;
    this.#room = room;
  }

  /** Whether no wall lies between two places, judged tile by tile. */
  canSee(from: Point, to: Point): boolean {
    const room = this.#room;
    return !room || this.#fieldTo(room, to).isSeenFrom(room.tileAt(from));
  }

  /** The point to head for now: the goal itself if it is in sight, or else the next tile on the way. */
  waypoint(from: Point, to: Point): Point {
    const room = this.#room;
    if (!room) return to;
    const field = this.#fieldTo(room, to);
    const tile = room.tileAt(from);
    return field.isSeenFrom(tile) ? to : (field.waypointFrom(tile) ?? to);
  }

  #fieldTo(room: Room, to: Point): FlowField {
    const { x, y } = to;
    if (this.#latest && x === this.#latestX && y === this.#latestY) return this.#latest;
    requireFinite(x, "A goal's x");
    requireFinite(y, "A goal's y");
    this.#latestX = x;
    this.#latestY = y;
    this.#latest = this.#fieldOf(room, room.tileAt(to));
    return this.#latest;
  }

  #fieldOf(room: Room, goal: number): FlowField {
    for (const field of this.#fields) if (field.goal === goal) return field;
    const field = new FlowField(room, goal);
    this.#fields = [field, ...this.#fields.slice(0, FIELDS_KEPT - 1)];
    return field;
  }
}
