import * as ex from 'excalibur';
import { invalidArgument } from '../../core/foundation/checks.js';
import type { EventBus } from '../../core/foundation/event-bus.js';
import type { RNGService } from '../../core/foundation/rng-service.js';
import type { Arena } from '../../core/run/arena.js';
import type { AnyEncounter } from '../../core/run/encounter.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import type { InputLatch } from '../input/input-latch.js';
import { needsRun, notInstalled, PLUGIN_NAMES } from '../installation.js';
import { pluginOf } from '../plugin/combat-of.js';
import type { ScabbardPlugin } from './scabbard-plugin.js';

/** The services of a `ScabbardPlugin`. Each stays the same object while the plugin is installed. */
export interface Services<E extends AnyEncounter = Arena> {
  /** Phases, run state and altars. It stays in `boot` until a scene is attached. */
  readonly run: RunCoordinator<E>;
  /** The event bus, with the hits of every scene. */
  readonly events: EventBus;
  /** The seeded random streams. */
  readonly rng: RNGService;
  /** Input actions, with each press seen by exactly one tick. */
  readonly input: InputLatch;
  /** The plugin itself. */
  readonly scabbard: ScabbardPlugin;
}

/**
 * The services of an engine's `ScabbardPlugin`, from `await engine.start()` on, and in any `onInitialize`. With your
 * own encounter, `servicesOf<MyEncounter>(engine)` types the run.
 */
export function servicesOf<E extends AnyEncounter = Arena>(engine: ex.Engine): Services<E> {
  if (!(engine instanceof ex.Engine)) throw invalidArgument("servicesOf's engine", 'an ex.Engine', engine);
  const scabbard = pluginOf(engine) as ScabbardPlugin | undefined;
  if (!scabbard) throw notInstalled('servicesOf');
  if (scabbard.name !== PLUGIN_NAMES.ScabbardPlugin) throw needsRun('servicesOf');
  const run = scabbard.requireRun('servicesOf');
  return { run: run as RunCoordinator<E>, events: run.events, rng: run.rng, input: scabbard.input, scabbard };
}
