// The animations of moves. Frame n of each belongs to frame n of its move.
import * as ex from 'excalibur';
import { invalidArgument } from '../../core/foundation/checks.js';
import { TICK_RATE } from '../../core/foundation/vocabulary.js';
import { warnOnce } from '../warnings.js';
import { type AsepriteOptions, importAseprite } from './aseprite.js';
import { type MovePictures, readMovePictures } from './move-file.js';
import { anchorOf, cellCount, cellOf, type Sheet } from './sheet.js';

/**
 * One cell, padded so that the sheet's anchor is its centre. Excalibur puts that centre on the actor and flips about
 * it, as the boxes are mirrored. It finds its cell as it draws, since a grid's columns are unknown until the image loads.
 */
class CellGraphic extends ex.Graphic {
  readonly #image: ex.ImageSource;
  readonly #sheet: Sheet;
  readonly #index: number;
  readonly #half: ex.Vector;

  constructor(image: ex.ImageSource, sheet: Sheet, index: number, options?: ex.GraphicOptions) {
    const { x, y } = anchorOf(sheet);
    const half = ex.vec(Math.max(x, sheet.frameWidth - x), Math.max(y, sheet.frameHeight - y));
    super({ ...options, width: 2 * half.x, height: 2 * half.y });
    this.#image = image;
    this.#sheet = sheet;
    this.#index = index;
    this.#half = half;
  }

  protected _drawImage(context: ex.ExcaliburGraphicsContext, x: number, y: number): void {
    const [image, sheet] = [this.#image, this.#sheet];
    const cell = image.isLoaded && cellOf(sheet, image, this.#index);
    if (!cell) {
      const cause = image.isLoaded
        ? `has ${cellCount(sheet, image)} cells of ${sheet.frameWidth} by ${sheet.frameHeight}, and a move shows cell ${this.#index}`
        : 'is not loaded, so its moves are not drawn. Add it to a Loader';
      return warnOnce(`the sheet ${sheet.image} ${cause}.`);
    }
    const { width, height, left = 0, top = 0 } = cell;
    const anchor = anchorOf(sheet);
    const [atX, atY] = [x + this.#half.x - anchor.x + left, y + this.#half.y - anchor.y + top];
    context.drawImage(image.image, cell.x, cell.y, width, height, atX, atY, width, height);
  }

  clone(): CellGraphic {
    return new CellGraphic(this.#image, this.#sheet, this.#index, this.cloneGraphicOptions());
  }
}

function animationsOf({ sheet, attacks, sprites }: MovePictures, image: ex.ImageSource): Record<string, ex.Animation> {
  if (!(image instanceof ex.ImageSource)) throw invalidArgument('The sprite sheet', 'an ex.ImageSource', image);
  const animate = (name: string, cells: readonly number[]) =>
    new ex.Animation({
      frames: cells.map((cell, i) => {
        const ticks = attacks[name]?.frames?.[i]?.ticks;
        return { graphic: new CellGraphic(image, sheet, cell), duration: ticks && (ticks * 1000) / TICK_RATE };
      }),
    });
  return Object.fromEntries(Object.entries(sprites).map(([name, cells]) => [name, animate(name, cells)]));
}

/**
 * A looping animation for each name in a move file's `sprites`. The image need not be loaded yet.
 * @throws `INVALID_ARGUMENT` if `file` is not a move file; `NEWER_FORMAT`.
 */
export function animationsFromMoves<Name extends string>(
  file: { readonly sprites: Readonly<Record<Name, readonly number[]>> },
  image: ex.ImageSource,
): Record<Name, ex.Animation> {
  return animationsOf(readMovePictures(file), image);
}

/**
 * An animation for each move of `movesFromAseprite`. It loops, unless its tag has a repeat count.
 * @throws `INVALID_ARGUMENT`, saying how to export, if `json` is not an Aseprite export.
 */
export function animationsFromAseprite(
  json: unknown,
  image: ex.ImageSource,
  options?: AsepriteOptions,
): Record<string, ex.Animation> {
  const imported = importAseprite(json, options);
  const animations = animationsOf(imported, image);
  for (const name of imported.finite) animations[name]!.strategy = ex.AnimationStrategy.Freeze;
  return animations;
}
