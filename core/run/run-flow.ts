// The run's progress through its stages. It is only ever driven by the coordinator, one command at a time.
import type { Loadout } from '../actors/schemas/player.js';
import type { Rank, Route } from '../actors/schemas/route.js';
import type { FightStage, Stage } from '../actors/schemas/stage.js';
import type { HpStore } from '../combat/health.js';
import { invalidArgument } from '../foundation/checks.js';
import { copyJson } from '../foundation/copy-json.js';
import { lookUp } from '../foundation/lookup.js';
import type { Profiler } from '../foundation/profiler.js';
import { RunState } from '../rules/run-state.js';
import { Altar } from './altar.js';
import type { AnyEncounter, EncounterContext } from './encounter.js';
import { doorsTo, fightOf } from './routes.js';
import type { Announce } from './run-events.js';
import { type Moment, type Phase, type RunSnapshot, rulesField, rulesVersionOf } from './run-snapshot.js';
import type { RunServices } from './services.js';

interface RunStart {
  readonly seed: number;
  readonly restarted: boolean;
  readonly loadout: Loadout | undefined;
  readonly rank: Rank | undefined;
  readonly rulesVersion: number;
}

export class RunFlow {
  readonly services: RunServices;
  readonly altar: Altar;
  encounter: AnyEncounter | undefined;
  profiler: Profiler | undefined;
  phase: Phase = 'boot';
  stageIndex = -1;
  loadout: Loadout | undefined;
  rank: Rank | undefined;
  /** That of the present fight, or of the one before the present altar. */
  route: Route | undefined;
  #stageStart: Moment | null = null;
  #runsStarted = 0;
  readonly #announce: Announce;

  constructor(services: RunServices, announce: Announce) {
    this.services = services;
    this.altar = new Altar(services, this);
    this.#announce = announce;
  }

  get stage(): Stage | undefined {
    return this.services.registry.stages[this.stageIndex];
  }

  get isFighting(): boolean {
    return this.phase === 'wave' || this.phase === 'boss';
  }

  /** The run's state, or its player if that has statuses, which may change its maximum HP and armour. */
  get playerHp(): HpStore {
    const { pipeline, state } = this.services;
    const health = pipeline.field?.player?.combatUnit?.health;
    return health?.store === state && health.statuses.held.length > 0 ? health : state;
  }

  healPlayer(amount: number): void {
    const { playerHp } = this;
    playerHp.setCurrentHp(playerHp.currentHp + amount);
  }

