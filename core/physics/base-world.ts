// Between steps a world has no hidden state. What a step does follows from the walls, the order in which the
// live bodies were added, and what their getters show, so a world rebuilt from plain data goes on bit for bit.
import { invalidArgument, requireCount } from '../foundation/checks.js';
import type { Damageable } from '../foundation/damage.js';
import type { Profiler } from '../foundation/profiler.js';
import type { Point } from '../foundation/vocabulary.js';
import { BodyStore } from './body-store.js';
import { Body, type BodyOptions } from './body.js';
import type { Clash } from './clashes.js';
import { Detector } from './detector.js';
import { Geometry } from './geometry.js';
import type { Hit, Hitbox } from './hitbox.js';
import { HurtboxIndex, type HurtboxIndexes } from './hurtbox-index.js';
import { GeometryJudge, type Judge, type JudgeName } from './judge.js';
import { DEFAULT_MAX_BODIES } from './limits.js';
import { type Outline, outlinesOf } from './outlines.js';
import { Queries } from './queries.js';
import type { Area, Miss, Ray, RayHit, Search } from './query-types.js';
import { physicsUnavailable, type Rapier } from './rapier.js';
import { Sensor } from './sensor.js';
import type { Shape } from './shape.js';
import { Sweep } from './sweep.js';
import type { WallGrid, WallGridOptions } from './wall-grid.js';
import type { Wall, WallOptions } from './wall.js';
import type { WorldExtras } from './world-extras.js';
import type { WorldWalls } from './world-walls.js';

/** What a world holds. */
export interface WorldStats {
  /** Those that have not been removed. */
  readonly bodies: number;
  /** On all bodies. */
  readonly hurtboxes: number;
  /** Open or closed. A unit's contact damage may have none while no opponent is near. */
  readonly hitboxes: number;
  /** Single walls and wall grids. */
  readonly walls: number;
  /** @internal Rapier's own count. Boxes take turns on a shared sensor, so it does not grow with them. */
  readonly colliders: number;
}

/** The members of a `CombatWorld`: bodies, walls and hits, with either judge. */
export class BaseWorld<Actor extends Damageable = Damageable> {
  /** Times each `step`: moving, detecting, and the listeners of its hits as resolving. */
  profiler: Profiler | undefined;
  /** @internal Whoever hands a world to a game, or gives it a solid body, calls `withExtras` first. */
  extras: WorldExtras | undefined;
  /** @internal Whoever adds a wall calls `wallsOf` first, as `withExtras` does. */
  walls: WorldWalls | undefined;
  /** @internal Hitboxes that are made only when they may be needed. */
  latentHitboxes: { wakeNear(): void; wakeAll(): void } | undefined;
  /** @internal */
  readonly hurtboxes: HurtboxIndexes;
  /** @internal */
  readonly sweep: Sweep;
  readonly #store: BodyStore<Actor>;
  readonly #judge: Judge;
  readonly #detector: Detector<Actor>;
  readonly #queries: Queries<Actor>;

