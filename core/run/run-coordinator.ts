import type { Loadout } from '../actors/schemas/player.js';
import type { Rank, Route } from '../actors/schemas/route.js';
import type { Stage } from '../actors/schemas/stage.js';
import type { RuleOptions } from '../combat/library.js';
import type { Registry } from '../content/registry.js';
import { Emitter, type ListenerErrorHandler } from '../foundation/emitter.js';
import { ScabbardError } from '../foundation/errors.js';
import { EventBus } from '../foundation/event-bus.js';
import { hashOf } from '../foundation/hash.js';
import { parseOrThrow } from '../foundation/problems.js';
import type { Profiler } from '../foundation/profiler.js';
import { RNGService } from '../foundation/rng-service.js';
import type { Point } from '../foundation/vocabulary.js';
import type { CombatResolver } from '../rules/combat-resolver.js';
import type { RunStateView } from '../rules/run-state.js';
import type { DamageTally } from '../rules/tally.js';
import type { OfferedSacrifice } from './altar.js';
import type { Arena } from './arena.js';
import { CommandQueue } from './command-queue.js';
import { type Command, type CommandResult, DONE, parseDirective, refuse } from './commands.js';
import { carryOut, PHASES_OF } from './directives.js';
import type { AnyEncounter, InputOf } from './encounter.js';
import type { RunEvents } from './run-events.js';
import { RunFlow } from './run-flow.js';
import { checkSnapshot, type Phase, type RunSnapshot, runSnapshotSchema } from './run-snapshot.js';
import { createServices, readRules, type RunServices } from './services.js';

/** A card, or its id. */
type CardChoice = string | { readonly id: string };

const idOf = (card: CardChoice) => (typeof card === 'object' && card !== null ? card.id : card);

/** Plays a run: its phases, its ticks, and the commands that change it. `createRun` and the plugin make one. */
export class RunCoordinator<E extends AnyEncounter = Arena> extends Emitter<RunEvents> {
  readonly #flow: RunFlow;
  readonly #queue: CommandQueue;

