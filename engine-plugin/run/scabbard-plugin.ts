import * as ex from 'excalibur';
import type { AcceptingPacks } from '../../core/content/pack.js';
import { createRegistry, type Registry } from '../../core/content/registry.js';
import { invalidArgument } from '../../core/foundation/checks.js';
import type { Profiler } from '../../core/foundation/profiler.js';
import { RNGService } from '../../core/foundation/rng-service.js';
import { CombatWorld } from '../../core/physics/combat-world.js';
import { loadRapier } from '../../core/physics/load-rapier.js';
import type { AnyEncounter } from '../../core/run/encounter.js';
import { RunCoordinator } from '../../core/run/run-coordinator.js';
import { basePack } from '../../data/index.js';
import { PLUGIN_NAMES } from '../installation.js';
import { registerComponents } from '../hits/serialization.js';
import { WallComponent } from '../hits/wall-component.js';
import { CombatPlugin } from '../plugin/combat-plugin.js';
import { Profiling } from '../profiler/profiling.js';
import type { Attachment } from './attachment.js';
import { canWaitAfterAssets, showLoadingUntil } from './loading.js';
import { checkOptionNames, type ScabbardPluginOptions } from './plugin-options.js';
import { RunTicker, type SharedRun } from './run-ticker.js';

/** A `CombatPlugin` with packs, runs and Rapier: `new ex.Engine({ plugins: [new ScabbardPlugin()] })`. */
export class ScabbardPlugin extends CombatPlugin {
  readonly #options: AcceptingPacks<ScabbardPluginOptions>;
  readonly #run: RunCoordinator<AnyEncounter>;
  readonly #profiling: Profiling;

  /** @throws A `ScabbardError` that lists every mistake in the packs. */
  constructor(options: AcceptingPacks<ScabbardPluginOptions> = {}) {
    checkOptionNames(options);
    const { packs = [basePack], seed = 0 } = options;
    const run = new RunCoordinator<AnyEncounter>({ ...options, registry: createRegistry(packs), seed });
    const shared: SharedRun = { run, sideRng: new RNGService(seed), attached: undefined };
    const profiling = new Profiling(run);
    super(options, {
      name: PLUGIN_NAMES.ScabbardPlugin,
      services: run.services,
      loadRapier: () => loadRapier(options.rapier),
      loading: { canWaitAfterAssets, showLoadingUntil },
      createWorld: (rapier) => new CombatWorld(rapier!),
      createTicker: (scene, context) => new RunTicker(scene, context, shared),
      connect: (engine) => profiling.connect(engine),
      dispose: () => run.dispose(),
    });
    // Its worlds have walls in any case, so it can restore one that the game never names.
    registerComponents([WallComponent]);
    this.#options = options;
    this.#run = run;
    this.#profiling = profiling;
  }

  /** Shows the profiler overlay. It creates a `profiler` if you have not set one. */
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

  /** Makes a scene step the run, with the built-in `Arena`. Any earlier attachment ends, and its run with it. */
  attach(scene: ex.Scene): Attachment;
  /** Makes a scene step the run, with the game's own encounter. */
  attach<E extends AnyEncounter>(scene: ex.Scene, encounter: E): Attachment<E>;
  attach(scene: ex.Scene, encounter?: AnyEncounter): Attachment<AnyEncounter> {
    const scenes = this.requireScenes('attach');
    if (!(scene instanceof ex.Scene)) throw invalidArgument("attach's scene", 'an ex.Scene', scene);
    return (scenes.open(scene).ticker as RunTicker).attach(encounter, this.#options);
  }

  /** @internal */
  requireRun(who: string): RunCoordinator<AnyEncounter> {
    this.requireScenes(who);
    return this.#run;
  }
}
