import type { Combat } from '../combat/combat.js';
import type { Interceptor } from '../combat/interceptors.js';
import type { Unit } from '../combat/unit.js';
import type { EventBus } from '../foundation/event-bus.js';
import type { Faults } from '../foundation/faults.js';
import type { RandomStream } from '../foundation/rng-service.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import type { Pathfinder } from '../physics/paths/pathfinder.js';
import type { DamagePipeline } from '../rules/damage-pipeline.js';
import type { ArenaGroup } from './arena-group.js';
import type { Content } from './content.js';
import type { Behaviour } from './enemy-base.js';
import type { March } from './march.js';
import type { PackLibrary } from './pack-library.js';

/** What a fighter may use of the Arena around it. The run's state and its sacrifices are not here, on purpose. */
export interface ArenaContext {
  readonly content: Content;
  /** @internal */
  readonly library: PackLibrary;
  readonly combat: Combat;
  /** @internal */
  readonly group: ArenaGroup;
  readonly pipeline: DamagePipeline;
  readonly events: EventBus;
  readonly faults: Faults;
  readonly work: WorkMeter;
  readonly stream: RandomStream;
  readonly pathfinder: Pathfinder;
  readonly march: March;
  readonly behaviours: ReadonlyMap<string, Behaviour>;
  readonly interceptors: ReadonlyMap<string, Interceptor>;
  /** An enemy is about to leave the fight. */
  onEnemyDied(unit: Unit): void;
}
