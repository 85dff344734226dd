// A scene's tick under a ScabbardPlugin. In a fight of the attached scene the coordinator takes it; at all other times
// the scene steps alone.
import type * as ex from 'excalibur';
import { battlefieldOf } from '../../core/combat/battlefield.js';
import type { HitStop } from '../../core/combat/hit-stop.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { Profiler } from '../../core/foundation/profiler.js';
import type { RNGService } from '../../core/foundation/rng-service.js';
import { Arena, type ArenaOptions } from '../../core/run/arena.js';
import { type AnyEncounter, requireEncounter } from '../../core/run/encounter.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { createServices, type RunServices } from '../../core/run/services.js';
import { type EngineContext, SceneTicker } from '../scene/scene-ticker.js';
import { Attachment } from './attachment.js';
import { OwnEncounter } from './own-encounter.js';

/** @internal The run, as the scenes of one engine share it. */
export interface SharedRun {
  readonly run: RunCoordinator<AnyEncounter>;
  /** For hits in other scenes while the run is attached to one, so that they leave its streams alone. */
  readonly sideRng: RNGService;
  /** That of the scene to which the run is attached. */
  attached: RunTicker | undefined;
}

/** @internal */
export class RunTicker extends SceneTicker {
  readonly #shared: SharedRun;
  #attachment: Attachment<AnyEncounter> | undefined;
  #ownEncounter: OwnEncounter | undefined;
  #sideServices: RunServices | undefined;

  constructor(scene: ex.Scene, context: EngineContext, shared: SharedRun) {
    super(scene, context);
    this.#shared = shared;
  }

  /** While the run is attached elsewhere, its player keeps its stats and cards here, with other rolls and no tally. */
  override get services(): RunServices {
    const { attached = this, run, sideRng } = this.#shared;
    if (attached === this) return run.services;
    if (this.#sideServices) return this.#sideServices;
    this.#sideServices = createServices(run.registry, run.services.added, run.events, sideRng, run.services.state);
    this.#sideServices.pipeline.field = battlefieldOf(this.members);
    return this.#sideServices;
  }

  override get speed(): number {
    return this.#attachment?.speed ?? 1;
  }

  /** Checks first, so that an attachment which fails leaves the last one in place. */
  attach(encounter: AnyEncounter | undefined, options: ArenaOptions): Attachment<AnyEncounter> {
    const { run } = this.#shared;
    if (encounter !== undefined) requireEncounter(encounter);
    const { members } = this;
    const played =
      encounter ?? new Arena({ ...options, content: run.registry, combat: members.combat, ownsCombat: false });
    this.#shared.attached?.detach();
    this.#shared.attached = this;
    this.arena = played instanceof Arena ? played : undefined;
    this.#ownEncounter = this.arena ? undefined : new OwnEncounter(members, run.services);
    run.bind(this.#ownEncounter?.wrap(played, () => this.stepCombat()) ?? played);
    if (this.#ownEncounter) run.services.pipeline.field = battlefieldOf(members);
    // Asked for in a listener, it waits for the end of the tick.
    const detach = () => run.events.defer(() => this.#attachment === attachment && this.detach());
    const attachment: Attachment<AnyEncounter> = new Attachment(run, detach);
    return (this.#attachment = attachment);
  }

  detach(): void {
    if (!this.#attachment) return;
    if (this.#ownEncounter?.isStepping) {
      throw new ScabbardError('NOT_READY', "attach cannot be called during a tick. Call it on 'posttick'.");
    }
    const { run } = this.#shared;
    const { encounter } = run;
    if (this.#ownEncounter) this.members.madeCombat?.group.clear();
    this.#attachment = this.arena = this.#ownEncounter = this.#shared.attached = undefined;
    run.bind(undefined);
    encounter.dispose?.();
  }

  override dispose(): void {
    this.detach();
    super.dispose();
  }

  protected override get profiler(): Profiler | undefined {
    return this.#shared.run.profiler;
  }

  protected override get presentHitStop(): HitStop {
    return this.#isFighting ? this.#shared.run.services.hitStop : super.presentHitStop;
  }

  protected override get buffersInput(): boolean {
    return this.#isFighting && this.#shared.run.encounter.buffer !== undefined;
  }

  /** What a stepper steps, the run times for itself. */
  protected override get stepsSomething(): boolean {
    return this.#isFighting ? !this.#attachment?.stepper : super.stepsSomething;
  }

  protected override step(): void {
    const { run } = this.#shared;
    const [attachment, wasFighting, wasFrozen, tick] = [this.#attachment, this.#isFighting, this.isFrozen, run.tick];
    if (attachment?.stepper) attachment.stepper();
    else if (attachment && wasFighting) run.step(attachment.input?.());
    this.hasMoved = !wasFrozen && (run.tick > tick || !this.arena);
    if (wasFighting || this.#attachment !== attachment || this.#isFighting) return;
    const ticksTriggers = this.services.pipeline.field !== undefined && !this.arena;
    this.stepAlone({ countsTick: !this.#shared.attached, ticksTriggers });
  }

  get #isFighting(): boolean {
    const phase = this.#attachment?.run.phase;
    return phase === 'wave' || phase === 'boss';
  }
}
