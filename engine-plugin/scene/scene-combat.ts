import * as ex from 'excalibur';
import type { Defender } from '../../core/actors/blows.js';
import type { ProjectileView } from '../../core/actors/projectile.js';
import { CombatWorld } from '../../core/physics/combat-world.js';
import { Arena, type ArenaOptions } from '../../core/run/arena.js';
import type { AnyEncounter } from '../../core/run/encounter.js';
import { drawBoxes } from '../drawing/box-overlay.js';
import { Attachment } from './attachment.js';
import { CombatSystem } from './combat-system.js';
import type { Host } from './host.js';
import { TICK_MS, TickClock } from './tick-clock.js';

/** The combat of one scene: its world and its ticks. */
export class SceneCombat {
  readonly #scene: ex.Scene;
  readonly #host: Host;
  readonly #clock = new TickClock();
  readonly #system = new CombatSystem({ beforeMotion: () => {}, afterMotion: (ms) => this.#update(ms) });
  readonly #subscriptions: ex.Subscription[];
  #world: CombatWorld<Defender> | undefined;
  #attachment: Attachment<AnyEncounter> | undefined;
  #isMoving = false;

  /** @internal */
  constructor(scene: ex.Scene, host: Host) {
    this.#scene = scene;
    this.#host = host;
    scene.world.add(this.#system);
    this.#subscriptions = [
      scene.on('postdraw', ({ ctx }) => {
        if (host.showBoxes && this.#world) drawBoxes(ctx, scene, this.#world);
      }),
    ];
  }

  get world(): CombatWorld<Defender> {
    return (this.#world ??= new CombatWorld(this.#host.rapier));
  }

  get alpha(): number {
    if (!this.#isMoving) return 1;
    const lag = this.isSuspended ? 0 : this.#scene.engine.currentFrameLag * (this.#attachment?.speed ?? 1);
    return ex.clamp(this.#clock.remainder + lag / TICK_MS, 0, 1);
  }

  get arena(): Arena | undefined {
    const encounter = this.#attachment?.run.encounter;
    return encounter instanceof Arena ? encounter : undefined;
  }

  get projectiles(): readonly ProjectileView[] {
    return this.arena?.projectiles ?? [];
  }

  get isSuspended(): boolean {
    const isPaused = (this.#scene.world.get(ex.PauseSystem) as ex.PauseSystem | undefined)?.isPaused;
    return isPaused || this.#attachment?.speed === 0 || this.#scene.engine?.timescale === 0;
  }

  attach(encounter: AnyEncounter | undefined, options: ArenaOptions): Attachment<AnyEncounter> {
    const { run } = this.#host;
    run.bind(encounter ?? new Arena({ ...options, content: run.registry, world: this.world, ownsWorld: false }));
    const attachment: Attachment<AnyEncounter> = new Attachment(run, () => {
      if (this.#attachment === attachment) this.detach();
    });
    return (this.#attachment = attachment);
  }

  detach(): void {
    if (!this.#attachment) return;
    const { run } = this.#attachment;
    const { encounter } = run;
    this.#attachment = undefined;
    run.bind(undefined);
    encounter.dispose?.();
  }

  dispose(): void {
    this.detach();
    for (const subscription of this.#subscriptions) subscription.close();
    this.#scene.world.remove(this.#system);
    this.#world?.dispose();
  }

  #update(elapsedMs: number): void {
    if (this.isSuspended) return;
    const due = this.#clock.advance(elapsedMs * (this.#attachment?.speed ?? 1));
    for (let left = due; left > 0 && !this.isSuspended; left--) this.#tick();
  }

  #tick(): void {
    const { run, input } = this.#host;
    const attachment = this.#attachment;
    const { tick, hitStop } = run;
    input.advance();
    if (attachment?.stepper) attachment.stepper();
    else if (attachment && (run.phase === 'wave' || run.phase === 'boss')) run.step(attachment.input?.());
    this.#isMoving = run.tick > tick && hitStop === 0;
  }
}
