// The combat components of one scene, and their part in its tick.
import * as ex from 'excalibur';
import type { Defender } from '../../core/actors/blows.js';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import type { RunState } from '../../core/rules/run-state.js';
import type { RunServices } from '../../core/run/services.js';
import { AttackComponent } from '../components/attack-component.js';
import { COMPONENT_ADDED } from '../components/enlistment.js';
import type { Ground, Member } from '../components/ground.js';
import { HealthComponent } from '../components/health-component.js';
import { HurtboxComponent } from '../components/hurtbox-component.js';
import { membersOf } from '../components/members.js';
import { WallComponent } from '../components/wall-component.js';
import type { Host } from './host.js';

interface Surroundings {
  readonly world: CombatWorld<Defender>;
  readonly services: RunServices;
  freeze(ticks: number): void;
}

type Announcement = readonly [event: string, emit: () => void];

export class Cast implements Ground {
  readonly scene: ex.Scene;
  striker: Ground['striker'];
  motions = 0;
  /** The health that is backed by the run. */
  player: HealthComponent | undefined;

  readonly #host: Host;
  readonly #surroundings: Surroundings;
  readonly #healths = new Set<HealthComponent>();
  readonly #hurtboxes = new Set<HurtboxComponent>();
  readonly #attacks = new Set<AttackComponent>();
  readonly #walls = new Set<WallComponent>();
  readonly #unplaced = new Set<Member>();
  readonly #landings: (() => void)[] = [];
  readonly #stopWatching: () => void;
  #announcements: Announcement[] | undefined;

  constructor(scene: ex.Scene, host: Host, surroundings: Surroundings) {
    this.scene = scene;
    this.#host = host;
    this.#surroundings = surroundings;
    const admit = (entity: unknown) => this.#admit(entity as ex.Entity);
    const dismiss = (entity: ex.Entity) => {
      for (const member of membersOf(entity)) if (member.ground === this) member.leave();
    };
    // One that is killed and added again within a frame, as from a pool, never leaves Excalibur's queries.
    const readmit = ({ target }: { target: unknown }) => {
      if (!(target instanceof ex.Entity) || target.isActive || target.scene !== scene) return;
      const family = target.getDescendants();
      for (const entity of family) dismiss(entity);
      for (const entity of family) admit(entity);
    };
    const { entityAdded$, entityRemoved$ } = scene.world.query([ex.TransformComponent]);
    entityAdded$.subscribe(admit);
    entityRemoved$.subscribe(dismiss);
    const subscriptions = [scene.on(COMPONENT_ADDED, admit), scene.on('entityadded', readmit)];
    this.#stopWatching = () => {
      entityAdded$.unsubscribe(admit);
      entityRemoved$.unsubscribe(dismiss);
      for (const subscription of subscriptions) subscription.close();
    };
  }

  get world(): CombatWorld<Defender> {
    return this.#surroundings.world;
  }

  get services(): RunServices {
    return this.#surroundings.services;
  }

  get runState(): RunState {
    return this.#host.run.services.state;
  }

  get isEmpty(): boolean {
    return this.#healths.size + this.#hurtboxes.size + this.#attacks.size + this.#walls.size === 0;
  }

  freeze(ticks: number): void {
    this.#surroundings.freeze(ticks);
  }

  forget(member: Member): void {
    for (const members of [...this.#lists, this.#unplaced]) members.delete(member);
    if (member === this.player) this.player = [...this.#healths].find((health) => health.isFromRun);
  }

  placeSoon(member: Member): void {
    this.#unplaced.add(member);
  }

  landLater(land: () => void): void {
    this.#landings.push(land);
  }

  hold<T>(work: () => T): T {
    if (this.#announcements) return work();
    return this.services.events.hold(() => {
      const held: Announcement[] = (this.#announcements = []);
      try {
        return work();
      } finally {
        this.#announcements = undefined;
        for (const [event, emit] of held) this.announce(event, emit);
      }
    });
  }

  announce(event: string, emit: () => void): void {
    if (this.#announcements) return void this.#announcements.push([event, emit]);
    try {
      emit();
    } catch (error) {
      this.#host.onListenerError(error, event);
    }
  }

  /** The scene has come on. Wherever its actors were put meanwhile, they did not travel there. */
  gather(): void {
    for (const entity of this.scene.entities) this.#admit(entity);
    for (const members of this.#lists) for (const member of members) member.place();
  }

  /** Once a frame, before Excalibur moves the actors and solves their collisions. */
  beforeMotion(elapsedMs: number): void {
    this.motions++;
    this.#placeNew();
    for (const health of this.#healths) health.slide(elapsedMs);
  }

  /** Before the world steps. @param share How much of the way to each actor this tick covers. */
  prepare(share: number): void {
    this.#placeNew();
    for (const wall of this.#walls) wall.place();
    for (const attacks of this.#attacks) attacks.follow(this, share);
    for (const hurtbox of this.#hurtboxes) hurtbox.follow(share);
  }

  /** After the world has stepped. */
  resolve(): void {
    for (const land of this.#landings.splice(0)) land();
    for (const attacks of this.#attacks) attacks.endTick(this);
    for (const health of this.#healths) health.endTick(this);
  }

  endShots(): void {
    for (const attacks of this.#attacks) if (attacks.isShot) attacks.cancel();
  }

  dispose(): void {
    this.#stopWatching();
    for (const members of this.#lists) for (const member of members) member.leave();
  }

  get #lists(): Set<Member>[] {
    return [this.#healths, this.#hurtboxes, this.#attacks, this.#walls];
  }

  #admit(entity: ex.Entity): void {
    for (const member of membersOf(entity)) {
      // An actor may be in several scenes at once. It fights in the one that is on.
      if (member.ground === this || (member.ground && !this.scene.isCurrentScene)) continue;
      member.leave();
      member.join(this);
      if (member instanceof HurtboxComponent) this.#hurtboxes.add(member);
      else if (member instanceof AttackComponent) this.#attacks.add(member);
      else if (member instanceof WallComponent) this.#walls.add(member);
      else if (member instanceof HealthComponent) {
        this.#healths.add(member);
        if (member.isFromRun) this.player = member;
      }
    }
  }

  #placeNew(): void {
    for (const member of this.#unplaced) member.placeNew?.();
    this.#unplaced.clear();
  }
}
