// What joins a component to the scene that its actor is in. The components share no base class, because Excalibur
// files a component under its topmost class, and `get(HealthComponent)` would then miss a game's subclass.
import type * as ex from 'excalibur';
import type { Defender } from '../../core/actors/blows.js';
import type { Team } from '../../core/foundation/vocabulary.js';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import type { Damageable } from '../../core/rules/damageable.js';
import type { RunState } from '../../core/rules/run-state.js';
import type { RunServices } from '../../core/run/services.js';

/** A team, or `neutral`: a crate that both teams can hit, or a trap that hits both. */
export type TeamOrNeutral = Team | 'neutral';

/** @internal */
export function teamsOf(team: TeamOrNeutral): readonly Team[] {
  return team === 'neutral' ? ['player', 'enemy'] : [team];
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
  /** How many times Excalibur has moved the scene's actors. */
  readonly motions: number;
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
