import type { Point } from '../foundation/vocabulary.js';

/** A convex outline around its own origin, in pixels. */
export type Shape =
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'box'; readonly width: number; readonly height: number }
  /** Lies along x. The length is between the centres of its caps. */
  | { readonly kind: 'capsule'; readonly radius: number; readonly length: number }
  /** Convex, in either winding. */
  | { readonly kind: 'polygon'; readonly points: readonly Point[] };

/** A shape placed on a body. It follows the body's position, rotation and mirror flag. */
export interface Box {
  /** It is copied, so changing it later changes nothing. */
  readonly shape: Shape;
  /** From the body's position to the shape's origin, before the body's mirror flag and rotation. */
  readonly offset?: Point;
  /** Radians, about the shape's own origin. */
  readonly rotation?: number;
}