  /** @internal @param rapier Without it, the judge of each hit is our own geometry. */
  constructor(rapier: Rapier | undefined, maxBodies = DEFAULT_MAX_BODIES) {
    const store = new BodyStore<Actor>(requireCount(maxBodies, 'maxBodies'));
    try {
      this.#judge = rapier ? new Sensor(rapier) : new GeometryJudge();
    } catch (cause) {
      throw physicsUnavailable(cause);
    }
    const sweep = (this.sweep = new Sweep(this.#judge));
    const hurtboxes = { player: new HurtboxIndex(store, 'player'), enemy: new HurtboxIndex(store, 'enemy') };
    this.hurtboxes = hurtboxes;
    this.#store = store;
    this.#detector = new Detector(store, hurtboxes, sweep, this);
    this.#queries = new Queries(store, hurtboxes, sweep, this);
  }

  /** @internal The bodies' columns, for passes over all of them. */
  get store(): BodyStore<Actor> {
    return this.#store;
  }

  /** @internal */
  get judge(): JudgeName {
    return this.#judge.name;
  }

  /** True after `dispose`. */
  get isDisposed(): boolean {
    return this.#store.isDisposed;
  }

  /** Counts what it holds, by visiting every body. All zeros once disposed. */
  get stats(): WorldStats {
    const { bodies, liveCount } = this.#store;
    const walls = this.walls?.set;
    return {
      bodies: liveCount,
      hurtboxes: bodies.reduce((sum, body) => sum + body.hurtboxes.length, 0),
      hitboxes: bodies.reduce((sum, body) => sum + body.hitboxes.length, 0),
      walls: walls ? walls.singles.size + walls.grids.length : 0,
      colliders: this.isDisposed ? 0 : this.#judge.colliderCount,
    };
  }

  /** Adds a body with no boxes. Past `maxBodies` it throws `LIMIT_EXCEEDED`. */
  addBody(options: BodyOptions<Actor>): Body<Actor> {
    this.#store.requireUsable();
    return new Body(this.#store, options);
  }

  /** Adds a wall of one shape. For walls that change often, a grid is cheaper. */
  addWall(options: WallOptions): Wall {
    this.#store.requireUsable();
    return this.walls!.add(options);
  }

  /** Adds a rectangle of tiles, each of them a wall or open. */
  addWallGrid(options: WallGridOptions): WallGrid {
    this.#store.requireUsable();
    return this.extras!.addWallGrid(options);
  }

  /**
   * Advances one tick of 1/60 s, and returns its hits by hitbox id, then time, then actor id. Listeners are called
   * after the step, before it returns, and may change anything.
   */
  step(): readonly Hit<Actor>[] {
    const store = this.#store;
    const { profiler } = this;
    const queriesBefore = this.#judge.queries;
    const isWholeTick = !profiler?.isInTick;
    store.requireUsable();

    profiler?.enter('move');
    store.beginStep();
    store.work.total += store.liveCount;
    this.extras?.moveSolids();
    store.endMove();

    profiler?.enter('detect');
    this.latentHitboxes?.wakeNear();
    const hits = this.#detector.detect();
    store.endStep();
    profiler?.count('bodies', store.liveCount);
    profiler?.count('queries', this.#judge.queries - queriesBefore);
    profiler?.count('hits', hits.length);

    profiler?.enter('resolve');
    for (const hit of hits) {
      if (!hit.hitbox.hasListeners || hit.hurtbox.isRemoved) continue;
      hit.hitbox.emit('hit_actor', hit.actor);
      hit.hitbox.emit('hit', hit);
    }
    if (isWholeTick) profiler?.endTick();
    return hits;
  }

  /** The actors with a hurtbox of a team in an area, each once, by actor id. */
  overlap(area: Area): Actor[] {
    this.#store.requireUsable();
    return this.#queries.overlap(area);
  }

  /** The first wall or hurtbox on the line between two points. */
  raycast(ray: Ray<Actor>): RayHit<Actor> | undefined {
    this.#store.requireUsable();
    return this.#queries.raycast(ray);
  }

  /** @internal The body of the nearest actor with a hurtbox of one of the teams. The dead count only if nobody lives. */
  nearest(search: Search<Actor>): Body<Actor> | undefined {
    return this.#queries.nearest(search);
  }

  /** @internal The hitboxes that touched each other in the last step. */
  get clashes(): readonly Clash[] {
    return this.#detector.clashes;
  }

  /** @internal Where a shape ends up when it moves and slides along walls, as a solid body would. */
  slide(shape: Shape, from: Point, by: Point): Point {
    return this.walls?.slide.move(new Geometry(shape), from, by) ?? { x: from.x + by.x, y: from.y + by.y };
  }

  /** Why a hitbox is not hitting an actor, right now. */
  explainMiss(hitbox: Hitbox<Actor>, actor: Actor): Miss {
    this.#store.requireUsable();
    if (hitbox?.body?.store !== this.#store) {
      throw invalidArgument("explainMiss's hitbox", 'a hitbox of this world', hitbox);
    }
    return this.#queries.explainMiss(hitbox, actor);
  }

  /** Every wall, solid body, hurtbox and hitbox where it now is, for drawing. */
  outlines(): Outline[] {
    this.latentHitboxes?.wakeAll();
    return [...outlinesOf(this.walls?.set, this.#store.bodies)];
  }

  /** Removes everything and frees the WebAssembly memory. A second call does nothing. */
  dispose(): void {
    if (this.isDisposed) return;
    this.#store.dispose();
    this.walls?.set.clear();
    this.#judge.free();
  }
}
