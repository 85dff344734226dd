// Everything that enters a world passes one of these guards, so nothing invalid reaches WebAssembly.
// Each returns the value with −0 turned into 0, because a saved world does not keep the sign of a zero.
import { invalidArgument } from '../foundation/checks.js';
import type { Point, Side } from '../foundation/vocabulary.js';

export const DEFAULT_MAX_BODIES = 100_000;
/** Positions lie within this many pixels of the origin on each axis; speeds within as many pixels per second. */
export const MAX_COORDINATE = 100_000_000;
export const MAX_ANGLE = 1_000_000_000;
export const MIN_SIZE = 0.01;
/** The largest extent or offset of a shape, in pixels. */
export const MAX_SIZE = 1_000_000;
export const MAX_POLYGON_POINTS = 64;
export const MAX_TILES = 4096 * 4096;
export const MIN_MASS = 1e-9;
export const MAX_MASS = 1e12;

export function requireBetween(value: number, low: number, high: number, name: string): number {
  if (typeof value === 'number' && value >= low && value <= high) return value + 0;
  throw invalidArgument(name, `a number from ${low} to ${high}`, value);
}

export function requireCoordinate(value: number, name: string): number {
  return requireBetween(value, -MAX_COORDINATE, MAX_COORDINATE, name);
}

export function requireAngle(value: number, name: string): number {
  return requireBetween(value, -MAX_ANGLE, MAX_ANGLE, name);
}

export function requireSize(value: number, name: string): number {
  return requireBetween(value, MIN_SIZE, MAX_SIZE, name);
}

export function requireOffset(value: number, name: string): number {
  return requireBetween(value, -MAX_SIZE, MAX_SIZE, name);
}

export function requireMass(value: number, name: string): number {
  return value === Infinity ? value : requireBetween(value, MIN_MASS, MAX_MASS, name);
}

export function requireTeam(team: Side, name: string): Side {
  if (team === 'player' || team === 'enemy') return team;
  throw invalidArgument(name, '"player" or "enemy"', team);
}

export function requireObject<T>(value: T, name: string): T {
  if (typeof value === 'object' && value !== null) return value;
  throw invalidArgument(name, 'an object', value);
}

export function requirePoint(point: Point, name: string): Point {
  return { x: requireCoordinate(point?.x, `${name}.x`), y: requireCoordinate(point.y, `${name}.y`) };
}
