// A shape once it has been checked and copied, with the measures that culling needs.
import { invalidArgument } from '../foundation/checks.js';
import { hypot } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import {
  MAX_POLYGON_POINTS,
  MAX_SIZE,
  MIN_SIZE,
  requireBetween,
  requireObject,
  requireOffset,
  requireSize,
} from './limits.js';
import { CONVEX_POLYGON, convexOutline, type ConvexOutline } from './polygon.js';
import type { Shape } from './shape.js';

const MIN_SPINE = 1e-6;

function checkedOutline(points: readonly Point[]): ConvexOutline {
  const name = "A polygon's points";
  if (!Array.isArray(points)) throw invalidArgument(name, 'a list', points);
  requireBetween(points.length, 3, MAX_POLYGON_POINTS, "The count of a polygon's points");
  for (const point of points as readonly Point[]) {
    requireOffset(point?.x, "The x of a polygon's point");
    requireOffset(point.y, "The y of a polygon's point");
  }
  const outline = convexOutline(points);
  if (outline) return outline;
  throw invalidArgument(name, CONVEX_POLYGON, points.map(({ x, y }) => `${x},${y}`).join(' '));
}

/** Of a box, which may have shrunk to a line or a point. */
function cornersOf(x: number, y: number): Point[] {
  const count = y > 0 ? 4 : x > MIN_SPINE ? 2 : 1;
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ].slice(0, count);
}

export class Geometry {
  readonly shape: Shape;
  readonly isCircle: boolean;
  readonly isBox: boolean;
  /** With `halfHeight`, the smallest box around the origin that holds it. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Of the smallest circle around the origin that holds it. */
  readonly radius: number;
  /** Half its extent in the direction where it is thinnest. */
  readonly halfThickness: number;
  /** The radius by which its corners are grown: 0 for a box or polygon. */
  readonly rounding: number;
  #corners: readonly Point[] | undefined;
  #key: number | string | undefined;
  #mirrorImage: Geometry | undefined;

  constructor(shape: Shape) {
    requireObject(shape, 'A shape');
    this.isCircle = shape.kind === 'circle';
    this.isBox = shape.kind === 'box';
    switch (shape.kind) {
      case 'circle': {
        const radius = requireSize(shape.radius, "A circle's radius");
        this.shape = { kind: 'circle', radius };
        this.halfWidth = this.halfHeight = this.radius = this.halfThickness = radius;
        break;
      }
      case 'box': {
        const width = requireSize(shape.width, "A box's width");
        const height = requireSize(shape.height, "A box's height");
        this.shape = { kind: 'box', width, height };
        this.halfWidth = width / 2;
        this.halfHeight = height / 2;
        this.radius = hypot(width, height) / 2;
        this.halfThickness = Math.min(width, height) / 2;
        break;
      }
      case 'capsule': {
        const radius = requireSize(shape.radius, "A capsule's radius");
        const length = requireBetween(shape.length, 0, MAX_SIZE, "A capsule's length");
        this.shape = { kind: 'capsule', radius, length };
        this.halfWidth = this.radius = radius + length / 2;
        this.halfHeight = this.halfThickness = radius;
        break;
      }
      case 'polygon': {
        const { points, width } = checkedOutline(shape.points);
        this.shape = { kind: 'polygon', points };
        this.halfWidth = Math.max(...points.map(({ x }) => Math.abs(x)));
        this.halfHeight = Math.max(...points.map(({ y }) => Math.abs(y)));
        this.radius = Math.max(...points.map(({ x, y }) => hypot(x, y)));
        this.halfThickness = width / 2;
        break;
      }
      default:
        throw invalidArgument("A shape's kind", '"circle", "box", "capsule" or "polygon"', (shape as Shape).kind);
    }
    this.rounding = 'radius' in this.shape ? this.shape.radius : 0;
  }

  /** The centre of a circle, the ends of a capsule's spine, or the corners of a box or polygon. */
  get corners(): readonly Point[] {
    if (this.shape.kind === 'polygon') return this.shape.points;
    return (this.#corners ??= cornersOf(this.halfWidth - this.rounding, this.halfHeight - this.rounding));
  }

  /** The same for equal shapes. */
  get key(): number | string {
    return this.isCircle ? this.radius : (this.#key ??= JSON.stringify(this.shape));
  }

  /** Flipped left to right, which changes only a polygon. */
  get mirrorImage(): Geometry {
    if (this.shape.kind !== 'polygon') return this;
    this.#mirrorImage ??= new Geometry({
      kind: 'polygon',
      points: this.shape.points.map(({ x, y }) => ({ x: -x, y })),
    });
    return this.#mirrorImage;
  }
}

/** A ray is the smallest circle that there is. */
export const RAY = new Geometry({ kind: 'circle', radius: MIN_SIZE });
