// A shape somewhere in the world. Poses are reused from test to test, so that a tick allocates none.
import { clamp, cos, hypot, sin } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { Geometry } from './geometry.js';

const MEETING_ROUNDS = 8;
const UNIT_CIRCLE = new Geometry({ kind: 'circle', radius: 1 });

export class Pose {
  geometry = UNIT_CIRCLE;
  x = 0;
  y = 0;
  angle = 0;
  cos = 1;
  sin = 0;
  /** What `distanceTo` last found: the point of the shape that is nearest. */
  nearestX = 0;
  nearestY = 0;

  set(geometry: Geometry, x: number, y: number, angle: number): this {
    this.geometry = geometry;
    this.x = x;
    this.y = y;
    this.turnTo(geometry.isCircle ? 0 : angle);
    return this;
  }

  turnTo(angle: number): void {
    if (angle === this.angle) return;
    this.angle = angle;
    this.cos = cos(angle);
    this.sin = sin(angle);
  }

  /** Half the width of an upright box around it. */
  get extentX(): number {
    const { halfWidth, halfHeight, radius } = this.geometry;
    return Math.min(radius, Math.abs(this.cos) * halfWidth + Math.abs(this.sin) * halfHeight);
  }

  get extentY(): number {
    const { halfWidth, halfHeight, radius } = this.geometry;
    return Math.min(radius, Math.abs(this.sin) * halfWidth + Math.abs(this.cos) * halfHeight);
  }

  get isUprightBox(): boolean {
    return this.angle === 0 && this.geometry.isBox;
  }

  /** How far a point is from the shape; 0 inside it. Leaves the nearest point in `nearestX` and `nearestY`. */
  distanceTo(x: number, y: number): number {
    const localX = (x - this.x) * this.cos + (y - this.y) * this.sin;
    const localY = (y - this.y) * this.cos - (x - this.x) * this.sin;
    this.#findNearest(localX, localY);
    const { nearestX, nearestY } = this;
    this.nearestX = this.x + nearestX * this.cos - nearestY * this.sin;
    this.nearestY = this.y + nearestX * this.sin + nearestY * this.cos;
    return hypot(localX - nearestX, localY - nearestY);
  }

  /** Leaves in `nearestX` and `nearestY` a point of this shape where another one touches it. */
  findMeetingPoint(other: Pose): void {
    if (other.geometry.isCircle) {
      this.distanceTo(other.x, other.y);
      return;
    }
    this.nearestX = this.x;
    this.nearestY = this.y;
    // Going back and forth closes in on a point that both share. For a circle, once is exact.
    for (let round = this.geometry.isCircle ? 1 : MEETING_ROUNDS; round > 0; round--) {
      other.distanceTo(this.nearestX, this.nearestY);
      this.distanceTo(other.nearestX, other.nearestY);
    }
  }

  #findNearest(x: number, y: number): void {
    const { shape, halfWidth, halfHeight } = this.geometry;
    if (shape.kind === 'polygon') return this.#findNearestInPolygon(shape.points, x, y);
    if (shape.kind === 'box') {
      this.nearestX = clamp(x, -halfWidth, halfWidth);
      this.nearestY = clamp(y, -halfHeight, halfHeight);
      return;
    }
    // A circle is a capsule with no length.
    const spineX = clamp(x, halfHeight - halfWidth, halfWidth - halfHeight);
    const distance = hypot(x - spineX, y);
    const isInside = distance <= halfHeight;
    this.nearestX = isInside ? x : spineX + ((x - spineX) * halfHeight) / distance;
    this.nearestY = isInside ? y : (y * halfHeight) / distance;
  }

  #findNearestInPolygon(points: readonly Point[], x: number, y: number): void {
    this.nearestX = x;
    this.nearestY = y;
    let least = Infinity;
    let from = points.at(-1)!;
    for (const to of points) {
      const edgeX = to.x - from.x;
      const edgeY = to.y - from.y;
      if (edgeX * (y - from.y) < edgeY * (x - from.x)) {
        const along = clamp(((x - from.x) * edgeX + (y - from.y) * edgeY) / (edgeX * edgeX + edgeY * edgeY), 0, 1);
        const distance = hypot(from.x + along * edgeX - x, from.y + along * edgeY - y);
        if (distance < least) {
          least = distance;
          this.nearestX = from.x + along * edgeX;
          this.nearestY = from.y + along * edgeY;
        }
      }
      from = to;
    }
  }
}
