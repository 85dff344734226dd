// What joins a component to the scene that its actor is in. The components share no base class, because Excalibur
// files a component under its topmost class, and `get(HealthComponent)` would then miss a game's subclass.
import type * as ex from 'excalibur';
import type { Defender } from '../../core/actors/blows.js';
import type { Team } from '../../core/foundation/vocabulary.js';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import type { Damageable } from '../../core/rules/damageable.js';
import type { RunState } from '../../core/rules/run-state.js';
import type { RunServices } from '../../core/run/services.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { HOW_TO_INSTALL, notInstalled, PLUGIN_NAME } from '../installation.js';
import { nameOf, warn } from '../warnings.js';

/** A team, or `neutral`: a crate that both teams can hit, or a trap that hits both. */
export type Side = Team | 'neutral';

/** @internal */
export function teamsOf(side: Side): readonly Team[] {
  return side === 'neutral' ? ['player', 'enemy'] : [side];
}

/** @internal A game may add bodies of its own to a scene's world, whose actors are no more than `Damageable`. */
export function isCombatant(actor: Damageable): actor is Defender {
  return 'statuses' in actor;
}

/** @internal A component, as its scene sees it. */
export interface Member {
  readonly owner: ex.Entity | null | undefined;
  readonly ground: Ground | undefined;
  join(ground: Ground): void;
  leave(): void;
  /** Its boxes go straight to its actor, sweeping nothing. */
  place(): void;
  /** As `place`, for only the boxes that no tick has seen yet. */
  placeNew?(): void;
}

/** @internal A scene, as a component sees it. */
export interface Ground {
  readonly scene: ex.Scene;
  readonly world: CombatWorld<Defender>;
  readonly services: RunServices;
  readonly runState: RunState;
  /** Whoever's blow is landing at this moment. */
  striker: { readonly sourceId: string; readonly entity: ex.Entity } | undefined;
  freeze(ticks: number): void;
  forget(member: Member): void;
  /** Calls `placeNew` before the actor next moves. */
  placeSoon(member: Member): void;
  /** Runs once the world has found all the hits of the tick. */
  landLater(land: () => void): void;
  /** Keeps announcements back until `work` is over, so that no listener sees half a blow. */
  hold<T>(work: () => T): T;
  announce(event: string, emit: () => void): void;
}

/** @internal A query misses a subclass that is added to an actor in its scene, so components say so themselves. */
export const COMPONENT_ADDED = 'scabbard:componentadded';

const lacksPlugin = (engine: ex.Engine | undefined) => engine?.hasPlugin(PLUGIN_NAME) === false;

/** @internal For a component's `onAdd`. Close the result in `onRemove`. */
export function enlist(owner: ex.Entity, component: string): ex.Subscription {
  const check = (engine: ex.Engine | undefined) => {
    if (lacksPlugin(engine)) warn(owner, `has a ${component}, but the engine has no ScabbardPlugin.`, HOW_TO_INSTALL);
  };
  owner.scene?.emit(COMPONENT_ADDED, owner);
  if (owner.isInitialized) check(owner.scene?.engine);
  return owner.once('initialize', () => check(owner.scene?.engine));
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
    : 'Add the component to an actor first, with actor.addComponent.';
  return new ScabbardError('NOT_READY', `${who} needs its actor to be in a running scene. ${advice}`);
}
