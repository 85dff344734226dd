import * as ex from 'excalibur';
import { combatOf, CrowdActor, type Point, type Profiler } from 'excalibur-scabbard';
import { LOADS, type LoadId } from './loads/index.js';
import { crowdRadius, type Load, numbers, type Settings } from './loads/load.js';
import { BUDGET_MS } from './search.js';

const FRAMING = 1.15;
const LATE_MS = 1.5 * BUDGET_MS;

const disc = (radius: number, hex: string) =>
  new ex.Circle({ radius, color: ex.Color.fromHex(hex), quality: 3, padding: 1, filtering: ex.ImageFiltering.Blended });

/** Steps one load, and draws it. */
export class Stage {
  #isDrawn = true;
  #isInstanced = true;
  readonly #engine: ex.Engine;
  readonly #profiler: Profiler;
  readonly #shot = disc(numbers.shot.radius, '#ffe27a');
  readonly #looks = {
    drone: disc(numbers.enemy.radius - 1.5, '#c9566b'),
    wasp: disc(numbers.enemy.radius - 1.5, '#a8508f'),
    player: disc(numbers.player.clearing / 2, '#7fd4ff'),
  };
  #load: Load | undefined;
  #playing = Promise.resolve();
  #plays = 0;
  #dueAt = 0;
  #onTick: (() => void) | undefined;

  constructor(engine: ex.Engine, profiler: Profiler) {
    this.#engine = engine;
    this.#profiler = profiler;
    // A late frame counts as one tick: an overloaded page slows down, where catching up would hang it.
    let lastFrameAt = 0;
    engine.on('preframe', () => {
      const now = performance.now();
      engine.timescale = now - lastFrameAt > LATE_MS ? BUDGET_MS / engine.clock.elapsed() : 1;
      lastFrameAt = now;
    });
  }

  /** @param isInstanced For units. Otherwise a painter returns the same graphics, one by one. */
  setDrawing(isDrawn: boolean, isInstanced: boolean): void {
    [this.#isDrawn, this.#isInstanced] = [isDrawn, isInstanced];
    this.#measure(this.#profiler.settings);
  }

  /** Replaces the load. Of several calls at once, the last one counts. */
  play(loadId: LoadId, settings: Settings): Promise<void> {
    const play = ++this.#plays;
    return (this.#playing = this.#playing.then(async () => {
      if (play === this.#plays) await this.#begin(`load ${play}`, loadId, settings);
    }));
  }

  /** Resolves after the next tick. */
  nextTick(): Promise<void> {
    return new Promise((resolve) => (this.#onTick = resolve));
  }

  /** Each load has a new scene, so that nothing of the last one is stepped or timed. */
  async #begin(name: string, loadId: LoadId, settings: Settings): Promise<void> {
    const [engine, scene, last] = [this.#engine, new ex.Scene(), this.#engine.currentSceneName];
    await engine.addScene(name, scene).goToScene(name);
    if (this.#load) engine.removeScene(last);
    this.#load?.dispose();
    const load = (this.#load = await LOADS[loadId].create(settings, this.#profiler, scene));
    if (load.step) this.#showPlaces(scene, load);
    else this.#showUnits(scene);
    scene.on('preupdate', () => this.#frame(scene.camera, load));
    this.#measure({ load: LOADS[loadId].name, ...settings });
  }

  /** The figures begin again, so that they are of one set of settings only. */
  #measure(settings: Profiler['settings']): void {
    this.#profiler.settings = { ...settings, drawn: this.#isDrawn, instanced: this.#isInstanced };
    this.#profiler.reset();
  }

  #showUnits(scene: ex.Scene): void {
    const looks: Record<string, ex.Graphic> = this.#looks;
    const instanced = new CrowdActor({ units: looks, shots: { shot: this.#shot } });
    const painted = new CrowdActor({ units: ({ kind }) => looks[kind], shots: () => this.#shot });
    for (const crowd of [instanced, painted]) scene.add(crowd);
    scene.on('predraw', () => {
      instanced.graphics.isVisible = this.#isDrawn && this.#isInstanced;
      painted.graphics.isVisible = this.#isDrawn && !this.#isInstanced;
    });
    combatOf(scene).on('posttick', () => this.#onTick?.());
  }

  #showPlaces(scene: ex.Scene, load: Load): void {
    const actor = new ex.Actor();
    actor.graphics.forceOnScreen = true;
    actor.graphics.onPostDraw = (ctx) => {
      if (!this.#isDrawn) return;
      const stamp = (graphic: ex.Graphic, places: readonly Point[]) => {
        const half = graphic.width / 2;
        for (const { x, y } of places) graphic.draw(ctx, x - half, y - half);
      };
      stamp(this.#looks.drone, load.enemies);
      stamp(this.#shot, load.projectiles);
      stamp(this.#looks.player, [load.player]);
    };
    // Sixty ticks a second, but at most one a frame.
    actor.onPostUpdate = () => {
      const now = performance.now();
      if (now < this.#dueAt) return;
      this.#dueAt = Math.max(this.#dueAt + BUDGET_MS, now);
      load.step!();
      this.#onTick?.();
    };
    scene.add(actor);
  }

  #frame(camera: ex.Camera, { enemies, player }: Load): void {
    const { width, height } = this.#engine.screen.resolution;
    camera.zoom = Math.min(width, height) / (2 * FRAMING * crowdRadius(enemies.length));
    // Left of the middle where there is room, to be clear of the overlay.
    camera.pos = ex.vec(player.x + ex.clamp((width - height) / 2, 0, 150) / camera.zoom, player.y);
  }
}
