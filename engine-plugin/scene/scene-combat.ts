import * as ex from 'excalibur';
import type { ProjectileView } from '../../core/actors/projectile.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import { drawBoxes } from '../drawing/box-overlay.js';
import { listen } from '../listen.js';
import { CombatSystem } from './combat-system.js';
import type { Host } from './host.js';
import { SceneTicker } from './scene-ticker.js';
import { TICK_MS, TickClock } from './tick-clock.js';

/** What a scene's combat tells. */
export type SceneCombatEvents = {
  /** A tick begins, with fresh input. Sixty come each second, but none in a pause, or in hit-stop outside the Arena. */
  pretick: undefined;
  /** That tick is over, and its events have been told. */
  posttick: undefined;
};

/** The combat of one scene: its world and its ticks. `combatOf` gives it. */
export class SceneCombat {
  /** The emitter behind `on`, for `once`, `off` and `pipe`. */
  readonly events = new ex.EventEmitter<SceneCombatEvents>();
  /** @internal */
  readonly ticker: SceneTicker;

  readonly #scene: ex.Scene;
  readonly #clock = new TickClock();
  readonly #system: CombatSystem;
  readonly #subscriptions: ex.Subscription[];
  #isDisposed = false;

  /** @internal */
  constructor(scene: ex.Scene, host: Host, settings: { readonly showBoxes: boolean }) {
    this.#scene = scene;
    this.ticker = new SceneTicker(scene, host);
    this.#system = new CombatSystem({
      beforeMotion: (elapsedMs) => this.isSuspended || this.ticker.cast.beforeMotion(elapsedMs),
      afterMotion: (elapsedMs) => this.advance(elapsedMs),
    });
    scene.world.add(this.#system);
    this.#subscriptions = [
      scene.on('activate', () => this.ticker.cast.gather()),
      scene.on('postdraw', ({ ctx }) => {
        if (settings.showBoxes && this.ticker.hasWorld) drawBoxes(ctx, scene, this.world);
      }),
    ];
  }

  /** For queries, for walls from a grid, and for bodies that are no entities. The plugin steps it and frees it. */
  get world(): CombatWorld {
    if (!this.#isDisposed || this.ticker.hasWorld) return this.ticker.world;
    throw new ScabbardError('DISPOSED', 'This scene, or the plugin, has been removed.');
  }

  /** The run's projectiles: the Arena's, or those that the held cards launch. A `CrowdActor` draws them. */
  get projectiles(): readonly ProjectileView[] {
    return this.ticker.arena?.projectiles ?? this.ticker.ownFight?.projectiles.live ?? [];
  }

  /** Whether hit-stop holds the next tick. */
  get isFrozen(): boolean {
    return this.ticker.isFrozen;
  }

  /** Listens until the subscription is closed. */
  on<E extends keyof SceneCombatEvents>(event: E, listener: () => void): ex.Subscription {
    return listen(this.events, ['pretick', 'posttick'], event, listener);
  }

  /** Hit-stop. Of several requests the longest counts, up to the balance's `hitStop.maxTicks`. */
  freeze(ticks: number): void {
    this.ticker.freeze(ticks);
  }

  /** @internal */
  get alpha(): number {
    if (!this.ticker.hasMoved) return 1;
    const lag = this.isSuspended ? 0 : this.#scene.engine.currentFrameLag * this.#speed;
    return ex.clamp(this.#clock.remainder + lag / TICK_MS, 0, 1);
  }

  /** @internal */
  get isSuspended(): boolean {
    const pause = this.#scene.world.get(ex.PauseSystem) as ex.PauseSystem | undefined;
    return this.#isDisposed || pause?.isPaused || this.#speed === 0 || this.#scene.engine?.timescale === 0;
  }

  /** @internal */
  advance(elapsedMs: number): void {
    if (this.isSuspended) return;
    const tell = (event: keyof SceneCombatEvents) =>
      this.ticker.cast.announce(event, () => this.events.emit(event, undefined));
    for (let left = this.#clock.advance(elapsedMs * this.#speed); left > 0 && !this.isSuspended; left--) {
      this.ticker.tick(1 / left, tell);
    }
  }

  /** @internal */
  dispose(): void {
    this.#isDisposed = true;
    for (const subscription of this.#subscriptions) subscription.close();
    this.#scene.world.remove(this.#system);
    this.events.clear();
    this.ticker.dispose();
  }

  get #speed(): number {
    return this.ticker.attachment?.speed ?? 1;
  }
}
