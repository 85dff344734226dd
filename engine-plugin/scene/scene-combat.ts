// Only `combatOf` makes a `SceneCombat`, so a game that never imports that downloads nothing that only this class uses.
import type * as ex from 'excalibur';
import { packShotsOf, type ProjectileView } from '../../core/actors/views.js';
import type { Combat } from '../../core/combat/combat.js';
import { defineKind } from '../../core/combat/define-kind.js';
import { hordeOf, type NearestOptions, type Positions, type SteerOptions } from '../../core/combat/horde.js';
import { addInterceptor, type Interceptor } from '../../core/combat/interceptors.js';
import type { ShotView } from '../../core/combat/projectile.js';
import type { SpawnOptions } from '../../core/combat/spawned-units.js';
import type { ImportedUnitOptions } from '../../core/combat/imported-attack.js';
import type { UnitOptions } from '../../core/combat/unit-kind.js';
import type { Unit } from '../../core/combat/unit.js';
import { requireEvent } from '../../core/foundation/emitter.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { Point, Team, TeamOrNeutral } from '../../core/foundation/vocabulary.js';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import type { RapierApi, World } from '../../core/physics/rigid-types.js';
import { withExtras } from '../../core/physics/world-extras.js';
import { ENTITY_LENS } from '../hits/parties.js';
import { rapierWorldOf, requireRapier } from './rapier-world.js';
import type { SceneLoop } from './scene-loop.js';
import type { SceneTicker } from './scene-ticker.js';

/** The events of a scene's combat. */
export type SceneCombatEvents = {
  /**
   * Before each tick, 60 times per second, with new input. Not emitted while paused. Not emitted during hit stop
   * either, unless the encounter has a `buffer`, as the Arena does.
   */
  pretick: undefined;
  /** After each tick and its events. */
  posttick: undefined;
};

/** The combat of one scene: its world and its ticks. `combatOf` gives it. */
export class SceneCombat {
  /** The emitter behind `on`, for `once`, `off` and `pipe`. */
  readonly events: ex.EventEmitter<SceneCombatEvents>;
  /** @internal */
  readonly ticker: SceneTicker;
  readonly #loop: SceneLoop;

  /** @internal */
  constructor(loop: SceneLoop) {
    this.#loop = loop;
    this.events = loop.events;
    this.ticker = loop.ticker;
  }

  /** The physics world, for queries, wall grids and bodies that are not entities. The plugin steps and frees it. */
  get world(): CombatWorld {
    return this.#combat.world;
  }

  /**
   * Rapier's own world, for joints, queries and character controllers. The plugin frees it. From the scene's first
   * `RigidBodyComponent` on, it holds the walls and is stepped on every tick.
   * @throws `PHYSICS_UNAVAILABLE` under a `CombatPlugin` that has no Rapier.
   */
  get rigidWorld(): World {
    this.world.store.requireUsable();
    return rapierWorldOf(this.ticker.members);
  }

  /** The Rapier module of `rigidWorld`, for `JointData`, `Ray` and the like. */
  get rapier(): RapierApi {
    return requireRapier(this.ticker.members);
  }

  /** The projectiles that packs define: the Arena's, the held cards', and those of a pack's attacks. A `CrowdActor` draws them. */
  get projectiles(): readonly ProjectileView[] {
    return projectilesOf(this.ticker);
  }

  /** The other shots that are no Actors: those of units' attacks written in code, and the boxes that `fire` leaves. */
  get shots(): readonly ShotView[] {
    return shotsOf(this.ticker);
  }

  /** Whether the next tick is frozen by hit stop. */
  get isFrozen(): boolean {
    return this.ticker.isFrozen;
  }

  /** Adds a listener. Close the subscription to remove it. */
  on<E extends keyof SceneCombatEvents>(event: E, listener: () => void): ex.Subscription {
    requireEvent(event, ['pretick', 'posttick']);
    return this.events.on(event, listener);
  }

  /** Adds a kind of unit: something that fights here with no Actor. Defining it again changes only later spawns. */
  define(kind: string, options: UnitOptions | ImportedUnitOptions): void {
    defineKind(this.#combat, kind, options);
  }

  /** Adds a unit, which fights the scene's actors, its other units and the Arena from the next tick on. */
  spawn(kind: string, at: SpawnOptions): Unit {
    return this.#combat.spawn(kind, at);
  }

  /** A new list of the spawned units of one kind, or of all, oldest first. */
  units(kind?: string): Unit[] {
    return this.#combat.units(kind);
  }

  /**
   * Sets the velocity of every living unit of a kind toward a target, and turns it that way. Solid ones go around
   * walls, and around gaps that are too narrow for them. Call it on every tick while the target or the units move.
   */
  steer(kind: string, target: Point, options: SteerOptions): void {
    hordeOf(this.#combat).steer(kind, target, options);
  }

  /** The living unit with a hurtbox that is nearest to a point. If the point is a unit, that unit is excluded. */
  nearest(from: Point, options?: NearestOptions): Unit | undefined {
    return hordeOf(this.#combat).nearest(from, options);
  }

  /** Where the units of a kind are, as new typed arrays. */
  positions(kind: string): Positions {
    return hordeOf(this.#combat).positions(kind);
  }

  /**
   * Adds an interceptor for every hit in the scene. It runs before the target's own. Close the subscription to remove
   * it.
   */
  intercept(interceptor: Interceptor<ex.Entity, ex.Vector>): ex.Subscription {
    return addInterceptor(this.#combat.interceptors, interceptor, ENTITY_LENS);
  }

  /** Makes two teams hostile or allied in this scene. With the same team twice, `true` is friendly fire. */
  setHostile(a: Team, b: Team, isHostile: boolean): void {
    this.#combat.setHostile(a, b, isHostile);
  }

  /** Whether the attacks of one team hit the other. */
  isHostile(a: TeamOrNeutral, b: TeamOrNeutral): boolean {
    return this.#combat.isHostile(a, b);
  }

  /** Hit stop: freezes the fight. The longest request wins, up to the balance's `hitStop.maxTicks`. */
  freeze(ticks: number): void {
    this.ticker.freeze(ticks);
  }

  get #combat(): Combat {
    const { members } = this.ticker;
    if (this.#loop.isDisposed && !members.madeCombat) {
      throw new ScabbardError('DISPOSED', 'This scene, or the plugin, has been removed.');
    }
    withExtras(members.combat.world);
    hordeOf(members.combat);
    return members.combat;
  }
}

/** @internal */
export function projectilesOf({ arena, members }: SceneTicker): readonly ProjectileView[] {
  const own = members.madeCombat ? packShotsOf(members.madeCombat.group) : [];
  return own.length === 0 ? (arena?.projectiles ?? own) : [...(arena?.projectiles ?? []), ...own];
}

/** @internal */
export function shotsOf({ members }: SceneTicker): readonly ShotView[] {
  return members.madeCombat?.group.shots.filter(({ window }) => window.attack.id === undefined) ?? [];
}
