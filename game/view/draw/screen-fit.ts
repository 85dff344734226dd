import type { Screen } from 'excalibur';

/** The shorter side of the window shows about this many world pixels. */
const SHORT_SIDE = 372;

/**
 * The canvas for a window: one of its pixels to each of the world's, scaled up by a whole number of device pixels.
 * Both sides are even, so that its middle falls between pixels.
 */
export function fitFor(width: number, height: number, devicePixelRatio: number) {
  const scale = Math.max(1, Math.round((Math.min(width, height) * devicePixelRatio) / SHORT_SIDE)) / devicePixelRatio;
  const even = (side: number) => Math.max(2, Math.ceil(side / scale / 2 - 1e-6) * 2);
  const resolution = { width: even(width), height: even(height) };
  return { resolution, viewport: { width: resolution.width * scale, height: resolution.height * scale } };
}

export function fitToWindow(screen: Screen): void {
  const { resolution, viewport } = fitFor(window.innerWidth, window.innerHeight, window.devicePixelRatio);
  const isSame = (a: typeof viewport, b: typeof viewport) => a.width === b.width && a.height === b.height;
  if (isSame(screen.resolution, resolution) && isSame(screen.viewport, viewport)) return;
  screen.resolution = resolution;
  screen.viewport = viewport;
  screen.applyResolutionAndViewport();
}
