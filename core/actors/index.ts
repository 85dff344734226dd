export type { ArenaInput } from './arena-input.js';
export { BossActor } from './boss-actor.js';
export { type Behaviour, EnemyBase, type EnemyState, type EnemyTarget } from './enemy-base.js';
export { Player, type PlayerState } from './player.js';
export type { AttackConfig, ProjectileConfig } from './schemas/attack.js';
export type { BossConfig, EnemyConfig } from './schemas/enemy.js';
export type { Loadout, Lock, PlayerConfig, Tax } from './schemas/player.js';
export type { ArenaConfig, FightStage, Stage } from './schemas/stage.js';
export type { AttackView, ProjectileView } from './views.js';
