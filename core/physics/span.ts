// The part of a straight move during which something may touch, narrowed by one bound after another.
import type { Pose } from './pose.js';

export class Span {
  from = 0;
  to = 1;

  reset(to: number): void {
    this.from = 0;
    this.to = to;
  }

  /** Keeps the times when `at + time × speed` is within `half` of 0. False if none is left. */
  keepWithin(at: number, speed: number, half: number): boolean {
    if (speed === 0) return Math.abs(at) <= half;
    const edge = speed > 0 ? half : -half;
    return this.#keep((-edge - at) / speed, (edge - at) / speed);
  }

  /** Keeps the times when a moving point is within `radius` of the origin. */
  keepInCircle(x: number, y: number, dx: number, dy: number, radius: number): boolean {
    const speedSquared = dx * dx + dy * dy;
    if (speedSquared === 0) return x * x + y * y <= radius * radius;
    const nearest = -(x * dx + y * dy) / speedSquared;
    const nearestX = x + dx * nearest;
    const nearestY = y + dy * nearest;
    const room = radius * radius - nearestX * nearestX - nearestY * nearestY;
    if (room < 0) return false;
    const half = Math.sqrt(room / speedSquared);
    return this.#keep(nearest - half, nearest + half);
  }

  /** Keeps the times when a moving point, given from the pose's position, is within `margin` of its own box. */
  keepNear({ cos, sin, geometry }: Pose, x: number, y: number, dx: number, dy: number, margin: number): boolean {
    return (
      this.keepWithin(x * cos + y * sin, dx * cos + dy * sin, geometry.halfWidth + margin) &&
      this.keepWithin(y * cos - x * sin, dy * cos - dx * sin, geometry.halfHeight + margin)
    );
  }

  #keep(from: number, to: number): boolean {
    if (from > this.from) this.from = from;
    if (to < this.to) this.to = to;
    return this.from <= this.to;
  }
}
