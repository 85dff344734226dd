// How far apart two shapes are, or how deep in each other, and in which direction. Walls and the crowd push
// by this. Rapier's own contact query is wrong about 1 time in 200 when shapes just touch, which is how a
// body rests against a wall, so this is worked out here, in double precision.
//
// Every shape is a core of one or more corners, grown by a radius.
import { clamp, hypot } from '../foundation/maths.js';
import { MAX_POLYGON_POINTS } from './limits.js';
import type { Pose } from './pose.js';

/** Cores this close, in pixels, give no direction of their own. */
const TOUCHING = 1e-7;

/** The corners of a pose's core, turned and moved. */
class Core {
  readonly x = new Float64Array(MAX_POLYGON_POINTS);
  readonly y = new Float64Array(MAX_POLYGON_POINTS);
  count = 0;

  set({ geometry, cos, sin }: Pose, x: number, y: number): this {
    this.count = 0;
    for (const corner of geometry.corners) {
      this.x[this.count] = x + corner.x * cos - corner.y * sin;
      this.y[this.count++] = y + corner.x * sin + corner.y * cos;
    }
    return this;
  }
}

export class Contact {
  /** Negative for a depth. */
  distance = 0;
  /** The way that takes the first shape clear of the second. */
  normalX = 0;
  normalY = 0;
  readonly #first = new Core();
  readonly #second = new Core();

  measure(a: Pose, b: Pose): this {
    if (a.geometry.isCircle && b.geometry.isCircle) this.#measureCentres(a.x - b.x, a.y - b.y);
    else if (a.geometry.isCircle && b.geometry.isBox) this.#measureCircleToBox(a, b, 1);
    else if (b.geometry.isCircle && a.geometry.isBox) this.#measureCircleToBox(b, a, -1);
    else this.#measureCores(this.#first.set(a, a.x - b.x, a.y - b.y), this.#second.set(b, 0, 0));
    this.distance -= a.geometry.rounding + b.geometry.rounding;
    return this;
  }

  /** Each hit of a shot on a horde asks this. */
  #measureCentres(dx: number, dy: number): void {
    const distance = hypot(dx, dy);
    if (distance < TOUCHING) this.#set(0, 1, 0);
    else this.#set(distance, dx / distance, dy / distance);
  }

  /** A horde in a maze asks this thousands of times in a tick. */
  #measureCircleToBox(circle: Pose, box: Pose, sign: number): void {
    const { cos, sin } = box;
    const dx = (circle.x - box.x) * cos + (circle.y - box.y) * sin;
    const dy = (circle.y - box.y) * cos - (circle.x - box.x) * sin;
    const outX = Math.abs(dx) - box.geometry.halfWidth;
    const outY = Math.abs(dy) - box.geometry.halfHeight;
    const isAtCorner = outX > 0 && outY > 0;
    const distance = isAtCorner ? hypot(outX, outY) : Math.max(outX, outY);
    const normalX = isAtCorner ? outX / distance : outX > outY ? 1 : 0;
    const normalY = isAtCorner ? outY / distance : 1 - normalX;
    const x = dx < 0 ? -normalX : normalX;
    const y = dy < 0 ? -normalY : normalY;
    this.#set(distance, sign * (x * cos - y * sin), sign * (x * sin + y * cos));
  }

  #measureCores(a: Core, b: Core): void {
    this.#set(-Infinity, 1, 0);
    this.#findBestFace(b, a, 1);
    this.#findBestFace(a, b, -1);
    if (this.distance < -TOUCHING && a.count + b.count > 2) return;
    // The cores are apart, so they are nearest where a corner of one faces an edge or corner of the other.
    const { normalX, normalY } = this;
    this.distance = Infinity;
    this.#findNearestCorner(b, a, 1);
    this.#findNearestCorner(a, b, -1);
    if (this.distance < TOUCHING) this.#set(0, normalX, normalY);
  }

  /** The separating-axis test: the face of `faces` that `other` is furthest outside, or least inside. */
  #findBestFace(faces: Core, other: Core, sign: number): void {
    if (faces.count === 1) return;
    for (let to = 0, from = faces.count - 1; to < faces.count; from = to++) {
      const length = hypot(faces.x[to]! - faces.x[from]!, faces.y[to]! - faces.y[from]!);
      const outX = (faces.y[to]! - faces.y[from]!) / length;
      const outY = (faces.x[from]! - faces.x[to]!) / length;
      let least = Infinity;
      for (let i = 0; i < other.count; i++) {
        least = Math.min(least, (other.x[i]! - faces.x[to]!) * outX + (other.y[i]! - faces.y[to]!) * outY);
      }
      if (least > this.distance) this.#set(least, sign * outX, sign * outY);
    }
  }

  #findNearestCorner(edges: Core, corners: Core, sign: number): void {
    for (let to = 0, from = edges.count - 1; to < edges.count; from = to++) {
      const edgeX = edges.x[to]! - edges.x[from]!;
      const edgeY = edges.y[to]! - edges.y[from]!;
      const lengthSquared = edgeX * edgeX + edgeY * edgeY || 1;
      for (let i = 0; i < corners.count; i++) {
        const x = corners.x[i]! - edges.x[from]!;
        const y = corners.y[i]! - edges.y[from]!;
        const along = clamp((x * edgeX + y * edgeY) / lengthSquared, 0, 1);
        const dx = x - along * edgeX;
        const dy = y - along * edgeY;
        const distance = hypot(dx, dy);
        if (distance < this.distance) this.#set(distance, (sign * dx) / distance, (sign * dy) / distance);
      }
    }
  }

  #set(distance: number, normalX: number, normalY: number): void {
    this.distance = distance;
    this.normalX = normalX;
    this.normalY = normalY;
  }
}
