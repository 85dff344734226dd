// The combat components of one scene. They join and leave with their actors, and their boxes follow them on each tick.
import * as ex from 'excalibur';
import type { Combat } from '../../core/combat/combat.js';
import type { HpStore } from '../../core/combat/health.js';
import type { ListenerErrorHandler } from '../../core/foundation/emitter.js';
import type { RapierApi, World } from '../../core/physics/rigid-types.js';
import { nameOf, warn } from '../warnings.js';
import type { ActorUnit } from './actor-unit.js';
import { AttackComponent } from './attack-component.js';
import { HealthComponent } from './health-component.js';
import { HurtboxComponent } from './hurtbox-component.js';
import { COMPONENT_ADDED, type Member, type RigidSimulation, type SceneContext } from './membership.js';

/** @internal Health first, because boxes stand for it. */
export const COMPONENT_CLASSES: readonly ex.ComponentCtor<ex.Component & Member>[] = [
  HealthComponent,
  HurtboxComponent,
  AttackComponent,
];

/** @internal An entity's combat components. */
export function membersOf(entity: ex.Entity): Member[] {
  const all = COMPONENT_CLASSES.map((type): Member | undefined => entity.get(type));
  const others = entity.componentValues.filter((each): each is ex.Component & Member => 'scabbardRole' in each);
  return [...all.filter((member) => member !== undefined), ...others];
}

interface MembersSetup {
  readonly rapier: RapierApi | undefined;
  readonly runState: HpStore | undefined;
  readonly onListenerError: ListenerErrorHandler;
  /** Called on first use: a menu needs no physics. */
  createCombat(): Combat;
}

/** @internal */
export class SceneMembers implements SceneContext {
  readonly scene: ex.Scene;
  readonly runState: HpStore | undefined;
  readonly attacks = new Set<AttackComponent>();
  motions = 0;
  share = 1;
  /** The health that is backed by the run. */
  player: HealthComponent | undefined;
  /** The combat, if anything has needed it yet. */
  madeCombat: Combat | undefined;
  readonly rapier: RapierApi | undefined;
  rapierWorld: World | undefined;
  rigid: RigidSimulation | undefined;
  alpha = () => 1;

  readonly #setup: MembersSetup;
  readonly #healths = new Set<HealthComponent>();
  readonly #hurtboxes = new Set<HurtboxComponent>();
  readonly #walls = new Set<Member>();
  readonly #rigidBodies = new Set<Member>();
  readonly #unplaced = new Set<Member>();
  /** Those that hit stop holds in this frame. */
  readonly #frozen: ActorUnit[] = [];
  readonly #stopWatching: () => void;

  constructor(scene: ex.Scene, setup: MembersSetup) {
    this.scene = scene;
    this.runState = setup.runState;
    this.rapier = setup.rapier;
    this.#setup = setup;
    const add = (entity: unknown) => this.#add(entity as ex.Entity);
    const remove = (entity: ex.Entity) => {
      for (const member of membersOf(entity)) if (member.context === this) member.leave();
    };
    // One that is killed and added again within a frame, as from a pool, never leaves Excalibur's queries.
    const rejoin = ({ target }: { target: unknown }) => {
      if (!(target instanceof ex.Entity) || target.isActive || target.scene !== scene) return;
      const family = target.getDescendants();
      for (const entity of family) remove(entity);
      for (const entity of family) add(entity);
    };
    const { entityAdded$, entityRemoved$ } = scene.world.query([ex.TransformComponent]);
    entityAdded$.subscribe(add);
    entityRemoved$.subscribe(remove);
    const subscriptions = [scene.on(COMPONENT_ADDED, add), scene.on('entityadded', rejoin)];
    this.#stopWatching = () => {
      entityAdded$.unsubscribe(add);
      entityRemoved$.unsubscribe(remove);
      for (const subscription of subscriptions) subscription.close();
    };
  }

  get combat(): Combat {
    return (this.madeCombat ??= this.#setup.createCombat());
  }

  get isEmpty(): boolean {
    return !this.rigid && this.#lists.every((members) => members.size === 0);
  }

  forget(member: Member): void {
    for (const members of [...this.#lists, this.#unplaced]) members.delete(member);
    if (member === this.player) this.player = [...this.#healths].find((health) => health.isFromRun);
  }

  placeSoon(member: Member): void {
    this.#unplaced.add(member);
  }

  announce(event: string, emit: () => void): void {
    const guarded = () => {
      try {
        emit();
      } catch (error) {
        this.#setup.onListenerError(error, event);
      }
    };
    if (this.madeCombat) this.madeCombat.defer(guarded);
    else guarded();
  }

  /** When the scene is activated. Its actors may have been moved meanwhile, and that is not swept. */
  addAll(): void {
    for (const entity of this.scene.entities) this.#add(entity);
    for (const members of this.#lists) for (const member of members) member.place();
  }

  /** Once a frame, before Excalibur moves the actors and solves their collisions. */
  beforeMotion(ticks: number): void {
    this.motions++;
    this.rigid?.beforeMotion();
    this.#placeNew();
    for (const { combatUnit } of this.#healths) if (combatUnit.beforeMotion(ticks)) this.#frozen.push(combatUnit);
  }

  afterMotion(): void {
    for (const unit of this.#frozen.splice(0)) unit.afterMotion();
  }

  beforeAttacks(): void {
    this.#placeNew();
    for (const wall of this.#walls) wall.place();
    if (!this.rigid) return;
    this.rigid.step();
    // A rigid body may be a wall too.
    for (const wall of this.#walls) wall.place();
  }

  beforeStep(): void {
    for (const hurtbox of this.#hurtboxes) hurtbox.follow(this.share);
  }

  dispose(): void {
    this.#stopWatching();
    for (const members of this.#lists) for (const member of members) member.leave();
    this.rigid?.dispose();
    this.rapierWorld?.free();
    this.rigid = this.rapierWorld = undefined;
    this.madeCombat?.dispose();
  }

  get #lists(): Set<Member>[] {
    return [this.#healths, this.#hurtboxes, this.attacks, this.#walls, this.#rigidBodies];
  }

  #add(entity: ex.Entity): void {
    for (const member of membersOf(entity)) {
      // An actor may be in several scenes at once. It fights in the current one.
      if (member.context === this || (member.context && !this.scene.isCurrentScene)) continue;
      member.leave();
      member.join(this);
      if (member instanceof HurtboxComponent) this.#hurtboxes.add(member);
      else if (member instanceof AttackComponent) this.attacks.add(member);
      else if (member.scabbardRole === 'wall') this.#walls.add(member);
      else if (member.scabbardRole === 'rigid') this.#rigidBodies.add(member);
      else if (member instanceof HealthComponent) this.#addHealth(member);
    }
  }

  #addHealth(health: HealthComponent): void {
    this.#healths.add(health);
    if (!health.isFromRun) return;
    const other = this.player?.owner;
    if (other?.isActive) {
      warn(
        health.owner!,
        `shares the run's HP with ${nameOf(other)}, since both have fromRun.`,
        'Give a companion a maxHp of its own.',
      );
    }
    this.player = health;
  }

  #placeNew(): void {
    for (const member of this.#unplaced) member.placeNew?.();
    this.#unplaced.clear();
  }
}
