// One scene's tick: input, hit-stop, the combat's step and the events. `RunTicker` adds the run to it.
import type * as ex from 'excalibur';
import { Combat, type CombatHost } from '../../core/combat/combat.js';
import type { HpStore } from '../../core/combat/health.js';
import { HitStop } from '../../core/combat/hit-stop.js';
import { type CombatServices, meterWork } from '../../core/combat/services.js';
import type { ListenerErrorHandler } from '../../core/foundation/emitter.js';
import type { Profiler } from '../../core/foundation/profiler.js';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import type { Rapier } from '../../core/physics/rapier.js';
import type { Arena } from '../../core/run/arena.js';
import { SceneMembers } from '../hits/scene-members.js';
import type { InputLatch } from '../input/input-latch.js';

/** @internal What the scenes of one engine share. */
export interface EngineContext {
  readonly services: CombatServices & { readonly state?: HpStore };
  readonly input: InputLatch;
  /** A `CombatPlugin` has it only if the game gave one. */
  readonly rapier: Rapier | undefined;
  readonly onListenerError: ListenerErrorHandler;
  createWorld(): CombatWorld;
}

/** @internal */
export class SceneTicker implements CombatHost {
  readonly members: SceneMembers;
  /** The run's, while the run is attached here and plays with it. */
  arena: Arena | undefined;
  /** Whether things moved in the last tick, so that there is something to draw between. */
  hasMoved = false;

  readonly #context: EngineContext;
  readonly #hitStop: HitStop;

  constructor(scene: ex.Scene, context: EngineContext) {
    const { services, rapier, onListenerError } = context;
    this.#context = context;
    this.#hitStop = new HitStop(services.balance.hitStop.maxTicks);
    const createCombat = () => new Combat(context.createWorld(), this);
    this.members = new SceneMembers(scene, { runState: services.state, rapier, onListenerError, createCombat });
  }

  get services(): CombatServices {
    return this.#context.services;
  }

  /** How fast it ticks, on top of the engine's timescale. */
  get speed(): number {
    return 1;
  }

  get isFrozen(): boolean {
    return this.presentHitStop.ticksLeft > 0;
  }

  freeze(ticks: number): void {
    this.presentHitStop.request(ticks);
  }

  beforeAttacks(): void {
    this.members.beforeAttacks();
  }

  beforeStep(): void {
    this.members.beforeStep();
  }

  /** @param share How much of the way to each actor this tick covers. */
  tick(share: number, emit: (event: 'pretick' | 'posttick') => void): void {
    const { input } = this.#context;
    this.members.share = share;
    // A press made in hit-stop waits for its end, unless the encounter keeps it.
    if (this.isFrozen && !this.buffersInput) {
      input.skip();
      return this.step();
    }
    // A tick that steps nothing is not timed.
    const profiler = this.profiler && this.stepsSomething && !this.isFrozen ? this.profiler : undefined;
    profiler?.enter('decide');
    input.advance();
    emit('pretick');
    this.step();
    profiler?.enter('publish');
    emit('posttick');
    profiler?.endTick();
  }

  dispose(): void {
    this.members.dispose();
  }

  protected get profiler(): Profiler | undefined {
    return undefined;
  }

  protected get presentHitStop(): HitStop {
    return this.#hitStop;
  }

  protected get buffersInput(): boolean {
    return false;
  }

  /** Between its fights, the Arena's bodies stay where a replay would have them. */
  protected get stepsSomething(): boolean {
    const { isEmpty, madeCombat: combat } = this.members;
    if (!combat || !isEmpty) return !isEmpty;
    if (combat.world.isDisposed) return false;
    return !this.arena || combat.spawned.live.size + combat.group.shots.length > 0;
  }

  protected step(): void {
    this.hasMoved = !this.isFrozen;
    this.stepAlone({ countsTick: true, ticksTriggers: true });
  }

  /** A tick that no run takes. It leaves alone whatever belongs to a run. */
  protected stepAlone({ countsTick, ticksTriggers }: { countsTick: boolean; ticksTriggers: boolean }): void {
    const { services } = this;
    const { events, pipeline } = services;
    if (countsTick) events.now.tick++;
    if (this.#hitStop.consume() || !this.stepsSomething) return;
    events.hold(() => {
      if (ticksTriggers) pipeline.tick();
      else pipeline.triggers.fired = 0;
      meterWork(services, () => this.stepCombat());
      this.#openProfiler?.enter('publish');
    });
  }

  /** Steps 2 to 5 of the tick. The components' listeners run before the phase is judged. */
  protected stepCombat(): void {
    const { combat } = this.members;
    const profiler = this.#openProfiler;
    profiler?.enter('spawn');
    combat.hold(() => combat.advance(profiler));
  }

  get #openProfiler(): Profiler | undefined {
    const { profiler } = this;
    return profiler?.isInTick ? profiler : undefined;
  }
}
