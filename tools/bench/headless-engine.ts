// A real Excalibur engine in Node, on a simulated page whose canvas draws nothing.
import * as ex from 'excalibur';
import { Window } from 'happy-dom';

/** What Excalibur reads from the global scope. */
const PAGE_GLOBALS = [
  'window',
  'Window',
  'document',
  'navigator',
  'self',
  'Image',
  'XMLHttpRequest',
  'HTMLElement',
  'HTMLCanvasElement',
  'ResizeObserver',
  'DOMMatrix',
  'getComputedStyle',
  'requestIdleCallback',
  'cancelIdleCallback',
] as const;

/** Lends the globals of a page to some work, and takes them back after. */
export async function withPage<T>(work: () => Promise<T>): Promise<T> {
  const ignore = () => undefined;
  const idle = { requestIdleCallback: ignore, cancelIdleCallback: ignore };
  const page = Object.assign(new Window({ url: 'http://localhost/' }), idle);
  const before = PAGE_GLOBALS.map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)] as const);
  for (const name of PAGE_GLOBALS) Object.defineProperty(globalThis, name, { value: page[name], configurable: true });
  Object.assign(page.HTMLCanvasElement.prototype, {
    getContext(this: unknown, kind: string) {
      const known = { canvas: this, measureText: () => ({ width: 0 }), getTransform: () => new page.DOMMatrix() };
      return kind === '2d' ? new Proxy(known, { get: (target, name) => Reflect.get(target, name) ?? ignore }) : null;
    },
  });
  try {
    return await work();
  } finally {
    await page.happyDOM.close();
    for (const [name, descriptor] of before) {
      if (descriptor) Object.defineProperty(globalThis, name, descriptor);
      else Reflect.deleteProperty(globalThis, name);
    }
  }
}

/** Call it inside `withPage`. */
export async function startEngine(plugins: ex.Plugin[]): Promise<ex.Engine> {
  if (!ex.Flags.isEnabled('use-canvas-context')) ex.Flags.useCanvasGraphicsContext();
  const engine = new ex.Engine({
    width: 800,
    height: 600,
    plugins,
    suppressConsoleBootMessage: true,
    suppressMinimumBrowserFeatureDetection: true,
    suppressPlayButton: true,
  });
  engine.debug.useTestClock();
  await engine.start();
  return engine;
}
