// A real Excalibur engine under happy-dom, stepped by hand. Only the canvas's 2D context is a stand-in.
import * as ex from 'excalibur';
import { ScabbardPlugin } from 'excalibur-scabbard';
import { onTestFinished } from 'vitest';

export const TICK_MS = 1000 / 60;

ex.Flags.useCanvasGraphicsContext();

function blankContext(canvas) {
  const known = { canvas, measureText: () => ({ width: 0 }), getTransform: () => new DOMMatrix() };
  return new Proxy(known, { get: (target, name) => target[name] ?? (() => undefined) });
}

/** An engine that has not started. It is disposed of when the test ends. */
export function createEngine(options = {}) {
  HTMLCanvasElement.prototype.getContext = function getContext(kind) {
    return kind === '2d' ? blankContext(this) : null;
  };
  const engine = new ex.Engine({
    width: 800,
    height: 600,
    suppressConsoleBootMessage: true,
    suppressMinimumBrowserFeatureDetection: true,
    suppressPlayButton: true,
    garbageCollection: false,
    ...options,
  });
  engine.debug.useTestClock();
  // The test clock would swallow them.
  engine.onFatalException = (error) => {
    throw error;
  };
  engine.clock.setFatalExceptionHandler(engine.onFatalException);
  onTestFinished(() => engine.dispose());
  return engine;
}

/** A started engine with the plugin, in which a listener that throws fails the test. */
export async function startGame({ plugin = {}, ...engineOptions } = {}) {
  const listenerErrors = [];
  const scabbard = new ScabbardPlugin({ onListenerError: (error) => listenerErrors.push(error), ...plugin });
  const engine = createEngine({ plugins: [scabbard], ...engineOptions });
  await engine.start();
  const frames = (count = 1, ms = TICK_MS) => {
    engine.clock.run(count, ms);
    if (listenerErrors.length > 0) throw listenerErrors[0];
  };
  return { engine, scabbard, scene: engine.currentScene, frames };
}

export function tap(engine, key) {
  engine.input.keyboard.triggerEvent('down', key);
  engine.input.keyboard.triggerEvent('up', key);
}
