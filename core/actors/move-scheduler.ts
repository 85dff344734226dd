import * as z from 'zod';
import type { RandomStream } from '../foundation/rng-service.js';
import { pickWeighted } from '../foundation/weighted-table.js';
import { savedCount } from './saved-fields.js';
import type { Move } from './schemas/enemy.js';

export const savedSchedulerSchema = z.strictObject({
  clock: savedCount,
  restsUntil: savedCount,
  readyAt: z.array(savedCount),
  lastMove: z.int().min(-1),
  followUps: z.array(z.string()),
});

type SavedScheduler = z.infer<typeof savedSchedulerSchema>;

interface Mover {
  canAfford(attackId: string): boolean;
}

/** Shared, since most of a horde has made no move yet. */
const NONE: readonly never[] = [];

/** Chooses an enemy's next move: by weight among those in range and off cooldown, and not the last one if it can. */
export class MoveScheduler {
  #clock = 0;
  #restsUntil = 0;
  #readyAt: readonly number[] = NONE;
  #lastMove = -1;
  #followUps: readonly string[] = NONE;

  tick(ticks = 1): void {
    this.#clock += ticks;
  }

  hasMove(moves: readonly Move[], distance: number, mover: Mover): boolean {
    if (this.#clock < this.#restsUntil) return false;
    for (let i = 0; i < moves.length; i++) if (this.#isReady(moves[i]!, i, distance, mover)) return true;
    return false;
  }

  /** Only when `hasMove` says so. */
  choose(moves: readonly Move[], distance: number, mover: Mover, stream: RandomStream): Move {
    const ready = [...moves.keys()].filter((i) => this.#isReady(moves[i]!, i, distance, mover));
    const fresh = ready.length > 1 ? ready.filter((i) => i !== this.#lastMove) : ready;
    const chosen = fresh.length > 1 ? pickWeighted(stream, fresh, (i) => moves[i]!.weight)! : fresh[0]!;
    const move = moves[chosen]!;
    this.#readyAt = moves.map((_, i) => (i === chosen ? this.#clock + move.cooldownTicks : (this.#readyAt[i] ?? 0)));
    this.#lastMove = chosen;
    this.#followUps = move.followUps;
    return move;
  }

  get nextFollowUp(): string | undefined {
    return this.#followUps[0];
  }

  takeFollowUp(): string | undefined {
    const [next, ...rest] = this.#followUps;
    this.#followUps = rest;
    return next;
  }

  /** A move is over, finished or not. */
  rest(ticks: number): void {
    this.#restsUntil = this.#clock + ticks;
    this.#followUps = NONE;
  }

  /** For a new list of moves. */
  forget(): void {
    this.#readyAt = NONE;
    this.#lastMove = -1;
    this.#followUps = NONE;
  }

  snapshot(): SavedScheduler {
    return {
      clock: this.#clock,
      followUps: [...this.#followUps],
      lastMove: this.#lastMove,
      readyAt: [...this.#readyAt],
      restsUntil: this.#restsUntil,
    };
  }

  restore(saved: SavedScheduler): void {
    this.#clock = saved.clock;
    this.#restsUntil = saved.restsUntil;
    this.#readyAt = saved.readyAt.length > 0 ? saved.readyAt : NONE;
    this.#lastMove = saved.lastMove;
    this.#followUps = saved.followUps.length > 0 ? saved.followUps : NONE;
  }

  #isReady(move: Move, index: number, distance: number, mover: Mover): boolean {
    return (
      distance <= move.maxRange &&
      distance >= move.minRange &&
      move.weight > 0 &&
      this.#clock >= (this.#readyAt[index] ?? 0) &&
      mover.canAfford(move.attack)
    );
  }
}
