// The attacks and projectiles of packs, as a game reads them.
import type { AttackGroup } from '../combat/attack-group.js';
import type { AttackPhase } from '../combat/frames.js';
import type { Projectile } from '../combat/projectile.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import type { AttackConfig, ProjectileConfig } from './schemas/attack.js';

/** An attack in progress, for drawing and for bots. */
export interface AttackView {
  readonly config: AttackConfig;
  readonly phase: AttackPhase;
  /** How much of the phase has passed, from 0 to 1. */
  readonly progress: number;
  /** The aim: the middle of its arc. */
  readonly angle: number;
  /** How its boxes are turned at this moment. */
  readonly rotation: number;
  /** The index in `config.frames`, if it has those. */
  readonly frame?: number;
  /** How far it has been charged on a `hold` frame, from 0 to 1. */
  readonly charge?: number;
}

/** A shot in flight or a zone on the ground, for drawing and for bots. */
export interface ProjectileView extends Point {
  readonly config: ProjectileConfig;
  readonly team: Team;
  /** Unique in the run. */
  readonly serial: number;
  /** Where it was a tick ago. */
  readonly previousX: number;
  readonly previousY: number;
  readonly angle: number;
  /** Ticks since the launch. It is harmless for the first `config.armTicks`. */
  readonly age: number;
}

/** @internal Those of a group's shots that a pack defines. */
export function packShotsOf({ shots }: AttackGroup): readonly ProjectileView[] {
  const isFromPack = ({ window }: Projectile) => window.attack.id !== undefined;
  return (shots.every(isFromPack)
    ? shots
    : shots.filter(isFromPack)) as readonly unknown[] as readonly ProjectileView[];
}
