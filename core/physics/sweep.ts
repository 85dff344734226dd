// When two moving shapes first touch. Geometry only skips the times at which they cannot: a touch is
// reported when the judge says that they overlap, on layers that meet, and never otherwise.
//
// Rapier's own shape cast is not used. It can pass through a shape that it starts out touching, it is
// a pixel out on large shapes, and it cannot follow a turn.
import { Contact } from './contact.js';
import type { Judge } from './judge.js';
import type { Layer } from './layer.js';
import type { Pose } from './pose.js';
import { Span } from './span.js';
import type { Track } from './track.js';

/** The time of a touch that does not happen. */
export const NEVER = Infinity;
/** Bounds are this many pixels too large, so that rounding never rules out what Rapier would find. */
export const CULL_MARGIN = 0.01;
/** A straight move is tested this many pixels past first contact, where rounding cannot hide the overlap. */
const BITE = 0.001;
/** While two shapes are close, a swing is tested each time it has moved this many pixels. */
const SWING_RESOLUTION = 0.25;
const MAX_SWING_TESTS = 8192;

export class Sweep {
  /** Distances measured so far. */
  steps = 0;
  readonly #judge: Judge;
  readonly #span = new Span();
  readonly #contact = new Contact();

  constructor(judge: Judge) {
    this.#judge = judge;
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
    return this.#judge.overlaps(a, layerA, b, layerB) ? span.from : NEVER;
  }

  /** Conservative advancement: convex shapes cannot touch before the gap along their normal has closed. */
  #castShapes(a: Pose, layerA: Layer, b: Pose, layerB: Layer, dx: number, dy: number, until: number): number {
    const span = this.#span;
    span.reset(until);
    if (!span.keepNear(a, b.x - a.x, b.y - a.y, -dx, -dy, b.geometry.radius + CULL_MARGIN)) return NEVER;
    if (!span.keepNear(b, a.x - b.x, a.y - b.y, dx, dy, a.geometry.radius + CULL_MARGIN)) return NEVER;
    const { x, y } = a;
    for (let time = span.from; ; ) {
      this.steps++;
      a.x = x + dx * time;
      a.y = y + dy * time;
      const { distance, normalX, normalY } = this.#contact.measure(a, b);
      if (distance <= CULL_MARGIN && this.#judge.overlaps(a, layerA, b, layerB)) return time;
      const closing = -(dx * normalX + dy * normalY);
      if (time === span.to || closing <= 0 || distance - CULL_MARGIN > (span.to - time) * closing) return NEVER;
      time = Math.min(span.to, time + (Math.abs(distance) + BITE) / closing);
    }
  }

  /** The same, allowing for the most that turning can add to the closing speed. */
  #swing(a: Track, layerA: Layer, b: Track, layerB: Layer, until: number): number {
    const swing = a.swing + b.swing;
    const shortest = Math.max(SWING_RESOLUTION, swing / MAX_SWING_TESTS);
    for (let time = 0; ; ) {
      this.steps++;
      const { distance, normalX, normalY } = this.#contact.measure(a.pose, b.pose);
      if (distance <= CULL_MARGIN && this.#judge.overlaps(a.pose, layerA, b.pose, layerB)) return time;
      const closing = swing + (b.dx - a.dx) * normalX + (b.dy - a.dy) * normalY;
      if (time === until || closing <= 0 || distance - CULL_MARGIN > (until - time) * closing) return NEVER;
      time = Math.min(until, time + Math.max(distance, shortest) / closing);
      a.seek(time);
      b.seek(time);
    }
  }
}
