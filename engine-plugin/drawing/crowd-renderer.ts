// Instanced drawing. Within one z, Excalibur groups its draw calls by renderer, which would put a renderer of our own
// wholly above or below props, painters and other actors. So this one stands in for the renderer of images, and hands
// single images on to it.
import * as ex from 'excalibur';
import type { DrawList } from './draw-list.js';
import { IMAGE_RENDERER, type Quad, snap, type Stamp } from './stamp.js';

/** Half of what WebGL 2 promises. A batch ends when it needs one more. */
const TEXTURE_UNITS = 8;
const BATCH_SIZE = 16_384;
/** The floats in each attribute of an instance. */
const ATTRIBUTES = [2, 4, 4, 4, 1] as const;
const FLOATS = 15;

const VERTEX_SOURCE = `#version 300 es
layout(location=0) in vec2 a_corner;
layout(location=1) in vec4 a_edges;
layout(location=2) in vec4 a_source;
layout(location=3) in vec4 a_colour;
layout(location=4) in float a_unit;
uniform mat4 u_matrix;
out vec2 v_texel;
out vec4 v_colour;
out float v_unit;
void main() {
  vec2 at = vec2(gl_VertexID >> 1, gl_VertexID & 1);
  gl_Position = u_matrix * vec4(a_corner + a_edges.xy * at.x + a_edges.zw * at.y, 0, 1);
  v_texel = mix(a_source.xy, a_source.zw, at);
  v_colour = a_colour;
  v_unit = a_unit;
}`;

const units = () => Array.from({ length: TEXTURE_UNITS }, (_, unit) => unit);

// For pixel art, it blends only across the one screen pixel at a texel's edge, as Excalibur's sampler does.
const fragmentSource = () => `#version 300 es
precision highp float;
uniform sampler2D u_images[${TEXTURE_UNITS}];
uniform bool u_isPixelArt;
in vec2 v_texel;
in vec4 v_colour;
in float v_unit;
out vec4 colour;
vec4 read(sampler2D image, vec2 texel) {
  return textureLod(image, texel / vec2(textureSize(image, 0)), 0.);
}
void main() {
  vec2 seam = floor(v_texel + .5);
  vec2 texel = u_isPixelArt ? seam + clamp((v_texel - seam) / fwidth(v_texel), -.5, .5) : v_texel;
  ${units()
    .map((unit) => `if (v_unit < ${unit}.5) colour = read(u_images[${unit}], texel);`)
    .join(' else ')}
  colour *= v_colour;
}`;

/** @internal A stretch of a sorted list, in which every item is a stamp that has quads. */
export interface StampRun {
  readonly list: DrawList<unknown>;
  readonly from: number;
  readonly to: number;
}

/** @internal */
export class CrowdRenderer implements ex.RendererPlugin {
  readonly type = IMAGE_RENDERER;
  priority: number;
  readonly #images: ex.RendererPlugin;
  #gl!: WebGL2RenderingContext;
  #ctx!: ex.ExcaliburGraphicsContextWebGL;
  /** Made for the first run, so a crowd of painters has none. */
  #program: { shader: ex.Shader; layout: WebGLVertexArrayObject; buffer: WebGLBuffer } | undefined;
  #instances = new Float32Array(0);
  #count = 0;
  #batch = 0;
  readonly #batchImages: ex.HTMLImageSource[] = [];
  readonly #checked = new WeakSet<ex.HTMLImageSource>();

  /**
   * Whether a context takes runs, after this call. It is asked in each frame, because Excalibur drops its renderers
   * when a lost WebGL context is restored.
   */
  static install(ctx: ex.ExcaliburGraphicsContext): ctx is ex.ExcaliburGraphicsContextWebGL {
    if (!(ctx instanceof ex.ExcaliburGraphicsContextWebGL)) return false;
    const images = ctx.get(IMAGE_RENDERER);
    if (images && !(images instanceof CrowdRenderer)) ctx.register(new CrowdRenderer(images));
    return images !== null;
  }

  private constructor(images: ex.RendererPlugin) {
    this.#images = images;
    this.priority = images.priority;
  }

  get hasPendingDraws(): boolean {
    return this.#images.hasPendingDraws;
  }

  initialize(gl: WebGL2RenderingContext, ctx: ex.ExcaliburGraphicsContextWebGL): void {
    this.#gl = gl;
    this.#ctx = ctx;
  }

  draw(what: StampRun | ex.HTMLImageSource, ...place: unknown[]): void {
    if ('list' in what) return this.#drawRun(what);
    this.#dropLostTexture(what);
    this.#images.draw(what, ...place);
  }

  flush(): void {
    this.#images.flush();
  }

