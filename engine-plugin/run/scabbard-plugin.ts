import * as ex from 'excalibur';
import { createRegistry, type Registry } from '../../core/content/registry.js';
import { invalidArgument } from '../../core/foundation/checks.js';
import { logListenerError } from '../../core/foundation/emitter.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { Profiler } from '../../core/foundation/profiler.js';
import { RNGService } from '../../core/foundation/rng-service.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { loadRapier, type Rapier } from '../../core/physics/rapier.js';
import type { AnyEncounter } from '../../core/run/encounter.js';
import { RunCoordinator } from '../../core/run/run-coordinator.js';
import { basePack } from '../../data/index.js';
import { InputLatch } from '../input/input-latch.js';
import { notInstalled, notReady, PLUGIN_NAME } from '../installation.js';
import { Profiling } from '../profiler/profiling.js';
import { freezeFrames } from '../scene/frame-freezer.js';
import { SceneCombat } from '../scene/scene-combat.js';
import { SceneTable } from '../scene/scene-table.js';
import type { EngineContext } from '../scene/scene-ticker.js';
import type { Attachment } from './attachment.js';
import { checkOptionNames, type ScabbardPluginOptions } from './plugin-options.js';

/** Adds combat to an engine: `new ex.Engine({ plugins: [new ScabbardPlugin()] })`. */
export class ScabbardPlugin extends ex.Plugin {
  /** The game's actions, latched so that ticks see each press once. */
  readonly input = new InputLatch();
  /** The debug overlay: outlines of walls, bodies, hurtboxes and hitboxes, coloured by layer. */
  showBoxes = false;

  readonly #options: ScabbardPluginOptions;
  readonly #run: RunCoordinator<AnyEncounter>;
  readonly #profiling: Profiling;
  #engine: ex.Engine | undefined;
  #subscriptions: ex.Subscription[] = [];
  #loading: Promise<void> | undefined;
  #rapier: Rapier | undefined;
  #live: { readonly host: EngineContext; readonly scenes: SceneTable } | undefined;
  #isDisposed = false;

  /** @throws A `ScabbardError` that lists every mistake in the packs. */
  constructor(options: ScabbardPluginOptions = {}) {
    super(PLUGIN_NAME);
    checkOptionNames(options);
    const { packs = [basePack], seed, onListenerError } = options;
    this.#options = options;
    this.#run = new RunCoordinator({ registry: createRegistry(packs), seed, onListenerError });
    this.#profiling = new Profiling(this.#run);
  }

  /** The profiler's overlay. While it shows there is a `profiler`: the game's own, or one made for it. */
  get showProfiler(): boolean {
    return this.#profiling.isShown;
  }

  set showProfiler(isShown: boolean) {
    this.#profiling.isShown = isShown;
  }

  /** Times the ticks of the run and of every scene, and the drawing. Without one, nothing is timed. */
  get profiler(): Profiler | undefined {
    return this.#profiling.profiler;
  }

  set profiler(profiler: Profiler | undefined) {
    this.#profiling.profiler = profiler;
  }

  /** The packs' content. It can be read before the engine has started. */
  get registry(): Registry {
    return this.#run.registry;
  }

