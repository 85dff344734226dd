import type { Point, Side } from '../foundation/vocabulary.js';
import type { Damageable } from '../foundation/damage.js';
import type { Hurtbox } from './hurtbox.js';
import type { Shape } from './shape.js';

/** Options for `CombatWorld.overlap`. */
export interface Area {
  /** Of the shape's origin. */
  readonly x: number;
  /** Of the shape's origin. */
  readonly y: number;
  /** Whatever touches it is in the area. */
  readonly shape: Shape;
  /** Radians, about the shape's origin. Default: 0. */
  readonly rotation?: number;
  /** Whose hurtboxes to look for. */
  readonly team: Side;
  /** @internal Leaves out what a wall hides from the shape's origin. */
  readonly stopsAtWalls?: boolean;
  /** @internal The teams to look for as a mask, on either side. */
  readonly targets?: number;
}

/** @internal What `CombatWorld.nearest` takes. */
export interface Search<Actor extends Damageable = Damageable> {
  readonly from: Point;
  /** A mask of teams. */
  readonly targets: number;
  readonly accepts: (actor: Actor) => boolean;
  /** In pixels. */
  readonly range?: number | undefined;
}

/** Options for `CombatWorld.raycast`. */
export interface Ray<Actor extends Damageable = Damageable> {
  /** Where it starts. */
  readonly from: Point;
  /** Where it ends if nothing stops it. */
  readonly to: Point;
  /** Whether walls stop it. Default: true. */
  readonly walls?: boolean;
  /** Whose hurtboxes stop it; by default, none. */
  readonly team?: Side;
  /** An actor that it passes through, such as the shooter. */
  readonly ignore?: Actor;
}

/** The first wall or hurtbox that a ray hits. */
export interface RayHit<Actor extends Damageable = Damageable> extends Point {
  /** Pixels from the ray's start. */
  readonly distance: number;
  /** The unit vector out of the surface, or 0, 0 if the ray began inside. */
  readonly normal: Point;
  /** `undefined` for a wall. */
  readonly hurtbox: Hurtbox<Actor> | undefined;
  /** `undefined` for a wall. */
  readonly actor: Actor | undefined;
}

/** Why a hitbox is not hitting an actor. `touching` means that nothing is in the way: the next step hits. */
export type Miss =
  | {
      readonly reason:
        | 'own_actor'
        | 'no_hurtbox'
        | 'same_team'
        | 'closed'
        | 'already_struck'
        | 'behind_wall'
        | 'touching';
    }
  | {
      readonly reason: 'apart';
      /** Pixels between their outlines. */
      readonly distance: number;
    };
