// What ties a component to its actor and its scene, and what it says when one of them is missing. The components share
// no base class, because Excalibur files a component under its topmost class, and `get(HealthComponent)` would then
// miss a game's subclass.
import type * as ex from 'excalibur';
import type { Combat } from '../../core/combat/combat.js';
import type { HpStore } from '../../core/combat/health.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { RapierApi, World } from '../../core/physics/rigid-types.js';
import { HOW_TO_INSTALL, isOurPlugin, notInstalled } from '../installation.js';
import type { RigidBodyComponent } from '../rigid/rigid-body-component.js';
import { nameOf, warn } from '../warnings.js';

/** @internal A component, as its scene sees it. */
export interface Member {
  /** Marks a component that the plugin does not import, so that a game which does not use it does not download it. */
  readonly scabbardRole?: 'wall' | 'rigid';
  readonly owner: ex.Entity | null | undefined;
  readonly context: SceneContext | undefined;
  join(context: SceneContext): void;
  leave(): void;
  /** Its boxes go straight to its actor, with no sweep. */
  place(): void;
  /** As `place`, for only the boxes that no tick has seen yet. */
  placeNew?(): void;
}

/** @internal What a scene with rigid bodies has more to do. */
export interface RigidSimulation {
  beforeMotion(): void;
  step(): void;
  dispose(): void;
}

/** @internal */
export function rigidBodyOf(entity: ex.Entity | null | undefined): RigidBodyComponent | undefined {
  const isRigid = (each: object): each is RigidBodyComponent => (each as Member).scabbardRole === 'rigid';
  return entity?.componentValues.find(isRigid);
}

/** @internal A scene, as a component sees it. */
export interface SceneContext {
  readonly scene: ex.Scene;
  readonly combat: Combat;
  /** Holds the HP of a `fromRun` actor. A `CombatPlugin` has none. */
  readonly runState: HpStore | undefined;
  /** How many times Excalibur has moved the scene's actors. */
  readonly motions: number;
  /** How much of the way to each actor the current tick covers. */
  readonly share: number;
  /** A `CombatPlugin` has it only if the game gave one. */
  readonly rapier: RapierApi | undefined;
  /** `rapierWorldOf` sets it, and the scene frees it. */
  rapierWorld: World | undefined;
  /** The scene's first RigidBodyComponent sets it. */
  rigid: RigidSimulation | undefined;
  /** How far this frame is between the last two ticks. */
  alpha(): number;
  forget(member: Member): void;
  /** Calls `placeNew` before the actor next moves. */
  placeSoon(member: Member): void;
  /** Calls a game's listeners once the tick's hits have all landed, and reports what they throw. */
  announce(event: string, emit: () => void): void;
}

/** @internal A query misses a subclass that is added to an actor in its scene, so components say so themselves. */
export const COMPONENT_ADDED = 'scabbard:componentadded';

const lacksPlugin = (engine: ex.Engine | undefined) => engine?.plugins.some(isOurPlugin) === false;

/** @internal Follows a component from one actor to the next. */
export class Membership {
  readonly #member: Member;
  /** Given, because a minifier renames classes. */
  readonly #className: string;
  #owner: ex.Entity | undefined;

  constructor(member: Member, className: string) {
    this.#member = member;
    this.#className = className;
  }

  begin(owner: ex.Entity): void {
    const [last, name] = [this.#owner, this.#className];
    if (last) {
      warn(owner, `shares its ${name} with ${nameOf(last)}, which loses it. Give each its own, or a clone().`);
      this.end();
    }
    const check = () => {
      if (this.#owner !== owner || !lacksPlugin(owner.scene?.engine)) return;
      warn(owner, `needs a ScabbardPlugin for its ${name}.`, HOW_TO_INSTALL);
    };
    this.#owner = owner;
    owner.scene?.emit(COMPONENT_ADDED, owner);
    // Once an actor has had a listener, Excalibur allocates for each of its events on every frame. So this waits until
    // most actors have a scene, and listens to the actor only if there is none.
    queueMicrotask(() => (owner.scene?.engine ? check() : (owner.scene ?? owner).events.once('initialize', check)));
  }

  /** After the component's options have changed. */
  rejoin(): void {
    const owner = this.#owner;
    this.#member.leave();
    owner?.scene?.emit(COMPONENT_ADDED, owner);
  }

  end(): void {
    this.#owner = undefined;
    this.#member.leave();
  }
}

/** @internal */
export function requirePlugin(owner: ex.Entity | null | undefined, who: string): void {
  if (lacksPlugin(owner?.scene?.engine)) throw notInstalled(who);
}

/** @internal */
export function notInScene(owner: ex.Entity | null | undefined, who: string): ScabbardError {
  requirePlugin(owner, who);
  const advice = owner
    ? `Add ${nameOf(owner)} to a scene, and wait for \`await engine.start()\` or for that scene to start.`
    : 'Add the component to an actor first, with actor.addComponent. An actor ignores a second of the same class.';
  return new ScabbardError('NOT_READY', `${who} needs its actor to be in a running scene. ${advice}`);
}
