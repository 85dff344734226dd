import type { Credit } from '../effects/credit.js';
import type { DamagePipeline } from '../effects/damage-pipeline.js';
import type { EventBus } from '../foundation/event-bus.js';
import type { Faults } from '../foundation/faults.js';
import type { RandomStream } from '../foundation/rng-service.js';
import type { Point, Team } from '../foundation/vocabulary.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import type { CombatWorld } from '../physics/combat-world.js';
import type { CombatResolver } from '../rules/combat-resolver.js';
import type { Blows, Defender } from './blows.js';
import type { Content } from './content.js';
import type { Pathfinder } from './pathfinder.js';
import type { Projectiles } from './projectiles.js';
import type { Summon } from './schemas/attack.js';
import type { CreatureConfig } from './schemas/enemy.js';

/** What a fighter may use of the fight around it. The run's state and its sacrifices are not here, on purpose. */
export interface Surroundings {
  readonly content: Content;
  readonly world: CombatWorld<Defender>;
  readonly resolver: CombatResolver;
  readonly pipeline: DamagePipeline;
  readonly events: EventBus;
  readonly faults: Faults;
  readonly work: WorkMeter;
  readonly enemyCount: number;
  readonly stream: RandomStream;
  readonly blows: Blows;
  readonly projectiles: Projectiles;
  readonly pathfinder: Pathfinder;
  nearestFoe(team: Team, from: Point): Point | undefined;
  summon(summon: Summon, around: Point, angle: number): void;
  freeze(ticks: number): void;
  /** An enemy has left the fight. */
  onEnemyDied(config: CreatureConfig): void;
}

/** Whoever launches a volley. */
export interface Shooter extends Point {
  readonly team: Team;
  readonly attack: number;
  readonly credit: Credit;
}
