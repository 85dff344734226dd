// One fight: its units, their attacks and shots, and the tick that moves them on. A headless `Combat`, a scene and the
// Arena all run this.
import type { Damageable } from '../foundation/damage.js';
import { EventQueue, type ListenerErrorHandler, type Subscription } from '../foundation/emitter.js';
import { ScabbardError } from '../foundation/errors.js';
import type { EventBus } from '../foundation/event-bus.js';
import { lookUp } from '../foundation/lookup.js';
import type { Profiler } from '../foundation/profiler.js';
import type { RNGService } from '../foundation/rng-service.js';
import type { Point, Team, TeamOrNeutral } from '../foundation/vocabulary.js';
import type { Body } from '../physics/body.js';
import type { CombatWorld } from '../physics/combat-world.js';
import { isTargeted } from '../physics/layer.js';
import type { RapierModule } from '../physics/rapier.js';
import { applyClash, applyHit } from './apply-hit.js';
import { AttackGroup } from './attack-group.js';
import type { Attacker } from './attacker.js';
import type { Attacks } from './attacks.js';
import type { Attack } from './attack.js';
import type { CombatBalance, PartialDeep } from './balance.js';
import { type Combatant, isCombatant } from './combatant.js';
import { HitWindow } from './hit-window.js';
import type { Horde } from './horde.js';
import { addInterceptor, type Interceptor, Interceptors, UNIT_LENS } from './interceptors.js';
import { DeclaredNames, type RuleOptions } from './library.js';
import type { ShotView } from './projectile.js';
import type { CombatContent, CombatServices } from './services.js';
import { SpawnedUnits, type SpawnOptions } from './spawned-units.js';
import { TeamTable } from './teams.js';
import { UnitTable } from './unit-table.js';
import type { Unit } from './unit.js';

/** What `Combat.create` and `new CombatPlugin` take. All are optional. */
export interface CombatOptions extends RuleOptions {
  /** Seeds critical hits and other rolls. Default: 0. */
  readonly seed?: number;
  /** Overrides for the default balance numbers, such as `{ hitStop: { maxTicks: 6 } }`. */
  readonly balance?: PartialDeep<CombatBalance>;
  /** From `createRegistry`. Its statuses, attacks and balance can then be used. */
  readonly registry?: CombatContent;
  /** A Rapier 2D module, for hit detection. Default: Scabbard's own geometry, with no Rapier download. */
  readonly rapier?: RapierModule;
  /** Called when a listener throws. Default: log to the console. */
  readonly onListenerError?: ListenerErrorHandler;
}

/** @internal Whoever steps a combat. */
export interface CombatHost {
  /** A scene's change when the run is attached elsewhere. */
  readonly services: CombatServices;
  freeze(ticks: number): void;
  /** Copies transforms in, before the attacks are played. */
  beforeAttacks?(): void;
  /** And again, just before the world steps. */
  beforeStep?(): void;
}

/** Listeners that deal damage to each other's owners are cut off at this depth, before the stack overflows. */
const MOST_NESTED_CALLS = 256;

/** What every fight has, whoever steps it. The `Combat` that games make, in headless-combat.ts, adds to it. */
export class Combat {
  /** The physics, for walls and queries. Its queries find each unit's `health`. */
  readonly world: CombatWorld;
  /** @internal */
  readonly table = new UnitTable();
  /** @internal */
  readonly spawned = new SpawnedUnits(this);
  /** @internal */
  readonly group = new AttackGroup(this);
  /** @internal */
  readonly balance: CombatBalance;
  /** @internal */
  readonly teams: TeamTable;
  /** @internal */
  readonly interceptors = new Interceptors(this);
  /** @internal */
  readonly declared = new DeclaredNames();
  /** @internal By actor id, those whose statuses carry triggers. Shots and damage over time name their source only so. */
  readonly triggerHolders = new Map<string, Combatant>();
  /** @internal How many interceptors and opcodes of a game are running, each inside a hit that is not over. */
  gameCalls = 0;
  /** @internal From `hordeOf`, so that a game with no units does not download it. */
  horde: Horde | undefined;
  readonly #host: CombatHost;
  readonly #queue = new EventQueue();
  /** The attackers that have something under way. */
  #busy = new Set<Attacks>();
  #lastSerial = 0;
  #isInOrder = true;
  #nestedCalls = 0;

  /** @internal */
  constructor(world: CombatWorld, host: CombatHost) {
    if (!host) throw new ScabbardError('NOT_READY', 'Make a combat with `await Combat.create()`, not `new`.');
    this.world = world;
    this.balance = host.services.balance;
    this.teams = new TeamTable(host.services.library.teams);
    this.#host = host;
  }

  /** The event bus: every hit, death and status of the fight, as plain data. */
  get events(): EventBus {
    return this.services.events;
  }

  /** Seeded random streams, which snapshots keep. Draw a game's own gameplay randomness from them. */
  get rng(): RNGService {
    return this.services.rng;
  }

  /** How many times `step` has been called. */
  get tick(): number {
    return this.events.now.tick;
  }

  /** The shots in flight, oldest first. */
  get shots(): readonly ShotView[] {
    return this.group.shots;
  }

  /** Adds a unit, which takes part from the next tick on. */
  spawn(kind: string, at: SpawnOptions): Unit {
    return this.spawned.spawn(kind, at);
  }

  /** The unit with an id, unless it has been removed. */
  unit(id: number): Unit | undefined {
    return this.spawned.live.get(id);
  }

