import * as ex from 'excalibur';
import { drawBoxes } from '../drawing/box-overlay.js';
import { CombatSystem } from './combat-system.js';
import type { SceneCombat, SceneCombatEvents } from './scene-combat.js';
import type { SceneTicker } from './scene-ticker.js';
import { TICK_MS, TickClock } from './tick-clock.js';

/** @internal Turns a scene's frames into ticks. */
export class SceneLoop {
  readonly events = new ex.EventEmitter<SceneCombatEvents>();
  readonly ticker: SceneTicker;
  /** What `combatOf` gives, once it has been asked. */
  combat: SceneCombat | undefined;
  isDisposed = false;

  readonly #scene: ex.Scene;
  readonly #clock = new TickClock();
  readonly #system: CombatSystem;
  readonly #subscriptions: ex.Subscription[];

  constructor(scene: ex.Scene, ticker: SceneTicker, settings: { readonly showBoxes: boolean }) {
    this.#scene = scene;
    this.ticker = ticker;
    ticker.members.alpha = () => this.alpha;
    this.#system = new CombatSystem({
      beforeMotion: (elapsedMs) => this.isSuspended || this.ticker.members.beforeMotion(elapsedMs / TICK_MS),
      afterMotion: (elapsedMs) => this.advance(elapsedMs),
    });
    scene.world.add(this.#system);
    this.#subscriptions = [
      scene.on('activate', () => this.ticker.members.addAll()),
      scene.on('postdraw', ({ ctx }) => {
        const { madeCombat } = ticker.members;
        if (settings.showBoxes && madeCombat) drawBoxes(ctx, scene, madeCombat.world);
      }),
    ];
  }

  get alpha(): number {
    if (!this.ticker.hasMoved) return 1;
    const lag = this.isSuspended ? 0 : this.#scene.engine.currentFrameLag * this.ticker.speed;
    return ex.clamp(this.#clock.remainder + lag / TICK_MS, 0, 1);
  }

  get isSuspended(): boolean {
    const pause = this.#scene.world.get(ex.PauseSystem) as ex.PauseSystem | undefined;
    return this.isDisposed || pause?.isPaused || this.ticker.speed === 0 || this.#scene.engine?.timescale === 0;
  }

  advance(elapsedMs: number): void {
    this.ticker.members.afterMotion();
    if (this.isSuspended) return;
    const emit = (event: keyof SceneCombatEvents) =>
      this.ticker.members.announce(event, () => this.events.emit(event, undefined));
    for (let left = this.#clock.advance(elapsedMs * this.ticker.speed); left > 0 && !this.isSuspended; left--) {
      this.ticker.tick(1 / left, emit);
    }
  }

  dispose(): void {
    this.isDisposed = true;
    for (const subscription of this.#subscriptions) subscription.close();
    this.#scene.world.remove(this.#system);
    this.events.clear();
    this.ticker.dispose();
  }
}
