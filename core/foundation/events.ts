// Everything the bus can say. Payloads are plain data with ids, never live objects.
import type { Point } from './vocabulary.js';

/** When and where an event happened. */
export interface EventContext {
  /** Simulated milliseconds since the run began. */
  readonly timestamp: number;
  readonly tick: number;
  readonly runId: string;
  readonly stageId: string | null;
}

/** Who hit whom, and with what. The position is the target's. */
interface Contact extends Point {
  readonly sourceId: string;
  readonly targetId: string;
  /** The attack, card or status that gets the credit. */
  readonly cause: string;
}

interface HitFields extends Contact {
  readonly rawDamage: number;
  readonly finalDamage: number;
  readonly isCritical: boolean;
  readonly isLethal: boolean;
  readonly tags: readonly string[];
}

interface DeathFields extends Point {
  readonly actorId: string;
  /** The killer, if there was one. */
  readonly sourceId: string | null;
  readonly cause: string | null;
}

interface SacrificeFields {
  readonly definitionId: string;
  readonly gain: number;
  readonly costScore: number;
  readonly imbalanceDelta: number;
  readonly integrityBefore: number;
  readonly integrityAfter: number;
  readonly dpsBefore: number;
  readonly dpsAfter: number;
}

interface AttackFields extends Point {
  readonly actorId: string;
  readonly attackId: string;
  readonly angle: number;
}

/** Each event's own fields. */
export interface EventFields {
  run_started: { readonly seed: number; readonly loadoutId: string | null };
  run_restarted: { readonly seed: number };
  run_completed: { readonly outcome: 'victory' | 'defeat'; readonly seed: number };
  stage_started: { readonly kind: 'wave' | 'sacrifice' | 'boss' };
  /** Damage to the enemy team. */
  hit_dealt: HitFields;
  /** Damage to the player team. */
  hit_taken: HitFields;
  hit_rejected: Contact & { readonly reason: 'dead' | 'invulnerable' };
  /** A hit was blocked or parried. After a block, the chip damage follows as a hit. */
  hit_blocked: Contact & { readonly parried: boolean };
  healed: Point & { readonly actorId: string; readonly amount: number };
  enemy_spawned: Point & { readonly actorId: string; readonly enemyId: string; readonly isElite: boolean };
  enemy_died: DeathFields & { readonly enemyId: string | null };
  player_died: DeathFields;
  player_state_changed: { readonly from: string; readonly to: string };
  action_refused: { readonly action: string; readonly reason: 'locked' | 'stamina' | 'unavailable' };
  /** The wind-up began. */
  attack_started: AttackFields;
  /** The wind-up ended and the window opened. */
  attack_released: AttackFields;
  /** A frame with a `signal` began. */
  attack_signalled: AttackFields & { readonly signal: string };
  projectile_launched: Point & { readonly projectileId: string };
  projectile_ended: Point & { readonly projectileId: string; readonly reason: 'hit' | 'wall' | 'expired' };
  status_applied: { readonly targetId: string; readonly statusId: string; readonly stacks: number };
  /** One opcode of a card's trigger ran. The radius is 0 except for a burst. */
  trigger_fired: Point & { readonly cardId: string; readonly op: string; readonly radius: number };
  sacrifice_previewed: SacrificeFields;
  sacrifice_applied: SacrificeFields;
  boss_started: { readonly bossId: string };
  boss_phase_changed: { readonly actorId: string; readonly bossId: string; readonly phase: number };
  boss_died: { readonly bossId: string };
  /** The tick reached a limit on its work, such as `hits`, and skipped the rest. Emitted once a tick for each limit. */
  limit_reached: { readonly limit: string; readonly max: number };
}

/** The payload of each event on the bus. */
export type BusEvents = { [E in keyof EventFields]: EventContext & EventFields[E] };