  /** A new list of the units of one kind, or of all, oldest first. Dead units are included until they are removed. */
  units(kind?: string): Unit[] {
    const all = [...this.spawned.live.values()];
    if (kind === undefined) return all;
    lookUp(this.spawned.kinds, 'kind', kind);
    return all.filter((unit) => unit.kind === kind);
  }

  /**
   * Adds an interceptor for every hit of the fight. It runs before the target's own. Close the subscription to remove
   * it.
   */
  intercept(interceptor: Interceptor): Subscription {
    return addInterceptor(this.interceptors, interceptor, UNIT_LENS);
  }

  /** Makes two teams hostile or allied. With the same team twice, `true` is friendly fire. */
  setHostile(a: Team, b: Team, isHostile: boolean): void {
    this.teams.setHostile(a, b, isHostile);
  }

  /** Whether the attacks of one team hit the other. */
  isHostile(a: TeamOrNeutral, b: TeamOrNeutral): boolean {
    return isTargeted(this.teams.foesOf(a), this.teams.bitsOf(b));
  }

  /** Hit stop: freezes the fight. The longest request wins, up to the balance's `hitStop.maxTicks`. */
  freeze(ticks: number): void {
    this.#host.freeze(ticks);
  }

  /** Removes every unit, and frees the physics. A second call does nothing. */
  dispose(): void {
    for (const unit of this.table.all) unit.leave();
    this.spawned.live.clear();
    this.group.clear();
    this.world.dispose();
  }

  /** @internal */
  get services(): CombatServices {
    return this.#host.services;
  }

  /** @internal */
  get isHolding(): boolean {
    return this.#queue.isHolding;
  }

  /** @internal Keeps listeners waiting until `work` is over. Those of units and components come before the bus's. */
  hold<T>(work: () => T): T {
    return this.#queue.isHolding ? work() : this.events.hold(() => this.#queue.hold(work));
  }

  /** @internal The same, for a call that its own listeners may make again. */
  holdCall<T>(work: () => T): T {
    if (this.#nestedCalls >= MOST_NESTED_CALLS) {
      throw new ScabbardError(
        'LIMIT_EXCEEDED',
        `Damage listeners dealt damage in a loop, ${MOST_NESTED_CALLS} levels deep. Use a trigger instead.`,
      );
    }
    this.#nestedCalls++;
    try {
      return this.hold(work);
    } finally {
      this.#nestedCalls--;
    }
  }

  /** @internal Runs once the present tick or strike is over. */
  defer(announce: () => void): void {
    this.#queue.add(announce);
  }

  /** @internal Has an attacker played on each tick, for as long as it has something under way. */
  list(attacks: Attacks): void {
    if (this.#busy.has(attacks)) return;
    if (attacks.serial < this.#lastSerial && this.#busy.size > 0) this.#isInOrder = false;
    this.#lastSerial = Math.max(this.#lastSerial, attacks.serial);
    this.#busy.add(attacks);
  }

  /** @internal */
  unlist(attacks: Attacks): void {
    this.#busy.delete(attacks);
  }

  /** @internal The dead count only if no foe lives, and a neutral never does. */
  nearestFoe(
    attacker: Attacker,
    { teams }: Attack,
    from: Point = attacker,
    accepts?: (foe: Damageable) => boolean,
  ): Body | undefined {
    const { source, team } = attacker;
    const targets = teams ? this.teams.maskOf(teams) : this.teams.foesOf(team);
    const isFoe = (foe: Damageable) => foe !== source && !(isCombatant(foe) && foe.combatUnit?.team === 'neutral');
    return this.world.nearest({ from, targets, accepts: (foe) => isFoe(foe) && accepts?.(foe) !== false });
  }

  /** @internal One that comes back, as from a pool, is a new target to every window. */
  forget(target: Damageable): void {
    for (const { owner } of this.world.store.openHitboxes.all) {
      if (owner instanceof HitWindow && owner.struck.has(target)) owner.forget((other) => other === target);
    }
  }

  /**
   * @internal The tick, within a `hold`.
   * @param arena The group of an Arena whose units have just decided. Without it, those stand still.
   */
  advance(profiler?: Profiler, arena?: AttackGroup): void {
    const { world, table, group } = this;
    const { pipeline, work } = this.services;
    const withDriven = arena !== undefined;
    world.store.work = work;
    world.profiler = profiler;

    this.#host.beforeAttacks?.();
    // The order must not depend on when attacks began, which a restore forgets.
    if (!this.#isInOrder) this.#busy = new Set([...this.#busy].sort((a, b) => a.serial - b.serial));
    this.#isInOrder = true;
    for (const attacks of this.#busy) attacks.play();
    arena?.play();
    group.play();
    table.steerAll(world.store, this.balance.knockback, withDriven);
    this.#host.beforeStep?.();

    const hits = world.step();
    table.followBodies(world.store, withDriven);
    for (const { a, b, x, y } of world.clashes) applyClash(a.owner as HitWindow, b.owner as HitWindow, { x, y });
    for (const hit of hits) if (hit.hitbox.owner instanceof HitWindow) applyHit(this, hit.hitbox.owner, hit);

    for (const attacks of this.#busy) {
      attacks.settle();
      if (!attacks.isBusy) this.#busy.delete(attacks);
    }
    arena?.settleAttacks();
    table.endTick(pipeline, withDriven);
    arena?.settle();
    group.settle();
  }
}
