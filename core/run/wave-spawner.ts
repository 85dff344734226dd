import * as z from 'zod';
import { savedCount } from '../actors/saved-fields.js';
import type { SpawnGroup } from '../actors/schemas/stage.js';

export const savedSpawnerSchema = z.strictObject({
  group: savedCount,
  spawned: savedCount,
  clock: savedCount.nullable(),
});

type SavedSpawner = z.infer<typeof savedSpawnerSchema>;

interface Foes {
  readonly foeCount: number;
}

interface Crowd {
  /** False when there is no room for one more. */
  spawnFor(group: SpawnGroup): boolean;
}

/** Brings in a stage's groups of enemies, one group after the other. */
export class WaveSpawner {
  readonly #groups: readonly SpawnGroup[];
  /** The clock is null while the group waits for the room to thin out. */
  #at: SavedSpawner;

  constructor(groups: readonly SpawnGroup[], at: SavedSpawner = { group: 0, spawned: 0, clock: null }) {
    this.#groups = groups;
    this.#at = at;
  }

  /** How many have yet to appear. */
  get pending(): number {
    const { group, spawned } = this.#at;
    return Math.max(
      0,
      this.#groups.slice(group).reduce((sum, { count }) => sum + count, -spawned),
    );
  }

  get isDone(): boolean {
    return this.#at.group >= this.#groups.length;
  }

  advance(crowd: Crowd, foes: Foes): void {
    while (!this.isDone && this.#advanceGroup(this.#groups[this.#at.group]!, crowd, foes)) {
      this.#at = { group: this.#at.group + 1, spawned: 0, clock: null };
    }
  }

  snapshot(): SavedSpawner {
    return { ...this.#at };
  }

  /** True once the whole group is in. */
  #advanceGroup(group: SpawnGroup, crowd: Crowd, foes: Foes): boolean {
    const at = this.#at;
    if (at.clock === null && group.liveAtMost !== undefined && foes.foeCount > group.liveAtMost) return false;
    const clock = at.clock ?? 0;
    while (
      at.spawned < group.count &&
      clock >= group.delayTicks + at.spawned * group.everyTicks &&
      crowd.spawnFor(group)
    ) {
      at.spawned++;
    }
    at.clock = clock + 1;
    return at.spawned >= group.count;
  }
}
