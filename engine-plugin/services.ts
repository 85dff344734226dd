import type * as ex from 'excalibur';
import type { EventBus } from '../core/foundation/event-bus.js';
import type { RNGService } from '../core/foundation/rng-service.js';
import type { Arena } from '../core/run/arena.js';
import type { AnyEncounter } from '../core/run/encounter.js';
import type { RunCoordinator } from '../core/run/run-coordinator.js';
import type { InputLatch } from './input/input-latch.js';
import { notInstalled, notReady, PLUGIN_NAME } from './installation.js';
import type { ScabbardPlugin } from './scabbard-plugin.js';
import type { SceneCombat } from './scene/scene-combat.js';

/** What an engine's plugin provides. Each keeps its identity for as long as the plugin is installed. */
export interface Services<E extends AnyEncounter = Arena> {
  readonly run: RunCoordinator<E>;
  readonly events: EventBus;
  readonly rng: RNGService;
  readonly input: InputLatch;
  readonly scabbard: ScabbardPlugin;
}

/** @internal */
export function pluginOf(engine: ex.Engine): ScabbardPlugin | undefined {
  return engine?.plugins?.find(({ name }) => name === PLUGIN_NAME) as ScabbardPlugin | undefined;
}

/** The services of an engine's `ScabbardPlugin`, from `await engine.start()` on, and in any `onInitialize`. */
export function servicesOf<E extends AnyEncounter = Arena>(engine: ex.Engine): Services<E> {
  const scabbard = pluginOf(engine);
  if (!scabbard) throw notInstalled('servicesOf');
  const { run, input } = scabbard.requireHost('servicesOf');
  return { run: run as RunCoordinator<E>, events: run.events, rng: run.rng, input, scabbard };
}

/** The combat of a scene, from its `onInitialize` on. */
export function combatOf(scene: ex.Scene): SceneCombat {
  if (!scene?.engine) throw notReady('combatOf');
  const scabbard = pluginOf(scene.engine);
  if (!scabbard) throw notInstalled('combatOf');
  return scabbard.combatOf(scene);
}
