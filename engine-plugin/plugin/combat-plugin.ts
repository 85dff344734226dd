import * as ex from 'excalibur';
import type { CombatOptions } from '../../core/combat/combat.js';
import { createCombatServices } from '../../core/combat/services.js';
import { type ListenerErrorHandler, logListenerError } from '../../core/foundation/emitter.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { EventBus } from '../../core/foundation/event-bus.js';
import type { RNGService } from '../../core/foundation/rng-service.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { BaseWorld } from '../../core/physics/base-world.js';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import { sharedKernel } from '../../core/physics/kernel/kernel.js';
import { type Rapier, startRapier } from '../../core/physics/rapier.js';
import { COMPONENT_CLASSES } from '../hits/scene-members.js';
import { registerComponents } from '../hits/serialization.js';
import { InputLatch } from '../input/input-latch.js';
import { isOurPlugin, notInstalled, notReady, PLUGIN_NAMES } from '../installation.js';
import { freezeFrames } from '../scene/frame-freezer.js';
import { SceneLoop } from '../scene/scene-loop.js';
import { SceneTable } from '../scene/scene-table.js';
import { type EngineContext, SceneTicker } from '../scene/scene-ticker.js';

/** @internal What a `ScabbardPlugin` does in another way. */
export interface PluginParts {
  readonly name: string;
  readonly services: EngineContext['services'];
  /** Left out if there is nothing to load. */
  readonly loadRapier: (() => Promise<Rapier>) | undefined;
  createWorld(rapier: Rapier | undefined): CombatWorld;
  createTicker(scene: ex.Scene, context: EngineContext): SceneTicker;
  /** With this, Rapier downloads alongside the game's assets. A module that a game passes in has arrived already. */
  readonly loading?: {
    canWaitAfterAssets(engine: ex.Engine, plugin: ex.Plugin): boolean;
    showLoadingUntil(engine: ex.Engine, work: Promise<void>): Promise<void>;
  };
  connect?(engine: ex.Engine): ex.Subscription[];
  dispose?(): void;
}

function partsWithNoRun(options: CombatOptions): PluginParts {
  const services = createCombatServices(options, "A CombatPlugin's setup");
  const { rapier: module } = options;
  return {
    name: PLUGIN_NAMES.CombatPlugin,
    services,
    loadRapier: module && (() => startRapier(module)),
    createWorld: (rapier) => new BaseWorld(rapier),
    createTicker: (scene, context) => new SceneTicker(scene, context),
  };
}

/** Adds hits to an engine, with no packs, run or Rapier: `new ex.Engine({ plugins: [new CombatPlugin()] })`. */
export class CombatPlugin extends ex.Plugin {
  /** Input actions, with each press seen by exactly one tick. You can use it before the engine starts. */
  readonly input = new InputLatch();
  /** The debug overlay: outlines of walls, bodies, hurtboxes and hitboxes, coloured by layer. */
  showBoxes = false;

  readonly #parts: PluginParts;
  readonly #onListenerError: ListenerErrorHandler;
  #engine: ex.Engine | undefined;
  #subscriptions: ex.Subscription[] = [];
  #loading: Promise<void> | undefined;
  /** What the present `engine.start()` has still to wait for. */
  #starting: Promise<void> | undefined;
  #rapier: Rapier | undefined;
  #scenes: SceneTable | undefined;
  #isDisposed = false;

  /** @throws A `ScabbardError` that lists every mistake in the options. */
  constructor(options?: CombatOptions);
  /** @internal */
  constructor(options: CombatOptions, parts: PluginParts);
  constructor(options: CombatOptions = {}, parts = partsWithNoRun(options)) {
    super(parts.name);
    this.#parts = parts;
    registerComponents(COMPONENT_CLASSES);
    this.#onListenerError = options.onListenerError ?? logListenerError;
  }

  /** The event bus: every hit, death and status of every scene, as plain data. */
  get events(): EventBus {
    return this.#parts.services.events;
  }

  /** The seeded random streams. */
  get rng(): RNGService {
    return this.#parts.services.rng;
  }

