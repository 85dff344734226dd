/** Whether WebGL here runs on a graphics card. Emulated, it is several times slower than the plain 2D canvas. */
export function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|software|basic render/i.test(renderer);
}

const SLOW_FRAME_MS = 28;
const PATIENCE_FRAMES = 90;

/** Notices when frames are slow for long, and not just for a moment. */
export class Pace {
  #debt = 0;

  /** Counts a frame, and says whether the machine is falling behind. */
  isSlow(elapsedMs: number): boolean {
    this.#debt = Math.max(0, this.#debt + (elapsedMs > SLOW_FRAME_MS ? 1 : -1));
    return this.#debt > PATIENCE_FRAMES;
  }
}
