// When two moving shapes first touch. Bounds only rule out the times when they cannot: every touch that
// is reported is one that Rapier found, on layers that meet.
import { hypot } from '../foundation/maths.js';
import type { Layer } from './layer.js';
import type { Pose } from './pose.js';
import { Contact, NEVER, type Sensor } from './sensor.js';
import { Span } from './span.js';
import type { Track } from './track.js';

/** Bounds are this many pixels too large, so that rounding never rules out what Rapier would find. */
export const CULL_MARGIN = 0.01;
/** While two shapes are close, a swing is tested each time it has moved this many pixels. */
const SWING_RESOLUTION = 0.25;
const MAX_SWING_TESTS = 8192;

/** At most the distance between two shapes, and exactly that if one is a circle. */
function leastGap(a: Pose, b: Pose): number {
  if (b.geometry.isCircle) return a.distanceTo(b.x, b.y) - b.geometry.radius;
  return Math.max(a.distanceTo(b.x, b.y) - b.geometry.radius, b.distanceTo(a.x, a.y) - a.geometry.radius);
}

export class Sweep {
  readonly #sensor: Sensor;
  readonly #span = new Span();
  readonly #contact = new Contact();

  constructor(sensor: Sensor) {
    this.#sensor = sensor;
  }

  /** The first time, up to `until`, at which two tracks touch. Both must be at their start; they may be left anywhere. */
  firstTouch(a: Track, layerA: Layer, b: Track, layerB: Layer, until: number): number {
    if (a.swing + b.swing > 0) return this.#swing(a, layerA, b, layerB, until);
    return this.cast(a.pose, layerA, b.pose, layerB, a.dx - b.dx, a.dy - b.dy, until);
  }

  /** The first share of a straight move, up to `until`, at which `a` touches `b`. */
  cast(a: Pose, layerA: Layer, b: Pose, layerB: Layer, dx: number, dy: number, until: number): number {
    const { x, y } = a;
    const time =
      a.geometry.isCircle && b.geometry.isCircle
        ? this.#castCircles(a, layerA, b, layerB, dx, dy, until)
        : this.#castShapes(a, layerA, b, layerB, dx, dy, until);
    a.x = x;
    a.y = y;
    return time;
  }

  /** If two circles overlap at all, they do half-way through the span, so one test there settles it. */
  #castCircles(a: Pose, layerA: Layer, b: Pose, layerB: Layer, dx: number, dy: number, until: number): number {
    const span = this.#span;
    span.reset(until);
    if (!span.keepInCircle(a.x - b.x, a.y - b.y, dx, dy, a.geometry.radius + b.geometry.radius)) return NEVER;
    a.x += (dx * (span.from + span.to)) / 2;
    a.y += (dy * (span.from + span.to)) / 2;
    return this.#sensor.overlaps(a, layerA, b, layerB) ? span.from : NEVER;
  }

  /** Rapier is given only the stretch where the shapes are close, so a move of any length is as precise. */
  #castShapes(a: Pose, layerA: Layer, b: Pose, layerB: Layer, dx: number, dy: number, until: number): number {
    const span = this.#span;
    span.reset(until);
    if (!span.keepNear(a, b.x - a.x, b.y - a.y, -dx, -dy, b.geometry.radius + CULL_MARGIN)) return NEVER;
    if (!span.keepNear(b, a.x - b.x, a.y - b.y, dx, dy, a.geometry.radius + CULL_MARGIN)) return NEVER;
    const duration = span.to - span.from;
    const length = hypot(dx, dy) * duration;
    a.x += dx * span.from;
    a.y += dy * span.from;
    const gap = leastGap(a, b) - CULL_MARGIN;
    if (gap > length) return NEVER;
    if (gap <= 0 && this.#sensor.overlaps(a, layerA, b, layerB)) return span.from;
    if (length === 0) return NEVER;
    const share = this.#sensor.cast(a, layerA, b, layerB, dx * duration, dy * duration);
    if (share <= 1) return span.from + share * duration;
    // Rapier's cast gives up on very short moves, which may still end in an overlap.
    a.x += dx * duration;
    a.y += dy * duration;
    return this.#sensor.overlaps(a, layerA, b, layerB) ? span.to : NEVER;
  }

  /** Conservative advancement: each stride is too short for the shapes to close the gap between them. */
  #swing(a: Track, layerA: Layer, b: Track, layerB: Layer, until: number): number {
    const speed = hypot(a.dx - b.dx, a.dy - b.dy) + a.swing + b.swing;
    const shortest = Math.max(SWING_RESOLUTION, (a.swing + b.swing) / MAX_SWING_TESTS);
    for (let time = 0; ; ) {
      let gap = leastGap(a.pose, b.pose);
      if (gap <= CULL_MARGIN) {
        if (this.#sensor.overlaps(a.pose, layerA, b.pose, layerB)) return time;
        if (this.#sensor.measure(a.pose, b.pose, Infinity, this.#contact)) gap = this.#contact.distance;
      }
      if (time === until || gap - CULL_MARGIN > (until - time) * speed) return NEVER;
      time = Math.min(until, time + Math.max(gap, shortest) / speed);
      a.seek(time);
      b.seek(time);
    }
  }
}
