// A swing remembers whom it has hit. Long swings in a crowd that fights itself would remember the square of its size.
import type { EnemyBase } from '../actors/enemy-base.js';
import type { HitWindow } from '../combat/hit-window.js';
import { STATE_LIMITS, type WorkMeter } from '../foundation/work-meter.js';

/** Forgets what no snapshot holds, so that the count is the same after a restore. */
function countRemembered(window: HitWindow): number {
  window.forget((target) => target.currentHp <= 0 || !(window.hitbox ?? window.returns?.has(target)));
  return window.struck.list.length;
}

/** Keeps the swings of a fight's enemies within `STATE_LIMITS.rememberedHits`. */
export class SwingMemory {
  /** Never less than they remember, so that most ticks need not visit them. */
  #atMost = Infinity;

  /** After the tick's hits: cancels the swings of the oldest enemies, until the rest are within the limit. */
  limit(roster: { readonly live: readonly EnemyBase[] }, work: WorkMeter): void {
    this.#atMost += work.hits.used;
    if (!work.isLimited || this.#atMost <= STATE_LIMITS.rememberedHits) return;
    const windows = roster.live.flatMap(({ combatUnit }) => combatUnit.ownAttacks?.timed?.window ?? []);
    this.#atMost = windows.reduce((sum, window) => sum + countRemembered(window), 0);
    for (const window of windows) {
      const { length } = window.struck.list;
      if (length === 0 || work.allows('rememberedHits', this.#atMost)) continue;
      this.#atMost -= length;
      window.attacker.lose(window);
    }
  }
}
