import * as ex from 'excalibur';
import { invalidArgument } from '../../core/foundation/checks.js';
import type { EventBus } from '../../core/foundation/event-bus.js';
import type { RNGService } from '../../core/foundation/rng-service.js';
import type { Arena } from '../../core/run/arena.js';
import type { AnyEncounter } from '../../core/run/encounter.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import type { InputLatch } from '../input/input-latch.js';
import { notInstalled, notReady, PLUGIN_NAME } from '../installation.js';
import type { ScabbardPlugin } from './scabbard-plugin.js';
import type { SceneCombat } from '../scene/scene-combat.js';

/** What an engine's plugin provides. Each keeps its identity for as long as the plugin is installed. */
export interface Services<E extends AnyEncounter = Arena> {
  /** Phases, run state and altars. It stays in `boot` until a scene is attached. */
  readonly run: RunCoordinator<E>;
  /** The bus, which hears of the hits of every scene. */
  readonly events: EventBus;
  /** The seeded random streams. */
  readonly rng: RNGService;
  /** The game's actions, as ticks see them. */
  readonly input: InputLatch;
  /** The plugin itself. */
  readonly scabbard: ScabbardPlugin;
}

/** @internal */
export function pluginOf(engine: ex.Engine): ScabbardPlugin | undefined {
  return engine.plugins.find(({ name }) => name === PLUGIN_NAME) as ScabbardPlugin | undefined;
}

/** The services of an engine's `ScabbardPlugin`, from `await engine.start()` on, and in any `onInitialize`. */
export function servicesOf<E extends AnyEncounter = Arena>(engine: ex.Engine): Services<E> {
  if (!(engine instanceof ex.Engine)) throw invalidArgument("servicesOf's engine", 'an ex.Engine', engine);
  const scabbard = pluginOf(engine);
  if (!scabbard) throw notInstalled('servicesOf');
  const { run, input } = scabbard.requireHost('servicesOf');
  return { run: run as RunCoordinator<E>, events: run.events, rng: run.rng, input, scabbard };
}

/** The combat of a scene, from its `onInitialize` on. */
export function combatOf(scene: ex.Scene): SceneCombat {
  if (!(scene instanceof ex.Scene))
    throw invalidArgument("combatOf's scene", 'an ex.Scene, such as engine.currentScene', scene);
  if (!scene.engine) throw notReady('combatOf');
  const scabbard = pluginOf(scene.engine);
  if (!scabbard) throw notInstalled('combatOf');
  return scabbard.combatOf(scene);
}
