// A real Excalibur engine under happy-dom, stepped by hand. Only the canvas's 2D context is a stand-in.
import * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent, ScabbardPlugin } from 'excalibur-scabbard';
import { onTestFinished, vi } from 'vitest';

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

export const SLASH = { shape: { kind: 'box', width: 64, height: 32 }, offset: ex.vec(32, 0), baseDamage: 12 };

/** A 20 px square that can be hit. */
export function addTarget(scene, { team = 'enemy', health = {}, hurtbox = {}, ...actorOptions } = {}) {
  const actor = new ex.Actor({ name: 'ghoul', width: 20, height: 20, ...actorOptions });
  actor.addComponent(new HealthComponent(health.fromRun ? health : { maxHp: 1000, ...health }));
  actor.addComponent(new HurtboxComponent({ team, ...hurtbox }));
  scene.add(actor);
  return actor;
}

/** An actor of the player team with some attacks. `hits` collects the targets that they land on. */
export function addAttacker(scene, attacks, { team = 'player', open, ...actorOptions } = {}) {
  const actor = new ex.Actor({ name: 'knight', ...actorOptions });
  const component = new AttackComponent({ team, attacks, open });
  const hits = [];
  component.on('hit', ({ target }) => hits.push(target));
  scene.add(actor.addComponent(component));
  return { actor, attacks: component, hits };
}

export const hpOf = (actor) => actor.get(HealthComponent).currentHp;

/** Entities are too tangled for a failed comparison to print. */
export const idsOf = (entities) => entities.map(({ id }) => id);

/** What Excalibur's logger is warned of from now on. */
export function collectWarnings() {
  const warnings = [];
  const spy = vi.spyOn(ex.Logger.getInstance(), 'warnOnce').mockImplementation((text) => void warnings.push(text));
  onTestFinished(() => spy.mockRestore());
  return warnings;
}
