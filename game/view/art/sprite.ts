import type { Bitmap } from '../paint/bitmap.js';
import { TURN } from '../paint/noise.js';

/** A picture that is painted the first time it is drawn. Equal keys mean equal pictures. */
export interface Sprite {
  readonly key: string;
  paint(): Bitmap;
}

/** Makes a family of sprites from a painter, with one member for each list of arguments. */
export function sprites<Args extends { toString(): string }[]>(name: string, paint: (...args: Args) => Bitmap) {
  return (...args: Args): Sprite => ({ key: `${name} ${args.join()}`, paint: () => paint(...args) });
}

/** Things that turn are painted afresh at this many angles, which keeps their outlines clean. */
export const HEADINGS = 32;

export const headingOf = (angle: number): number => Math.round((angle / TURN) * HEADINGS) & (HEADINGS - 1);
export const angleOf = (heading: number): number => (heading / HEADINGS) * TURN;

/** The frame of a loop at a time, both counted from 0. */
export const loopFrame = (ticks: number, ticksEach: number, frames: number): number =>
  Math.floor(ticks / ticksEach) % frames;

/** The frame of a clip that is played once, at a share of the way through. */
export const onceFrame = (share: number, frames: number): number =>
  Math.max(0, Math.min(frames - 1, Math.floor(share * frames)));
