// One scene's tick. In a fight of the attached scene the coordinator takes it; at all other times it is taken here.
import type * as ex from 'excalibur';
import type { Defender } from '../../core/actors/blows.js';
import { HitStop } from '../../core/effects/hit-stop.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { Profiler } from '../../core/foundation/profiler.js';
import { CombatWorld } from '../../core/physics/combat-world.js';
import { Arena, type ArenaOptions } from '../../core/run/arena.js';
import { type AnyEncounter, requireEncounter } from '../../core/run/encounter.js';
import type { RunServices } from '../../core/run/services.js';
import { Attachment } from './attachment.js';
import { Cast } from './cast.js';
import type { Host } from './host.js';
import { OwnFight } from './own-fight.js';

export class SceneTicker {
  readonly cast: Cast;
  attachment: Attachment<AnyEncounter> | undefined;
  arena: Arena | undefined;
  ownFight: OwnFight | undefined;
  /** Whether things moved in the last tick, so that there is something to draw between. */
  hasMoved = false;

  readonly #scene: ex.Scene;
  readonly #host: Host;
  /** For the ticks that are not the run's. */
  readonly #hitStop: HitStop;
  #world: CombatWorld<Defender> | undefined;
  #share = 1;

  constructor(scene: ex.Scene, host: Host) {
    this.#scene = scene;
    this.#host = host;
    this.#hitStop = new HitStop(host.run.registry.balance.hitStop.maxTicks);
    this.cast = new Cast(scene, host, this);
  }

  /** Made on first use: a menu needs none. */
  get world(): CombatWorld<Defender> {
    return (this.#world ??= new CombatWorld(this.#host.rapier));
  }

  get hasWorld(): boolean {
    return this.#world !== undefined;
  }

  get services(): RunServices {
    const { attachedScene = this.#scene, run, sideServices } = this.#host;
    return attachedScene === this.#scene ? run.services : sideServices;
  }

  get isFrozen(): boolean {
    return this.#presentHitStop.ticksLeft > 0;
  }

  freeze(ticks: number): void {
    this.#presentHitStop.request(ticks);
  }

  /** Checks first, so that an attachment which fails leaves the last one in place. */
  prepareAttachment(encounter: AnyEncounter | undefined, options: ArenaOptions): () => Attachment<AnyEncounter> {
    const { run } = this.#host;
    if (encounter !== undefined) requireEncounter(encounter);
    const played = encounter ?? new Arena({ ...options, content: run.registry, world: this.world, ownsWorld: false });
    return () => {
      this.#host.attachedScene = this.#scene;
      this.arena = played instanceof Arena ? played : undefined;
      this.ownFight = this.arena ? undefined : new OwnFight(this.cast);
      run.bind(this.ownFight?.wrap(played, () => this.#stepWorld()) ?? played);
      if (this.ownFight) run.services.pipeline.field = this.ownFight;
      // Asked for in a listener, it waits for the end of the tick.
      const detach = () => run.events.defer(() => this.attachment === attachment && this.detach());
      const attachment: Attachment<AnyEncounter> = new Attachment(run, detach);
      return (this.attachment = attachment);
    };
  }

  detach(): void {
    if (!this.attachment) return;
    if (this.ownFight?.isStepping) {
      throw new ScabbardError('NOT_READY', "attach cannot be called half-way through a tick. Call it on 'posttick'.");
    }
    const { run } = this.#host;
    const { encounter } = run;
    this.ownFight?.projectiles.clear();
    this.attachment = this.arena = this.ownFight = this.#host.attachedScene = undefined;
    run.bind(undefined);
    encounter.dispose?.();
  }

  /** @param share How much of the way to each actor this tick covers. */
  tick(share: number, tell: (event: 'pretick' | 'posttick') => void): void {
    const { run, input } = this.#host;
    this.#share = share;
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
    this.cast.dispose();
    this.#world?.dispose();
  }

  get #isFighting(): boolean {
    const phase = this.attachment?.run.phase;
    return phase === 'wave' || phase === 'boss';
  }

  /** Between its fights, the Arena's bodies stay where a replay would have them. */
  get #stepsAlone(): boolean {
    return !this.cast.isEmpty || (!this.arena && this.#world?.isDisposed === false);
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
    if (wasFighting && this.arena && !isFrozen && !this.cast.isEmpty) this.#stepBesideArena();
    else this.#stepRun();
    this.hasMoved = !isFrozen && (run.tick > tick || !this.arena);
    if (!wasFighting && this.attachment === attachment && !this.#isFighting) this.#tickAlone();
  }

  #stepRun(): void {
    const { attachment } = this;
    if (attachment?.stepper) attachment.stepper();
    else if (attachment && this.#isFighting) attachment.run.step(attachment.input?.());
  }

  /** The Arena steps the world itself, and any components in its scene ride along. */
  #stepBesideArena(): void {
    this.cast.hold(() => {
      this.cast.prepare(this.#share);
      this.#stepRun();
      this.cast.resolve();
    });
  }

  #tickAlone(): void {
    const { events, pipeline } = this.services;
    if (!this.#host.attachedScene) events.now.tick++;
    if (this.#hitStop.consume() || !this.#stepsAlone) return;
    events.hold(() => {
      if (this.ownFight) pipeline.tick();
      this.#stepWorld();
      this.#openProfiler?.enter('publish');
    });
  }

  /** Steps 2 to 5 of the tick. The components' listeners hear of it before the phase is judged. */
  #stepWorld(): void {
    const { cast, world, ownFight } = this;
    const profiler = this.#openProfiler;
    cast.hold(() => {
      profiler?.enter('spawn');
      cast.prepare(this.#share);
      ownFight?.projectiles.advance();
      world.profiler = profiler;
      const hits = world.step();
      ownFight?.resolve(hits);
      cast.resolve();
    });
  }
}
