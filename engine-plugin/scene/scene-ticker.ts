// One scene's tick. In a fight of the attached scene the coordinator takes it; at all other times it is taken here.
import type * as ex from 'excalibur';
import { battlefieldOf } from '../../core/combat/battlefield.js';
import { Combat, type CombatHost } from '../../core/combat/combat.js';
import { HitStop } from '../../core/combat/hit-stop.js';
import { meterWork } from '../../core/combat/services.js';
import type { ListenerErrorHandler } from '../../core/foundation/emitter.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { Profiler } from '../../core/foundation/profiler.js';
import type { RNGService } from '../../core/foundation/rng-service.js';
import { CombatWorld } from '../../core/physics/combat-world.js';
import type { Rapier } from '../../core/physics/rapier.js';
import { Arena, type ArenaOptions } from '../../core/run/arena.js';
import { type AnyEncounter, requireEncounter } from '../../core/run/encounter.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { createServices, type RunServices } from '../../core/run/services.js';
import { SceneMembers } from '../hits/scene-members.js';
import type { InputLatch } from '../input/input-latch.js';
import { Attachment } from '../run/attachment.js';
import { OwnEncounter } from '../run/own-encounter.js';

/** @internal What the scenes of one engine share. */
export interface EngineContext {
  readonly run: RunCoordinator<AnyEncounter>;
  /** For hits in other scenes while the run is attached to one, so that they leave its streams alone. */
  readonly sideRng: RNGService;
  readonly input: InputLatch;
  readonly rapier: Rapier;
  readonly onListenerError: ListenerErrorHandler;
  attachedScene: ex.Scene | undefined;
}

/** @internal */
export class SceneTicker implements CombatHost {
  readonly members: SceneMembers;
  attachment: Attachment<AnyEncounter> | undefined;
  arena: Arena | undefined;
  /** Whether things moved in the last tick, so that there is something to draw between. */
  hasMoved = false;

  readonly #scene: ex.Scene;
  readonly #host: EngineContext;
  /** For the ticks that are not the run's. */
  readonly #hitStop: HitStop;
  #ownEncounter: OwnEncounter | undefined;
  #sideServices: RunServices | undefined;

  constructor(scene: ex.Scene, host: EngineContext) {
    const { run, rapier, onListenerError } = host;
    this.#scene = scene;
    this.#host = host;
    this.#hitStop = new HitStop(run.registry.balance.hitStop.maxTicks);
    const createCombat = () => new Combat(new CombatWorld(rapier), this);
    this.members = new SceneMembers(scene, { runState: run.services.state, onListenerError, createCombat });
  }

