import type { Point } from '../../foundation/vocabulary.js';
import type { Bounds } from '../bounds.js';
import type { BlockGrid } from './block-grid.js';
import { Flood } from './flood.js';
import { type TileGrid, UNREACHED } from './tile-grid.js';

const [UNKNOWN, SEEN, HIDDEN] = [0, 1, 2];

/** The way to one tile from any other. Each answer is worked out when it is first asked for. */
export class FlowField {
  readonly goal: number;
  readonly #grid: TileGrid;
  readonly #sight: Uint8Array;
  readonly #waypoints = new Map<number, Point>();
  readonly #wider = new Map<BlockGrid, FlowField>();
  #flood: Flood | undefined;
  #floor: Bounds | undefined;

  constructor(grid: TileGrid, goal: number) {
    this.goal = goal;
    this.#grid = grid;
    this.#sight = new Uint8Array(grid.columns * grid.rows);
  }

  /** A box from all of which the goal is seen. */
  get floor(): Bounds {
    return (this.#floor ??= this.#grid.floorAround(this.goal));
  }

  isSeenFrom(tile: number): boolean {
    if (this.#sight[tile] === UNKNOWN) this.#sight[tile] = this.#grid.isLineClear(tile, this.goal) ? SEEN : HIDDEN;
    return this.#sight[tile] === SEEN;
  }

  waypointFrom(tile: number): Point | undefined {
    let waypoint = this.#waypoints.get(tile);
    if (!waypoint && (waypoint = this.#nextCentre(tile))) this.#waypoints.set(tile, waypoint);
    return waypoint;
  }

  /** The field for wide bodies, which leads to the block nearest this field's goal. Nothing if there is no such block. */
  over(blocks: BlockGrid): FlowField | undefined {
    const goal = blocks.cellNearestTo(this.goal);
    if (goal === UNREACHED) return undefined;
    if (!this.#wider.has(blocks)) this.#wider.set(blocks, new FlowField(blocks, goal));
    return this.#wider.get(blocks);
  }

  #nextCentre(tile: number): Point | undefined {
    const grid = this.#grid;
    const flood = (this.#flood ??= new Flood(grid, this.goal));
    if (!flood.reaches(tile)) return undefined;
    const { steps } = flood;
    let best = tile;
    for (const down of [0, -grid.columns, grid.columns]) {
      for (const across of [0, -1, 1]) {
        const next = tile + down + across;
        const cutsCorner = grid.isSolid(tile + down) || grid.isSolid(tile + across);
        if (!cutsCorner && steps[next] !== UNREACHED && steps[next]! < steps[best]!) best = next;
      }
    }
    return grid.centreOf(best);
  }
}
