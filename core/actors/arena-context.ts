import type { AttackGroup } from '../combat/attack-group.js';
import type { Combat } from '../combat/combat.js';
import type { EventBus } from '../foundation/event-bus.js';
import type { Faults } from '../foundation/faults.js';
import type { RandomStream } from '../foundation/rng-service.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import type { DamagePipeline } from '../rules/damage-pipeline.js';
import type { Content } from './content.js';
import type { PackLibrary } from './pack-library.js';
import type { Pathfinder } from './pathfinder.js';
import type { CreatureConfig } from './schemas/enemy.js';

/** What a fighter may use of the Arena around it. The run's state and its sacrifices are not here, on purpose. */
export interface ArenaContext {
  readonly content: Content;
  readonly library: PackLibrary;
  readonly combat: Combat;
  readonly group: AttackGroup;
  readonly pipeline: DamagePipeline;
  readonly events: EventBus;
  readonly faults: Faults;
  readonly work: WorkMeter;
  readonly stream: RandomStream;
  readonly pathfinder: Pathfinder;
  /** An enemy has left the fight. */
  onEnemyDied(config: CreatureConfig): void;
}
