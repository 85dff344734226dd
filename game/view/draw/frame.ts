import type { Point } from 'excalibur-scabbard';
import type { Layout } from '../art/rooms/layout.js';
import { clamp, mix } from '../paint/noise.js';

export interface ViewSettings {
  readonly reducedMotion: boolean;
  /** From 0 to 1. */
  readonly screenShake: number;
  readonly damageNumbers: boolean;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Mover extends Point {
  readonly previousX: number;
  readonly previousY: number;
}

/** What every part of the view needs to know about the picture being drawn. */
export interface Frame {
  /** The view's own clock, in ticks. It runs on at an altar and after a defeat, when the run's stands still. */
  readonly now: number;
  /** How far this picture is from the last tick to the next. */
  readonly blend: number;
  readonly bounds: Bounds;
  readonly layout: Layout;
  readonly settings: ViewSettings;
  /** The knight's flame, and how far it lights. */
  readonly flame: Point & { readonly radius: number };
}

export const placeOf = (mover: Mover, blend: number): Point => ({
  x: mix(mover.previousX, mover.x, blend),
  y: mix(mover.previousY, mover.y, blend),
});

export const isInView = ({ left, top, right, bottom }: Bounds, x: number, y: number, margin: number): boolean =>
  x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;

/** From 0 to 1: how well the knight's flame lights a place. */
export const lightAt = ({ flame }: Frame, x: number, y: number): number =>
  clamp(1.35 - Math.hypot(x - flame.x, y - flame.y) / flame.radius);

/** A body is a circle on the floor. Feet are drawn this far below its centre, so that it stands in that circle. */
export const footOf = (radius: number): number => Math.round(radius * 0.6);