  /** @internal */
  constructor(
    options: RuleOptions & { registry: Registry; seed?: number; onListenerError?: ListenerErrorHandler | undefined },
  ) {
    const { registry, seed = 0, onListenerError } = options;
    super(onListenerError);
    const events = new EventBus(onListenerError && { onListenerError });
    this.#flow = new RunFlow(
      createServices(registry, readRules(options), events, new RNGService(seed)),
      (event, payload) => events.defer(() => this.emit(event, payload)),
    );
    this.#queue = new CommandQueue(
      this.#flow,
      (command) => this.#execute(command),
      (error, name) => this.onListenerError(error, name),
    );
  }

  /** What the packs define. */
  get registry(): Registry {
    return this.services.registry;
  }

  /** The event bus: what happens in fights and at altars. */
  get events(): EventBus {
    return this.services.events;
  }

  /** A draw that is made outside the tick is not in a replay. */
  get rng(): RNGService {
    return this.services.rng;
  }

  get resolver(): CombatResolver {
    return this.services.resolver;
  }

  /** The same object through every restart and restore. */
  get state(): RunStateView {
    return this.services.state;
  }

  get phase(): Phase {
    return this.#flow.phase;
  }

  /** The current stage, or in `result` the last one played. */
  get stage(): Stage | undefined {
    return this.#flow.stage;
  }

  /** Ticks since the run began. Time stands still at an altar. */
  get tick(): number {
    return this.events.now.tick;
  }

  /** How many of the coming ticks are frozen. */
  get hitStop(): number {
    return this.services.hitStop.ticksLeft;
  }

  /** The one that the run began with, if any. */
  get loadout(): Loadout | undefined {
    return this.#flow.loadout;
  }

  /** Its level of difficulty, if the packs have ranks. */
  get rank(): Rank | undefined {
    return this.#flow.rank;
  }

  /** The door that led to the present fight, or to the one before the present altar. */
  get route(): Route | undefined {
    return this.#flow.route;
  }

  /** The ways on from this altar: up to two. Empty outside the `sacrifice` phase. */
  get doors(): readonly Route[] {
    return this.#flow.altar.doors;
  }

  /** The one that `confirmSacrifice` will leave by: the first, until `chooseDoor` names another. */
  get chosenDoor(): Route | undefined {
    return this.#flow.altar.door;
  }

  /** The version of the rules that it plays by: the newest when it began, also after a restore. */
  get rulesVersion(): number {
    return this.services.rules.version;
  }

  /** The run's damage so far, by cause. */
  get tally(): DamageTally {
    return this.services.pipeline.tally;
  }

  /** What plays the fights. It throws until there is one. */
  get encounter(): E {
    if (this.#flow.encounter) return this.#flow.encounter as E;
    throw new ScabbardError('NOT_READY', 'The run has no encounter yet. Call scabbard.attach(scene) first.');
  }

  /** A new object for each run and each restore. */
  get player(): E['player'] | undefined {
    return this.#flow.encounter?.player;
  }

  /** During a boss stage. */
  get boss(): E['boss'] | undefined {
    return this.#flow.encounter?.boss;
  }

  /** The living enemies, including a boss. In the `Arena` it also includes allies. */
  get liveEnemies(): NonNullable<E['liveEnemies']> {
    return this.#flow.encounter?.liveEnemies ?? [];
  }

  /** Empty outside the `sacrifice` phase. */
  get offeredSacrifices(): readonly OfferedSacrifice[] {
    return this.#flow.altar.offer;
  }

  /** The first card on offer. */
  get offeredSacrifice(): OfferedSacrifice | undefined {
    return this.offeredSacrifices[0];
  }

  /**
   * Begins a run, and abandons any that is in progress.
   * @param options.rankId Default: the packs' first rank, if they have any.
   * @param options.rulesVersion Plays by older rules, as a replay does. Default: `RULES_VERSION`.
   */
  startRun(
    seed: number,
    restarted = false,
    options: {
      readonly loadoutId?: string | undefined;
      readonly rankId?: string | undefined;
      readonly rulesVersion?: number | undefined;
    } = {},
  ): CommandResult {
    return this.dispatch({ type: 'start_run', seed, restarted, ...options });
  }

  /** With the same loadout and rank. A new seed is derived from the last one. */
  restartRun(reuseSeed = true): CommandResult {
    return this.dispatch({ type: 'restart_run', reuseSeed });
  }

  /** Picks one of `doors`, or its id. The run stays at the altar until a card is taken, so it can be picked again. */
  chooseDoor(door: string | Route): CommandResult {
    return this.dispatch({ type: 'choose_door', routeId: idOf(door) });
  }

  /** Takes a card on offer, and goes on to the next stage. */
  confirmSacrifice(card: CardChoice): CommandResult {
    return this.dispatch({ type: 'confirm_sacrifice', cardId: idOf(card) });
  }

  /** Skips ahead to the next boss. */
  beginBoss(): CommandResult {
    return this.dispatch({ type: 'begin_boss' });
  }

  /**
   * Spawns an enemy during a fight. It is refused if the position is not open floor.
   * @param enemyId Default: the packs' first enemy.
   */
  spawnEnemyAt(position: Point, enemyId?: string): CommandResult {
    return this.dispatch({ type: 'spawn_enemy', x: position?.x, y: position?.y, enemyId });
  }

  /**
   * Gives the player a status, such as an upgrade from a shop. It is recorded, and makes the replay assisted.
   * @param options.targetId The `actorId` of an enemy, to receive it instead of the player.
   */
  applyStatus(
    statusId: string,
    options: { readonly stacks?: number | undefined; readonly targetId?: string | undefined } = {},
  ): CommandResult {
    return this.dispatch({ ...options, type: 'apply_status', statusId });
  }

  /** One tick of a fight. */
  step(input?: InputOf<E>): CommandResult {
    return this.dispatch({ type: 'step', input });
  }

  /** Without an amount, to full health. */
  debugHeal(amount?: number): CommandResult {
    return this.dispatch({ type: 'debug_heal', amount });
  }

  /** Deals exactly this much damage, ignoring armour and invulnerability. */
  debugDamage(amount: number): CommandResult {
    return this.dispatch({ type: 'debug_damage', amount });
  }

  /** The packs' first enemy, wherever a wave would put it. */
  debugSpawnReferenceEnemy(): CommandResult {
    return this.dispatch({ type: 'debug_spawn_reference_enemy' });
  }

  /** Any card, on offer or not. Without one: the first on offer, or else the first that could be taken. */
  debugPreviewSacrifice(card?: CardChoice): CommandResult {
    return this.dispatch({ type: 'debug_preview_sacrifice', cardId: card && idOf(card) });
  }

  /** Takes the card that `debugPreviewSacrifice` shows, and stays in the stage. */
  debugApplySacrifice(card?: CardChoice): CommandResult {
    return this.dispatch({ type: 'debug_apply_sacrifice', cardId: card && idOf(card) });
  }

  /**
   * Every command passes through here. A malformed one throws. One given during a tick or by a listener waits for
   * the end of it; any other has published its events by the time this returns.
   */
  dispatch(command: Command<InputOf<E>>): CommandResult {
    this.#requireAlive();
    const checked = command?.type === 'step' ? this.#readStep(command.input) : parseDirective(command);
    return this.#queue.submit(checked);
  }

  /** The whole run as plain JSON. Take it between ticks, or in a listener. */
  snapshot(): RunSnapshot {
    return this.#flowAtRest.snapshot();
  }

  /** Equal for equal runs, in any JavaScript engine. */
  snapshotHash(): string {
    return hashOf(this.#flowAtRest.snapshot(false));
  }

  /** Restores a snapshot made with the same packs. If it throws, the run is as it was. */
  restore(snapshot: RunSnapshot): void {
    this.#requireAlive();
    if (this.#queue.activity !== 'idle')
      throw new ScabbardError('NOT_READY', 'A run cannot be restored during a tick or by a listener.');
    const checked = parseOrThrow(runSnapshotSchema, snapshot, 'INVALID_SNAPSHOT', 'The snapshot');
    const flow = this.#flow;
    checkSnapshot(checked, flow.services, flow.encounter !== undefined);
    const before = flow.snapshot(false);
    const { runId } = this.events.now;
    this.#queue.transact(() => {
      try {
        flow.restore(checked);
      } catch (error) {
        this.events.dropHeld();
        this.events.silently(() => flow.restore(before));
        this.events.now.runId = runId;
        throw error;
      }
    });
  }

  /** Frees the encounter's physics and drops all listeners. The run cannot be used again. */
  dispose(): void {
    if (this.#queue.activity === 'disposed') return;
    if (this.#queue.activity === 'working')
      throw new ScabbardError('NOT_READY', 'A run cannot be disposed during a tick.');
    this.removeAllListeners().events.removeAllListeners();
    this.#flow.abandon();
    this.#flow.encounter?.dispose?.();
    this.#queue.dispose();
  }

  /** @internal Whether a command given now would have to wait. */
  get isBusy(): boolean {
    return this.#queue.activity === 'working' || this.#queue.activity === 'publishing';
  }

  /** @internal */
  get services(): RunServices {
    return this.#flow.services;
  }

  /** Times each tick that hit stop has not frozen. It can be set and taken away at any moment between ticks. */
  get profiler(): Profiler | undefined {
    return this.#flow.profiler;
  }

  set profiler(profiler: Profiler | undefined) {
    this.#flow.profiler = profiler;
  }

  /** @internal Abandons any run under way, and plays with this encounter from now on. The last one is not disposed. */
  bind<Next extends AnyEncounter>(encounter: Next | undefined): RunCoordinator<Next> {
    this.#flow.abandon();
    this.services.pipeline.field = undefined;
    this.#flow.encounter = encounter;
    return this as unknown as RunCoordinator<Next>;
  }

  get #flowAtRest(): RunFlow {
    this.#requireAlive();
    if (this.#queue.activity !== 'working') return this.#flow;
    throw new ScabbardError('NOT_READY', 'A snapshot cannot be taken during a tick.');
  }

  #requireAlive(): void {
    if (this.#queue.activity === 'disposed')
      throw new ScabbardError('DISPOSED', 'This run has been disposed. Create another.');
  }

  #readStep(input: unknown): Command {
    const { encounter } = this.#flow;
    return { type: 'step', input: encounter?.readInput ? encounter.readInput(input) : input };
  }

  #execute(command: Command): CommandResult {
    const flow = this.#flow;
    const phases = PHASES_OF[command.type];
    // A player whom a game's direct call killed between ticks is not healed by the next command.
    if (command.type !== 'step' && !phases.includes('result')) flow.noticeDeath();
    if (!phases.includes(flow.phase)) {
      return refuse(`${command.type} needs the ${phases.join(' or ')} phase, but the run is in ${flow.phase}.`);
    }
    // Held first, so that a listener which saves the recording finds this command in it.
    let result = refuse('The command did not finish.');
    this.events.defer(() => result.ok && this.emit('dispatched', { command }));
    if (command.type === 'step') {
      flow.tick(this.encounter, command.input);
      if (flow.profiler?.isInTick) flow.profiler.enter('publish');
    }
    result = command.type === 'step' ? DONE : carryOut(command, flow);
    return result;
  }
}
