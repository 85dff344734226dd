// Finds floor with enough space for a body. One that began inside walls would be pushed out by the shortest way, which
// may lead out of the room. Nothing is remembered between searches, so their cost follows from the state alone.
import { hypot } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import type { Budget } from '../foundation/work-meter.js';
import type { Room } from './room.js';

/** The radius itself, or the largest that the room has space for. */
export function radiusThatFits(room: Room, radius: number): number {
  return 2 * radius <= room.tileSize ? radius : Math.min(radius, room.widestSpot.radius);
}

/**
 * The point itself if a body can stand there, or else the nearest place that fits and that the player can walk to.
 * @param radius One that `radiusThatFits` allows.
 * @param budget Pays for each tile looked at. When it runs out, the answer is the room's widest spot.
 */
export function nearestFit(room: Room, point: Point, radius: number, budget: Budget): Point {
  if (room.isOpen(point) && canStand(room, point, radius, budget)) return point;
  const { x, y } = search(room, point, radius, budget) ?? room.widestSpot;
  return { x, y };
}

function canStand(room: Room, point: Point, radius: number, budget: Budget): boolean {
  const { columns, tileSize } = room;
  // Walls push a body no wider than a tile back onto its own tile.
  if (2 * radius <= tileSize) return true;
  const own = room.tileAt(point);
  const centre = room.centreOf(own);
  const offCentre = hypot(point.x - centre.x, point.y - centre.y);
  if (Math.abs(room.clearanceAt(own) - radius) >= offCentre) return room.clearanceAt(own) >= radius;

  const first = room.tileAt({ x: point.x - radius, y: point.y - radius });
  const last = room.tileAt({ x: point.x + radius, y: point.y + radius });
  const width = (last % columns) - (first % columns) + 1;
  const gap = (a: number, b: number) => Math.max(0, Math.abs(a - b) - tileSize / 2);
  for (let start = first; start <= last; start += columns) {
    if (!budget.spend(width)) return false;
    for (let tile = start; tile < start + width; tile++) {
      if (!room.isSolid(tile)) continue;
      const wall = room.centreOf(tile);
      if (hypot(gap(point.x, wall.x), gap(point.y, wall.y)) < radius) return false;
    }
  }
  return true;
}

/** Tries the centres of tiles and of squares of tiles, in widening rings. Of two as near, the first found wins. */
function search(room: Room, point: Point, radius: number, budget: Budget): Point | undefined {
  const { columns, rows, tileSize } = room;
  const side = Math.ceil((2 * radius) / tileSize);
  const inset = (side - 1) >> 1;
  let best: Point | undefined;
  let least = Infinity;
  const consider = (place: Point) => {
    const distance = hypot(place.x - point.x, place.y - point.y);
    if (distance < least) [best, least] = [place, distance];
  };
  const visit = (column: number, row: number) => {
    if (column < inset || row < inset || column >= columns || row >= rows) return;
    const tile = row * columns + column;
    const clearance = room.clearanceAt(tile);
    if (clearance < 0) return;
    if (clearance >= radius) consider(room.centreOf(tile));
    const topLeft = tile - inset * (columns + 1);
    if (room.squareAt(topLeft) >= side) consider(room.centreOfSquare(topLeft, side));
  };

  const origin = room.tileAt(point);
  const [column, row] = [origin % columns, Math.floor(origin / columns)];
  visit(column, row);
  for (let ring = 1; ring < Math.max(columns, rows) && (ring - 1) * tileSize < least; ring++) {
    if (!budget.spend(8 * ring)) return undefined;
    for (let along = -ring; along < ring; along++) {
      visit(column + along, row - ring);
      visit(column + ring, row + along);
      visit(column - along, row + ring);
      visit(column - ring, row - along);
    }
  }
  return best;
}