  /**
   * Settles once Rapier has loaded, if it is used. `engine.start()` waits for it. After a failure, reading it again
   * retries.
   */
  get ready(): Promise<void> {
    this.#loading ??= this.#parts.loadRapier?.().then(
      (rapier) => {
        this.#rapier = rapier;
        this.#createScenesIfReady();
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading ?? Promise.resolve();
  }

  /** Whether it is installed and `ready`, so that `combatOf`, and a `ScabbardPlugin`'s `attach` and `servicesOf`, work. */
  get isReady(): boolean {
    return this.#scenes !== undefined;
  }

  /** The interpolation factor for drawing, from 0 (the previous tick) to 1 (the latest tick). It is 1 while frozen. */
  get alpha(): number {
    return this.currentLoop?.alpha ?? 1;
  }

  /** @internal */
  get currentLoop(): SceneLoop | undefined {
    return this.#scenes?.current;
  }

  /** Where to draw a unit, a projectile, or the `Arena`'s player or an enemy, in this frame. */
  interpolate(thing: Point & { readonly previousX: number; readonly previousY: number }): ex.Vector {
    const { alpha } = this;
    return ex.vec(ex.lerp(thing.previousX, thing.x, alpha), ex.lerp(thing.previousY, thing.y, alpha));
  }

  /** @internal */
  requireScenes(who: string): SceneTable {
    if (this.#scenes) return this.#scenes;
    if (this.#isDisposed) throw new ScabbardError('DISPOSED', `${who} was called on a plugin that has been removed.`);
    throw this.#engine ? notReady(who) : notInstalled(who);
  }

  /** Excalibur calls this hook, and those below. */
  override onEnginePostConfig(engine: ex.Engine): void {
    if (this.#engine === engine) return;
    if (this.#engine || this.#isDisposed) {
      throw new ScabbardError('INVALID_ARGUMENT', 'A plugin instance can be installed only once. Create a new one.');
    }
    if (engine.plugins.some((other) => other !== this && isOurPlugin(other))) {
      engine.removePlugin(this.name);
      const advice = 'A ScabbardPlugin does all that a CombatPlugin does.';
      throw new ScabbardError('INVALID_ARGUMENT', `Install a ScabbardPlugin or a CombatPlugin, not both. ${advice}`);
    }
    this.#engine = engine;
    this.input.connect(engine);
    this.#subscriptions = [
      ...(this.#parts.connect?.(engine) ?? []),
      engine.on('postframe', () => this.#endFrame()),
      engine.on('start', () => this.input.clear()),
      ...freezeFrames(engine, () => this.currentLoop),
    ];
    this.#createScenesIfReady();
    // An engine that has already begun to start may never call onLoad.
    if (engine.isRunning || engine.isInitialized) this.ready.catch((error: unknown) => console.error(error));
  }

  override async onLoad(): Promise<void> {
    this.#starting = this.ready;
    // A failure is thrown when the wait comes.
    this.#starting.catch(() => undefined);
    if (!this.#engine || !this.#parts.loading?.canWaitAfterAssets(this.#engine, this)) await this.#finishLoading();
  }

  override async onLoadComplete(): Promise<void> {
    if (this.#engine && this.#starting && !this.isReady) {
      await this.#parts.loading?.showLoadingUntil(this.#engine, this.#starting);
    }
    await this.#finishLoading();
  }

  override onScenePreInitialize(scene: ex.Scene): void {
    this.#scenes?.open(scene);
  }

  override onScenePreActivate(scene: ex.Scene): void {
    this.#scenes?.open(scene);
    this.input.clear();
  }

  /** `engine.removePlugin(plugin.name)` and `engine.dispose()` call it. */
  override dispose(): void {
    // Asked for in a listener, it waits for the end of the tick.
    this.#parts.services.events.defer(() => {
      this.#isDisposed = true;
      for (const subscription of this.#subscriptions.splice(0)) subscription.close();
      this.input.disconnect();
      this.#scenes?.dispose();
      this.#scenes = this.#engine = undefined;
      this.#parts.dispose?.();
    });
  }

  async #finishLoading(): Promise<void> {
    try {
      await this.#starting;
      // A page that forbids WebAssembly fails here, and not in the middle of the game's first fight.
      sharedKernel();
    } catch (error) {
      // Or it would show its loading screen for ever. The game may call start again.
      this.#engine?.stop();
      throw error;
    }
  }

  /** Once there is an engine, and Rapier if it is used, in either order. */
  #createScenesIfReady(): void {
    const [engine, rapier, parts] = [this.#engine, this.#rapier, this.#parts];
    if (!engine || (parts.loadRapier && !rapier)) return;
    const context: EngineContext = {
      services: parts.services,
      input: this.input,
      rapier,
      onListenerError: this.#onListenerError,
      createWorld: () => parts.createWorld(rapier),
    };
    const create = (scene: ex.Scene) => new SceneLoop(scene, parts.createTicker(scene, context), this);
    this.#scenes = new SceneTable(engine.director, create);
    if (engine.currentScene?.engine) this.onScenePreActivate(engine.currentScene);
  }

  #endFrame(): void {
    this.#scenes?.sweep();
    this.input.endFrame(this.currentLoop?.isSuspended ?? true);
  }
}