  dispose(): void {
    this.#images.dispose();
    if (!this.#program) return;
    this.#program.shader.dispose();
    this.#gl.deleteVertexArray(this.#program.layout);
    this.#gl.deleteBuffer(this.#program.buffer);
  }

  /** Corners go to the screen here, in double precision, so that a far part of the world is as steady as a near one. */
  #drawRun({ list: { order, items, x, y, angle }, from, to }: StampRun): void {
    this.#images.flush();
    this.#program ??= this.#createProgram();
    const [out, snaps, view] = [this.#instances, this.#ctx.snapToPixel, this.#ctx.getTransform().data];
    for (let i = from; i < to; i++) {
      const index = order[i]!;
      const stamp = items[index] as Stamp;
      const turn = angle[index]!;
      let [placeX, placeY] = [x[index]!, y[index]!];
      if (snaps) {
        const isUpright = turn === 0 && !stamp.isMirrored;
        placeX = isUpright ? snap(placeX + stamp.left) - snap(stamp.left) : snap(placeX);
        placeY = isUpright ? snap(placeY + stamp.top) - snap(stamp.top) : snap(placeY);
      }
      const cos = turn === 0 ? 1 : Math.cos(turn);
      const sin = turn === 0 ? 0 : Math.sin(turn);
      const a = view[0]! * cos + view[2]! * sin;
      const b = view[1]! * cos + view[3]! * sin;
      const c = view[2]! * cos - view[0]! * sin;
      const d = view[3]! * cos - view[1]! * sin;
      const screenX = view[0]! * placeX + view[2]! * placeY + view[4]!;
      const screenY = view[1]! * placeX + view[3]! * placeY + view[5]!;

      for (const quad of stamp.quads!) {
        if (this.#count === BATCH_SIZE) this.#drawBatch();
        if (quad.batch !== this.#batch) this.#findUnit(quad);
        const { numbers } = quad;
        const at = FLOATS * this.#count++;
        out[at] = screenX + a * numbers[0]! + c * numbers[1]!;
        out[at + 1] = screenY + b * numbers[0]! + d * numbers[1]!;
        out[at + 2] = a * numbers[2]! + c * numbers[3]!;
        out[at + 3] = b * numbers[2]! + d * numbers[3]!;
        out[at + 4] = a * numbers[4]! + c * numbers[5]!;
        out[at + 5] = b * numbers[4]! + d * numbers[5]!;
        for (let k = 6; k < FLOATS - 1; k++) out[at + k] = numbers[k]!;
        out[at + FLOATS - 1] = quad.unit;
      }
    }
    this.#drawBatch();
  }

  #findUnit(quad: Quad): void {
    const images = this.#batchImages;
    if (images.length === TEXTURE_UNITS && !images.includes(quad.image)) this.#drawBatch();
    quad.unit = images.includes(quad.image) ? images.indexOf(quad.image) : images.push(quad.image) - 1;
    quad.batch = this.#batch;
  }

  #drawBatch(): void {
    if (this.#count === 0) return;
    const [gl, { shader, layout, buffer }] = [this.#gl, this.#program!];
    shader.use();
    shader.setUniformMatrix('u_matrix', this.#ctx.ortho);
    // A unit that is left over might still hold the picture that is being drawn into, which WebGL refuses.
    const textures = this.#batchImages.map((image) => this.#textureOf(image));
    for (const unit of units().reverse()) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, textures[unit] ?? textures[0]!);
    }
    gl.bindVertexArray(layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.#instances, gl.STREAM_DRAW, 0, FLOATS * this.#count);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.#count);
    gl.bindVertexArray(null);
    this.#count = this.#batchImages.length = 0;
    this.#batch++;
  }

  #textureOf(image: ex.HTMLImageSource): WebGLTexture | null {
    const { Filtering, WrappingX, WrappingY, ForceUpload } = ex.ImageSourceAttributeConstants;
    const [filtering, x, y, hasChanged] = [Filtering, WrappingX, WrappingY, ForceUpload].map(
      (name) => image.getAttribute(name) ?? '',
    );
    const wrapping = { x: ex.parseImageWrapping(x!), y: ex.parseImageWrapping(y!) };
    const options = { filtering: ex.parseImageFiltering(filtering!) ?? undefined, wrapping };
    image.removeAttribute(ForceUpload);
    this.#dropLostTexture(image);
    return this.#ctx.textureLoader.load(image, options, hasChanged === 'true');
  }

  /** Excalibur keeps the textures of a lost context, which draw nothing in the restored one. */
  #dropLostTexture(image: ex.HTMLImageSource): void {
    if (this.#checked.has(image)) return;
    this.#checked.add(image);
    const { textureLoader } = this.#ctx;
    if (textureLoader.has(image) && !this.#gl.isTexture(textureLoader.get(image)!)) textureLoader.delete(image);
  }

  #createProgram() {
    const gl = this.#gl;
    const shader = this.#ctx.createShader({
      name: 'crowd',
      vertexSource: VERTEX_SOURCE,
      fragmentSource: fragmentSource(),
    });
    shader.use();
    shader.setUniformIntArray('u_images', units());
    shader.setUniformBoolean('u_isPixelArt', this.#ctx.pixelArtSampler);
    const [layout, buffer] = [gl.createVertexArray(), gl.createBuffer()];
    gl.bindVertexArray(layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    let offset = 0;
    for (const [location, size] of ATTRIBUTES.entries()) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 4 * FLOATS, 4 * offset);
      gl.vertexAttribDivisor(location, 1);
      offset += size;
    }
    gl.bindVertexArray(null);
    this.#instances = new Float32Array(FLOATS * BATCH_SIZE);
    return { shader, layout, buffer };
  }
}
