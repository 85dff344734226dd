// Ways round the walls of any world. All that it keeps follows from the walls, so it is no state.
import { clamp, hypot } from '../../foundation/maths.js';
import { Rules } from '../../foundation/rules-version.js';
import type { Point } from '../../foundation/vocabulary.js';
import type { BaseWorld } from '../base-world.js';
import { Bounds } from '../bounds.js';
import { Pathfinder } from './pathfinder.js';
import { mapWalls, type WallMap } from './wall-map.js';

/** In pixels. */
const HAIR = 0.001;

export class WorldPaths {
  readonly #world: BaseWorld;
  readonly #pathfinder = new Pathfinder();
  #map: WallMap | undefined;
  #revision = -1;

  constructor(world: BaseWorld) {
    this.#world = world;
  }

  /** For one pass over bodies of a size. Nothing if there are no walls. */
  wayTo(goal: Point, radius: number): Way | undefined {
    const walls = this.#world.walls?.set;
    if (!walls || walls.isEmpty) return undefined;
    if (walls.revision !== this.#revision) {
      this.#revision = walls.revision;
      this.#map = mapWalls(walls);
      this.#pathfinder.enter(this.#map.grid, new Rules());
    }
    return new Way(this.#map!, this.#pathfinder, goal, radius);
  }
}

class Way {
  /** In the world: from here, `from` would give nothing. */
  readonly straight = new Bounds().around(0, 0, -1, -1);
  readonly #map: WallMap;
  readonly #pathfinder: Pathfinder;
  readonly #goal: Point;
  readonly #radius: number;
  readonly #place = { x: 0.5, y: 0.5 };

  constructor(map: WallMap, pathfinder: Pathfinder, goal: Point, radius: number) {
    this.#map = map;
    this.#pathfinder = pathfinder;
    this.#goal = { ...this.#onFloor(goal.x, goal.y) };
    this.#radius = radius;
    const { minX, minY, maxX, maxY } = pathfinder.straightWithin(this.#goal, radius) ?? this.straight;
    const { x, y } = map.origin;
    this.straight.around(x + (minX + maxX) / 2, y + (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2);
  }

  /** The point to head for, which holds until the next call. Nothing if that is the goal itself. */
  from(x: number, y: number): Point | undefined {
    const place = this.#onFloor(x, y);
    let waypoint = this.#pathfinder.waypoint(place, this.#goal, this.#radius);
    // A line along the very edge of some tiles would meet a wall's corner head on, so both sides of it must be clear.
    if (waypoint === this.#goal && (place.x === waypoint.x || place.y === waypoint.y)) {
      waypoint = this.#pathfinder.waypoint(this.#onFloor(x - HAIR, y - HAIR), this.#goal, this.#radius);
    }
    if (waypoint === this.#goal) return undefined;
    this.#place.x = waypoint.x + this.#map.origin.x;
    this.#place.y = waypoint.y + this.#map.origin.y;
    return this.#place;
  }

  /** A place on the map. One outside is brought to the edge, and one beside a wall to the nearest open tile. */
  #onFloor(x: number, y: number): Point {
    const { grid, origin } = this.#map;
    const { columns, rows, tileSize } = grid;
    const place = this.#place;
    place.x = clamp(x - origin.x, 0, (columns - 2.5) * tileSize);
    place.y = clamp(y - origin.y, 0, (rows - 2.5) * tileSize);
    const tile = grid.tileAt(place);
    return grid.isSolid(tile) ? this.#beside(tile) : place;
  }

  #beside(tile: number): Point {
    const { grid } = this.#map;
    let [nearest, least]: [Point, number] = [this.#place, Infinity];
    for (let i = 0; i < 9; i++) {
      const next = tile + (Math.floor(i / 3) - 1) * grid.columns + (i % 3) - 1;
      if (grid.isSolid(next)) continue;
      const centre = grid.centreOf(next);
      const distance = hypot(centre.x - this.#place.x, centre.y - this.#place.y);
      if (distance < least) [nearest, least] = [centre, distance];
    }
    return nearest;
  }
}
