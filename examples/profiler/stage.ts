import * as ex from 'excalibur';
import type { Point, Profiler } from 'excalibur-scabbard';
import { crowdRadius, type Load, type LoadFactory, numbers, type Settings } from './loads/load.js';
import { BUDGET_MS } from './search.js';

const FRAMING = 1.15;

const disc = (radius: number, hex: string) =>
  new ex.Circle({ radius, color: ex.Color.fromHex(hex), quality: 3, padding: 1, filtering: ex.ImageFiltering.Blended });

/** Steps one load, and draws it. */
export class Stage extends ex.Actor {
  isDrawn = true;
  readonly #profiler: Profiler;
  readonly #enemy = disc(numbers.enemy.radius - 1.5, '#c9566b');
  readonly #shot = disc(numbers.shot.radius, '#ffe27a');
  readonly #player = disc(numbers.player.clearing / 2, '#7fd4ff');
  #load: Load | undefined;
  #latest: Promise<Load> | undefined;
  #dueAt = 0;
  #onTick: (() => void) | undefined;

  constructor(profiler: Profiler) {
    super();
    this.#profiler = profiler;
    this.graphics.forceOnScreen = true;
    this.graphics.onPostDraw = (ctx) => this.#draw(ctx);
  }

  /** Replaces the load. Of several calls at once, the last one counts. */
  async play(create: LoadFactory, settings: Settings): Promise<void> {
    const pending = (this.#latest = create(settings, this.#profiler));
    const load = await pending;
    if (pending !== this.#latest) return load.dispose();
    this.#load?.dispose();
    this.#load = load;
    this.#profiler.reset();
  }

  /** Resolves after the next tick. */
  nextTick(): Promise<void> {
    return new Promise((resolve) => (this.#onTick = resolve));
  }

  /** Sixty ticks a second, but at most one a frame: an overloaded page slows down, where catching up would hang it. */
  override onPostUpdate({ screen, currentScene: { camera } }: ex.Engine): void {
    const load = this.#load;
    const now = performance.now();
    if (!load || now < this.#dueAt) return;
    this.#dueAt = Math.max(this.#dueAt + BUDGET_MS, now);
    load.step();
    this.#onTick?.();
    const { width, height } = screen.resolution;
    camera.zoom = Math.min(width, height) / (2 * FRAMING * crowdRadius(load.enemies.length));
    // Left of the middle where there is room, to be clear of the overlay.
    camera.pos = ex.vec(load.player.x + ex.clamp((width - height) / 2, 0, 150) / camera.zoom, load.player.y);
  }

  #draw(ctx: ex.ExcaliburGraphicsContext): void {
    if (!this.#load || !this.isDrawn) return;
    const stamp = (graphic: ex.Graphic, places: readonly Point[]) => {
      const half = graphic.width / 2;
      for (const { x, y } of places) graphic.draw(ctx, x - half, y - half);
    };
    stamp(this.#enemy, this.#load.enemies);
    stamp(this.#shot, this.#load.projectiles);
    stamp(this.#player, [this.#load.player]);
  }
}
