import type { Status } from '../combat/status-definition.js';
import type { BalanceConfig } from '../rules/balance.js';
import type { Card } from '../rules/player-perks.js';
import type { AttackConfig, ProjectileConfig } from './schemas/attack.js';
import type { BossConfig, EnemyConfig } from './schemas/enemy.js';
import type { Loadout, Lock, PlayerConfig, Tax } from './schemas/player.js';
import type { Rank, Route } from './schemas/route.js';
import type { ArenaConfig, Stage } from './schemas/stage.js';

/** The definitions that a run plays by, frozen. Every id that one of them names exists. Maps are in load order. */
export interface Content {
  readonly balance: BalanceConfig;
  readonly player: PlayerConfig;
  /** Those that the packs add to `player` and `enemy`. */
  readonly teams: readonly string[];
  readonly attacks: ReadonlyMap<string, AttackConfig>;
  readonly projectiles: ReadonlyMap<string, ProjectileConfig>;
  readonly statuses: ReadonlyMap<string, Status>;
  readonly sacrifices: ReadonlyMap<string, Card>;
  readonly locks: ReadonlyMap<string, Lock>;
  readonly taxes: ReadonlyMap<string, Tax>;
  readonly loadouts: ReadonlyMap<string, Loadout>;
  readonly enemies: ReadonlyMap<string, EnemyConfig>;
  readonly bosses: ReadonlyMap<string, BossConfig>;
  readonly arenas: ReadonlyMap<string, ArenaConfig>;
  /** In the order they are played. */
  readonly stages: readonly Stage[];
  readonly routes: ReadonlyMap<string, Route>;
  /** A run takes the first, unless it names another. */
  readonly ranks: ReadonlyMap<string, Rank>;
}