  start({ seed, restarted, loadout, rank, rulesVersion }: RunStart): void {
    const { registry, events, state, rng, pipeline, sacrifices, rules } = this.services;
    events.silently(() => this.#leaveStage());
    rules.version = rulesVersion;
    this.beginWork();
    this.loadout = loadout;
    this.rank = rank;
    this.route = undefined;
    this.#setStage(-1);
    events.now.tick = 0;
    events.now.runId = `${seed}-${++this.#runsStarted}`;
    rng.configure(seed);
    pipeline.restore();
    state.restore(RunState.create(registry.balance, seed).snapshot());
    state.setRunStatus('active');

    if (restarted) events.publish('run_restarted', { seed });
    events.publish('run_started', { seed, loadoutId: loadout?.id ?? null });
    for (const id of loadout?.sacrifices ?? []) sacrifices.apply(state, lookUp(registry.sacrifices, 'sacrifice', id));
    this.encounter?.reset?.(this.#context());
    this.#announce('state_ready', { state, restored: false });
    this.goTo(0);
  }

  /** Each command has the whole of the limits on work to itself. */
  beginWork(): void {
    const { work, rules } = this.services;
    work.begin(rules.has('workLimits'));
  }

  endWork(): void {
    const { work, events } = this.services;
    work.end((limit, max) => events.publish('limit_reached', { limit, max }));
  }

  /** The tick. The encounter takes steps 1 to 5, and the coordinator publishes, which is step 7. */
  tick(encounter: AnyEncounter, input: unknown): void {
    const { events, hitStop, pipeline } = this.services;
    events.now.tick++;
    if (hitStop.consume()) return encounter.buffer?.(input);
    this.profiler?.enter('decide');
    pipeline.tick();
    encounter.step(input);
    this.judge();
  }

  /** If both sides have fallen, it is a defeat. */
  judge(): void {
    const { stage } = this;
    const outcome = this.isFighting ? this.encounter?.outcome : 'ongoing';
    if (outcome === 'lost' || !this.services.state.isAlive) return this.#finish('defeat');
    if (outcome === 'ongoing') return;
    if (outcome !== 'cleared') throw invalidArgument("An encounter's outcome", 'ongoing, cleared or lost', outcome);
    if (stage?.kind === 'boss') this.services.events.publish('boss_died', { bossId: stage.boss ?? stage.id });
    this.goTo(this.stageIndex + 1);
  }

  noticeDeath(): void {
    if (this.services.state.runStatus === 'active' && !this.services.state.isAlive) this.#finish('defeat');
  }

  /** Enters a stage. An altar with nothing to offer is passed by, through its first door. Past the last stage is victory. */
  goTo(first: number): void {
    const { registry } = this.services;
    let door = first === this.stageIndex + 1 ? this.altar.door : undefined;
    this.#leaveStage();
    for (let index = first; index < registry.stages.length; index++) {
      const stage = registry.stages[index]!;
      this.#setStage(index);
      if (stage.kind !== 'sacrifice') this.route = door;
      const played = stage.kind === 'sacrifice' ? stage : this.#fightOf(stage);
      this.healPlayer(this.playerHp.maxHp * played.healRatio);
      if (played.kind !== 'sacrifice') return this.#beginFight(played);
      this.altar.draw();
      const doors = this.#doorsAhead();
      [door] = doors;
      if (this.altar.offer.length > 0) {
        this.altar.doors = doors;
        this.#enterPhase(stage);
        return this.announceOffer();
      }
    }
    this.#finish('victory');
  }

  announceOffer(): void {
    this.#announce('sacrifice_offered', { offer: this.altar.offer });
  }

  /** Back to `boot`, as before any run. */
  abandon(): void {
    this.#leaveStage();
    this.#setStage(-1);
    this.route = undefined;
    this.services.state.setRunStatus('idle');
    if (this.phase !== 'boot') this.#setPhase('boot');
  }

  /** @param isKept False for a caller that reads it at once and changes nothing, which spares a copy. */
  snapshot(isKept = true): RunSnapshot {
    return {
      ...rulesField(this.services.rules.version),
      phase: this.phase,
      stageId: this.stage?.id ?? null,
      loadoutId: this.loadout?.id ?? null,
      ...(this.rank && { rankId: this.rank.id }),
      ...(this.route && { routeId: this.route.id }),
      ...(this.altar.door !== this.altar.doors[0] && { doorId: this.altar.chosenDoorId }),
      offer: this.altar.cardIds,
      now: this.#moment(),
      stageStart: isKept ? copyJson(this.#stageStart) : this.#stageStart,
    };
  }

  /** Takes a checked snapshot, and may still throw half way. The coordinator then puts the earlier snapshot back. */
  restore(snapshot: RunSnapshot): void {
    const { registry, events, state } = this.services;
    const { phase, loadoutId, rankId, routeId, now, stageStart } = snapshot;
    const index = registry.stages.findIndex(({ id }) => id === snapshot.stageId);
    const loadout = loadoutId === null ? undefined : lookUp(registry.loadouts, 'loadout', loadoutId);
    const stage = registry.stages[index];
    const beginsAgain = stageStart !== null && (now.encounter === null || !this.encounter?.persistence);

    events.silently(() => this.#leaveStage());
    this.services.rules.version = rulesVersionOf(snapshot);
    this.beginWork();
    this.loadout = loadout;
    this.rank = rankId === undefined ? undefined : lookUp(registry.ranks, 'rank', rankId);
    this.route = routeId === undefined ? undefined : lookUp(registry.routes, 'route', routeId);
    this.#setStage(index);
    this.#restoreMoment(beginsAgain ? stageStart : now, phase);
    if (!events.now.runId.startsWith(`${state.runSeed}-`)) events.now.runId = `${state.runSeed}-${++this.#runsStarted}`;
    this.#announce('state_ready', { state, restored: true });
    if (beginsAgain) return this.#beginFight(this.#fightOf(stage as FightStage));

    this.#stageStart = stageStart;
    if (phase === 'sacrifice') {
      this.altar.doors = this.#doorsAhead();
      this.altar.chosenDoorId = snapshot.doorId;
      this.altar.show(snapshot.offer);
      if (this.altar.offer.length === 0) this.altar.draw();
      if (this.altar.offer.length === 0) return this.goTo(index + 1);
    }
    this.#setPhase(phase);
    if (phase === 'sacrifice') this.announceOffer();
  }

  #doorsAhead(): readonly Route[] {
    const { registry, state } = this.services;
    const next = registry.stages[this.stageIndex + 1];
    return next ? doorsTo(next, registry, state.runSeed) : [];
  }

  #fightOf(stage: FightStage): FightStage {
    const { registry, state } = this.services;
    return fightOf(stage, registry, { seed: state.runSeed, route: this.route, rank: this.rank });
  }

  #moment(): Moment {
    const { events, hitStop, state, rng, pipeline } = this.services;
    return {
      tick: events.now.tick,
      hitStop: hitStop.ticksLeft,
      state: state.snapshot(),
      rng: rng.snapshot(),
      pipeline: pipeline.snapshot(),
      encounter: (state.runStatus === 'idle' ? null : this.encounter?.persistence?.snapshot()) ?? null,
    };
  }

  #restoreMoment(moment: Moment, phase: Phase): void {
    const { events, hitStop, state, rng, pipeline } = this.services;
    state.restore(moment.state);
    if (phase !== 'boot') this.encounter?.reset?.(this.#context(moment.encounter !== null));
    if (moment.encounter !== null) this.encounter?.persistence?.restore(moment.encounter);
    // Last, in case the encounter drew or struck while it set itself up.
    rng.restore(moment.rng);
    pipeline.restore(moment.pipeline);
    events.now.tick = moment.tick;
    hitStop.ticksLeft = 0;
    hitStop.request(moment.hitStop);
  }

  #context(isRestoring = false): EncounterContext {
    const { state, resolver, rng, events, registry, pipeline, hitStop, faults, rules, work } = this.services;
    const currentProfiler = () => this.profiler;
    return {
      state,
      resolver,
      rng,
      events,
      registry,
      pipeline,
      faults,
      rules,
      work,
      isRestoring,
      loadout: this.loadout,
      rank: this.rank,
      route: this.route,
      freeze: (ticks) => hitStop.request(ticks),
      get profiler() {
        return currentProfiler();
      },
    };
  }

