// A game's own enemies, cards and code in a fight that never ends: the crowd is topped up, and the player cannot die.
import type { EnemyConfig } from '../../core/actors/schemas/enemy.js';
import type { Pack } from '../../core/content/pack.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { Profiler, type ProfileReport } from '../../core/foundation/profiler.js';
import { RNGService } from '../../core/foundation/rng-service.js';
import { MAX_TICKS } from '../../core/foundation/vocabulary.js';
import type { CommandResult } from '../../core/run/commands.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { type Game, withRun } from './game.js';

/** Long enough for spawning to end, the crowd to close in and the compiler to settle. */
export const WARM_UP_TICKS = 120;
/** The share of the floor that the crowd covers at first, as in the horde benchmark. */
const COVERAGE = 0.15;
const TILES_A_SIDE = { least: 12, most: 512 };
const TILE_SIZE = 32;
const TICKS_A_LAP = 240;
const ID = 'scabbard-profile';

export interface CrowdOptions {
  readonly count: number;
  /** Taken in turn. */
  readonly enemies: readonly EnemyConfig[];
  readonly cardIds: readonly string[];
  readonly ticks: number;
  readonly seed: number;
  readonly onTick: () => void;
}

/** It depends on nothing and has the lowest priority, so its stage is the run's first. */
function packWithRoom(side: number): Pack {
  const floor = '.'.repeat(side);
  const middle = side >> 1;
  const tiles = Array<string>(side)
    .fill(floor)
    .with(middle, `${floor.slice(0, middle)}P${floor.slice(middle + 1)}`);
  // An enemy that is always still to come keeps the stage from being cleared.
  const spawns = [{ enemy: ID, delayTicks: MAX_TICKS }];
  return {
    manifest: { id: ID, version: '1.0.0', priority: -1e6 },
    arenas: [{ id: ID, tileSize: TILE_SIZE, tiles }],
    enemies: [{ id: ID, displayName: ID, maxHp: 1, radius: 1 }],
    stages: [{ id: ID, kind: 'wave', arena: ID, attackMultiplier: 0, spawns }],
  };
}

function insist(result: CommandResult): void {
  if (!result.ok) throw new ScabbardError('INVALID_ARGUMENT', `The fight cannot be profiled: ${result.reason}`);
}

function fight(run: RunCoordinator, size: number, options: CrowdOptions): ProfileReport {
  const { count, enemies, cardIds, ticks, seed, onTick } = options;
  const profiler = new Profiler({ clock: () => performance.now(), window: ticks });
  const places = new RNGService(seed).stream('places');
  const within = (margin: number) => margin + places.randf() * (size - 2 * margin);
  insist(run.startRun(seed));
  for (const id of cardIds) insist(run.debugApplySacrifice(id));

  for (let tick = 0, spawned = 0; tick < WARM_UP_TICKS + ticks; tick++) {
    for (let missing = count - run.liveEnemies.length; missing > 0; missing--) {
      const { id, radius } = enemies[spawned++ % enemies.length]!;
      insist(run.spawnEnemyAt({ x: within(radius), y: within(radius) }, id));
    }
    run.debugHeal();
    const heading = (2 * Math.PI * tick) / TICKS_A_LAP;
    run.profiler = tick < WARM_UP_TICKS ? undefined : profiler;
    insist(run.step({ move: { x: Math.cos(heading), y: Math.sin(heading) }, pressed: ['attack'] }));
    // A frozen tick does no work, and timing it would flatter the figures.
    run.profiler = undefined;
    while (run.hitStop > 0) insist(run.step());
    onTick();
  }
  return profiler.report();
}

export function profileCrowd({ packs, code }: Game, options: CrowdOptions): Promise<ProfileReport> {
  const { count, enemies } = options;
  const meanArea = enemies.reduce((sum, { radius }) => sum + Math.PI * radius * radius, 0) / enemies.length;
  const wanted = Math.ceil(Math.sqrt((count * meanArea) / COVERAGE) / TILE_SIZE);
  const side = Math.min(TILES_A_SIDE.most, Math.max(TILES_A_SIDE.least, wanted));
  return withRun({ packs: [...packs, packWithRoom(side)], code }, (run) => fight(run, side * TILE_SIZE, options));
}
