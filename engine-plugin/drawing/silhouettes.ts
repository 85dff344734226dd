// The hit flash. A tint can only darken, and a 2D canvas has none, so a flash draws a white copy of each image.
import * as ex from 'excalibur';

/** @internal */
export class Silhouettes {
  readonly #copies = new WeakMap<ex.HTMLImageSource, HTMLCanvasElement>();
  /** A canvas may be drawn on at any time, so its copy is good for one frame. */
  readonly #copiedCanvases = new Set<ex.HTMLImageSource>();

  beginFrame(): void {
    this.#copiedCanvases.clear();
  }

  /** The same context, but that it draws every image in white. */
  whiten(ctx: ex.ExcaliburGraphicsContext): ex.ExcaliburGraphicsContext {
    const drawImage = (image: ex.HTMLImageSource, ...place: [number, number]) => {
      ctx.save();
      ctx.tint = ex.Color.White;
      ctx.drawImage(this.#copyOf(image), ...place);
      ctx.restore();
    };
    return new Proxy(ctx, { get: (_, name) => (name === 'drawImage' ? drawImage : Reflect.get(ctx, name)) });
  }

  #copyOf(image: ex.HTMLImageSource): HTMLCanvasElement {
    const known = this.#copies.get(image);
    const isCanvas = image instanceof HTMLCanvasElement;
    if (known?.width && (!isCanvas || this.#copiedCanvases.has(image))) return known;
    if (isCanvas) this.#copiedCanvases.add(image);

    const { width, height } = image;
    const copy = Object.assign(known ?? document.createElement('canvas'), { width, height });
    this.#copies.set(image, copy);
    const { Filtering, WrappingX, WrappingY, ForceUpload } = ex.ImageSourceAttributeConstants;
    for (const name of [Filtering, WrappingX, WrappingY]) copy.setAttribute(name, image.getAttribute(name) ?? '');
    copy.setAttribute(ForceUpload, 'true');
    const pen = copy.getContext('2d')!;
    if (width * height > 0) pen.drawImage(image, 0, 0);
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, width, height);
    return copy;
  }
}