  #setStage(index: number): void {
    this.stageIndex = index;
    this.services.events.now.stageId = this.stage?.id ?? null;
  }

  #setPhase(to: Phase): void {
    this.#announce('phase_changed', { from: this.phase, to, stage: this.stage });
    this.phase = to;
  }

  #enterPhase({ kind }: Stage): void {
    this.#setPhase(kind);
    this.services.events.publish('stage_started', { kind });
  }

  #beginFight(stage: FightStage): void {
    const { events, pipeline } = this.services;
    this.#stageStart = copyJson(this.#moment());
    this.#enterPhase(stage);
    this.encounter?.begin(stage, this.#context());
    if (stage.kind === 'boss') {
      const boss = { bossId: stage.boss ?? stage.id };
      events.publish('boss_started', boss);
      this.#announce('boss_spawned', boss);
    }
    pipeline.raise('stage_start');
  }

  #leaveStage(): void {
    const { pipeline, hitStop } = this.services;
    this.altar.clear();
    if (!this.#stageStart) return;
    this.#stageStart = null;
    this.encounter?.end();
    pipeline.endFight();
    hitStop.ticksLeft = 0;
  }

  #finish(outcome: 'victory' | 'defeat'): void {
    const { state, events } = this.services;
    this.#leaveStage();
    state.setRunStatus(outcome);
    this.#setPhase('result');
    events.publish('run_completed', { outcome, seed: state.runSeed });
    this.#announce('run_finished', { outcome, tick: events.now.tick });
  }
}
