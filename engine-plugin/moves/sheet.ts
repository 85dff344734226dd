// Where each picture is on a sprite sheet. It imports no Excalibur, because the command line reads move files too.
import * as v from 'valibot';
import { fields, integer, list, number, text } from '../../core/foundation/options.js';
import type { Point } from '../../core/foundation/vocabulary.js';

/** One picture on a packed sheet. */
export interface SheetCell {
  /** Its rectangle in the image. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Pixels that trimming removed from the frame. Default: 0. */
  readonly left?: number;
  readonly top?: number;
}

/** How a move file's sprite sheet is laid out. */
export interface Sheet {
  /** Relative to the move file. */
  readonly image: string;
  readonly frameWidth: number;
  readonly frameHeight: number;
  /** The actor's position, in pixels from a frame's top left corner. Default: the centre. */
  readonly anchor?: Point;
  /** Pixels around the grid. Default: 0. */
  readonly margin?: number;
  /** Pixels between its cells. Default: 0. */
  readonly spacing?: number;
  /** For a packed atlas: the cells, instead of a grid. */
  readonly cells?: readonly SheetCell[];
}

/** @internal */
export const MAX_PIXELS = 65_536;

const pixels = integer(0, MAX_PIXELS);
const size = integer(1, MAX_PIXELS);
const position = number(-MAX_PIXELS, MAX_PIXELS);

/** @internal */
export const anchorPoint = v.object({ x: position, y: position }, 'Expected a point');

/** @internal */
export const sheetSchema = fields({
  image: text,
  frameWidth: size,
  frameHeight: size,
  anchor: v.optional(anchorPoint),
  margin: v.optional(pixels),
  spacing: v.optional(pixels),
  cells: v.optional(
    list(
      fields({ x: pixels, y: pixels, width: size, height: size, left: v.optional(pixels), top: v.optional(pixels) }),
    ),
  ),
} satisfies Record<keyof Sheet, unknown>);

/** @internal */
export function anchorOf({ anchor, frameWidth, frameHeight }: Sheet): Point {
  return anchor ?? { x: frameWidth / 2, y: frameHeight / 2 };
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A margin on the far side may be missing, as it is from many tools' sheets. */
function gridOf({ frameWidth, frameHeight, margin = 0, spacing = 0 }: Sheet, { width, height }: Size) {
  const fit = (length: number, frame: number) =>
    Math.max(0, Math.floor((length - margin + spacing) / (frame + spacing)));
  return { columns: fit(width, frameWidth), rows: fit(height, frameHeight) };
}

/** @internal */
export function cellCount(sheet: Sheet, image: Size): number {
  const { columns, rows } = gridOf(sheet, image);
  return sheet.cells?.length ?? columns * rows;
}

/** @internal Nothing if the sheet has no such cell. */
export function cellOf(sheet: Sheet, image: Size, index: number): SheetCell | undefined {
  if (sheet.cells) return sheet.cells[index];
  const { frameWidth: width, frameHeight: height, margin = 0, spacing = 0 } = sheet;
  const { columns, rows } = gridOf(sheet, image);
  if (index >= columns * rows) return undefined;
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
}