  /** While the run is attached elsewhere, its player keeps its stats and cards here, with other rolls and no tally. */
  get services(): RunServices {
    const { attachedScene = this.#scene, run, sideRng } = this.#host;
    if (attachedScene === this.#scene) return run.services;
    if (this.#sideServices) return this.#sideServices;
    this.#sideServices = createServices(run.registry, run.events, sideRng, run.services.state);
    this.#sideServices.pipeline.field = battlefieldOf(this.members);
    return this.#sideServices;
  }

  get isFrozen(): boolean {
    return this.#presentHitStop.ticksLeft > 0;
  }

  freeze(ticks: number): void {
    this.#presentHitStop.request(ticks);
  }

  beforeAttacks(): void {
    this.members.beforeAttacks();
  }

  beforeStep(): void {
    this.members.beforeStep();
  }

  /** Checks first, so that an attachment which fails leaves the last one in place. */
  prepareAttachment(encounter: AnyEncounter | undefined, options: ArenaOptions): () => Attachment<AnyEncounter> {
    const { run } = this.#host;
    if (encounter !== undefined) requireEncounter(encounter);
    const { members } = this;
    const played =
      encounter ?? new Arena({ ...options, content: run.registry, combat: members.combat, ownsCombat: false });
    return () => {
      this.#host.attachedScene = this.#scene;
      this.arena = played instanceof Arena ? played : undefined;
      this.#ownEncounter = this.arena ? undefined : new OwnEncounter(members, run.services);
      run.bind(this.#ownEncounter?.wrap(played, () => this.#stepCombat()) ?? played);
      if (this.#ownEncounter) run.services.pipeline.field = battlefieldOf(members);
      // Asked for in a listener, it waits for the end of the tick.
      const detach = () => run.events.defer(() => this.attachment === attachment && this.detach());
      const attachment: Attachment<AnyEncounter> = new Attachment(run, detach);
      return (this.attachment = attachment);
    };
  }

  detach(): void {
    if (!this.attachment) return;
    if (this.#ownEncounter?.isStepping) {
      throw new ScabbardError('NOT_READY', "attach cannot be called half-way through a tick. Call it on 'posttick'.");
    }
    const { run } = this.#host;
    const { encounter } = run;
    if (this.#ownEncounter) this.members.madeCombat?.group.clear();
    this.attachment = this.arena = this.#ownEncounter = this.#host.attachedScene = undefined;
    run.bind(undefined);
    encounter.dispose?.();
  }

  /** @param share How much of the way to each actor this tick covers. */
  tick(share: number, tell: (event: 'pretick' | 'posttick') => void): void {
    const { run, input } = this.#host;
    this.members.share = share;
    // A press made in hit-stop waits for its end, unless the encounter keeps it.
    if (this.isFrozen && !(this.#isFighting && run.encounter.buffer)) {
      input.skip();
      return this.#step();
    }
    // A tick that steps nothing is no sample. What a stepper steps, the run times for itself.
    const stepsSomething = this.#isFighting ? !this.attachment?.stepper : this.#stepsAlone;
    const profiler = stepsSomething && !this.isFrozen ? run.profiler : undefined;
    profiler?.enter('decide');
    input.advance();
    tell('pretick');
    this.#step();
    profiler?.enter('publish');
    tell('posttick');
    profiler?.endTick();
  }

  dispose(): void {
    this.detach();
    this.members.dispose();
  }

  get #isFighting(): boolean {
    const phase = this.attachment?.run.phase;
    return phase === 'wave' || phase === 'boss';
  }

  /** Between its fights, the Arena's bodies stay where a replay would have them. */
  get #stepsAlone(): boolean {
    const { isEmpty, madeCombat: combat } = this.members;
    if (!combat || !isEmpty) return !isEmpty;
    if (combat.world.isDisposed) return false;
    return !this.arena || combat.spawned.live.size + combat.group.shots.length > 0;
  }

  get #openProfiler(): Profiler | undefined {
    const { profiler } = this.#host.run;
    return profiler?.isInTick ? profiler : undefined;
  }

  get #presentHitStop(): HitStop {
    return this.#isFighting ? this.#host.run.services.hitStop : this.#hitStop;
  }

  #step(): void {
    const { run } = this.#host;
    const { attachment, isFrozen } = this;
    const [wasFighting, tick] = [this.#isFighting, run.tick];
    this.#stepRun();
    this.hasMoved = !isFrozen && (run.tick > tick || !this.arena);
    if (!wasFighting && this.attachment === attachment && !this.#isFighting) this.#tickAlone();
  }

  #stepRun(): void {
    const { attachment } = this;
    if (attachment?.stepper) attachment.stepper();
    else if (attachment && this.#isFighting) attachment.run.step(attachment.input?.());
  }

  #tickAlone(): void {
    const { services } = this;
    const { events, pipeline } = services;
    if (!this.#host.attachedScene) events.now.tick++;
    if (this.#hitStop.consume() || !this.#stepsAlone) return;
    events.hold(() => {
      if (pipeline.field && !this.arena) pipeline.tick();
      meterWork(services, () => this.#stepCombat());
      this.#openProfiler?.enter('publish');
    });
  }

  /** Steps 2 to 5 of the tick. The components' listeners hear of it before the phase is judged. */
  #stepCombat(): void {
    const { combat } = this.members;
    const profiler = this.#openProfiler;
    profiler?.enter('spawn');
    combat.hold(() => combat.advance(profiler));
  }
}