  /** Settles once Rapier has loaded. `engine.start()` waits for it. After a failure, asking again tries again. */
  get ready(): Promise<void> {
    this.#loading ??= loadRapier(this.#options.rapier).then(
      (rapier) => {
        this.#rapier = rapier;
        this.#goLive();
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  /** Whether it is installed and Rapier has loaded, so that `attach` and `servicesOf` work. */
  get isReady(): boolean {
    return this.#live !== undefined;
  }

  /** How far this frame is from the last tick but one (0) to the last (1). It is 1 while the run stands still. */
  get alpha(): number {
    return this.currentCombat?.alpha ?? 1;
  }

  /** @internal */
  get currentCombat(): SceneCombat | undefined {
    return this.#live?.scenes.current;
  }

  /** Where to draw the `Arena`'s player, an enemy or a projectile in this frame. */
  interpolate(thing: Point & { readonly previousX: number; readonly previousY: number }): ex.Vector {
    const { alpha } = this;
    return ex.vec(ex.lerp(thing.previousX, thing.x, alpha), ex.lerp(thing.previousY, thing.y, alpha));
  }

  /** Has a scene step the run, with the built-in `Arena`. Any earlier attachment ends, and its run with it. */
  attach(scene: ex.Scene): Attachment;
  /** Has a scene step the run, with the game's own encounter. */
  attach<E extends AnyEncounter>(scene: ex.Scene, encounter: E): Attachment<E>;
  attach(scene: ex.Scene, encounter?: AnyEncounter): Attachment<AnyEncounter> {
    const { scenes } = this.#requireLive('attach');
    if (!(scene instanceof ex.Scene)) throw invalidArgument("attach's scene", 'an ex.Scene', scene);
    const attach = scenes.open(scene).ticker.prepareAttachment(encounter, this.#options);
    for (const { ticker } of scenes.all) ticker.detach();
    return attach();
  }

  /** @internal */
  requireHost(who: string): EngineContext {
    return this.#requireLive(who).host;
  }

  /** @internal */
  combatOf(scene: ex.Scene): SceneCombat {
    return this.#requireLive('combatOf').scenes.open(scene);
  }

  /** Excalibur calls this hook, and those below. */
  override onEnginePostConfig(engine: ex.Engine): void {
    if (this.#engine === engine) return;
    if (this.#engine || this.#isDisposed) {
      throw new ScabbardError('INVALID_ARGUMENT', 'A ScabbardPlugin is installed once, on one engine. Make another.');
    }
    this.#engine = engine;
    this.input.connect(engine.input);
    this.#subscriptions = [
      ...this.#profiling.connect(engine),
      engine.on('postframe', () => this.#endFrame()),
      engine.on('start', () => this.input.clear()),
      ...freezeFrames(engine, () => this.currentCombat),
    ];
    this.#goLive();
    // An engine that has already begun to start may never call onLoad.
    if (engine.isRunning || engine.isInitialized) this.ready.catch((error: unknown) => console.error(error));
  }

  override async onLoad(): Promise<void> {
    try {
      await this.ready;
    } catch (error) {
      // Or it would show its loading screen for ever. The game may call start again.
      this.#engine?.stop();
      throw error;
    }
  }

  override onScenePreInitialize(scene: ex.Scene): void {
    this.#live?.scenes.open(scene);
  }

  override onScenePreActivate(scene: ex.Scene): void {
    this.#live?.scenes.open(scene);
    this.input.clear();
  }

  /** `engine.removePlugin('scabbard')` and `engine.dispose()` call it. */
  override dispose(): void {
    // Asked for in a listener, it waits for the end of the tick.
    this.#run.events.defer(() => {
      this.#isDisposed = true;
      for (const subscription of this.#subscriptions.splice(0)) subscription.close();
      this.input.disconnect();
      this.#live?.scenes.dispose();
      this.#live = this.#engine = undefined;
      this.#run.dispose();
    });
  }

  #requireLive(who: string) {
    if (this.#live) return this.#live;
    if (this.#isDisposed) throw new ScabbardError('DISPOSED', `${who} was called on a plugin that has been removed.`);
    throw this.#engine ? notReady(who) : notInstalled(who);
  }

  /** Once there is both an engine and Rapier, in either order. */
  #goLive(): void {
    const [engine, rapier] = [this.#engine, this.#rapier];
    if (!engine || !rapier) return;
    const run = this.#run;
    const { seed = 0, onListenerError = logListenerError } = this.#options;
    const host: EngineContext = {
      run,
      sideRng: new RNGService(seed),
      input: this.input,
      rapier,
      onListenerError,
      attachedScene: undefined,
    };
    this.#live = { host, scenes: new SceneTable(engine.director, (scene) => new SceneCombat(scene, host, this)) };
    if (engine.currentScene.engine) this.onScenePreActivate(engine.currentScene);
  }

  #endFrame(): void {
    this.#live?.scenes.sweep();
    if (this.currentCombat?.isSuspended ?? true) this.input.clear();
  }
}
