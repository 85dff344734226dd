import type { Painter } from '../../paint/painter.js';
import type { Colour, Ramp } from '../../paint/palette.js';

/** A pixel's place in the paving stone that holds it. */
export interface Stone {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From 0 to 1, the same for the whole stone. */
  readonly luck: number;
}

/** How one floor of the crypt looks. Painters take a `luck` from 0 to 1 to vary by. */
export interface Theme {
  readonly stone: Ramp;
  readonly carpet: Ramp;
  /** What lies in the puddles, how light it is, and whether it has set hard. */
  readonly liquid: { readonly ramp: Ramp; readonly tone: number; readonly hasSet?: boolean };
  /** What creeps over the stone in patches. */
  readonly growth: Ramp;
  /** The colours of the dark, and of a flame's light on this stone. */
  readonly gloom: string;
  readonly firelight: string;
  /** What the stone turns to near a candle, and then right beside it. */
  readonly glow: readonly [Ramp, Ramp];
  /** What drifts in the air, and how many pixels a tick it rises. */
  readonly motes: { readonly colour: Colour; readonly rise: number };
  paving(x: number, y: number): Stone;
  /** Set into a tall wall, whose foot is at the origin. */
  paintAlcove(p: Painter, luck: number): void;
  /** Set into the floor, about the middle of the room. */
  paintCentre?(p: Painter): void;
  /** Set flush into the floor, about the origin. */
  paintInlay(p: Painter, luck: number): void;
  paintLitter(p: Painter, luck: number): void;
  /** These two fill a tile whose near edge is at the origin. */
  paintPillar(p: Painter, luck: number): void;
  paintObstacle(p: Painter, luck: number): void;
}
