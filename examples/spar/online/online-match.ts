// Two members of a room play a `Match` through `Rollback`, and any others watch. It needs no page.
import { TICK_RATE } from 'excalibur-scabbard/core';
import { Rollback } from 'excalibur-scabbard/net';
import moves from '../moves.json';
import type { Match, SavedMatch } from '../rules/match.js';
import { IDLE_INPUT, type Input, type Seat, SEATS, type SparEvent } from '../rules/state.js';
import tuning from '../tuning.json';

/** Why the match cannot go on. */
export type Ending = { type: 'left' | 'dropped'; seat: Seat } | { type: 'desync'; tick: number } | { type: 'refused' };

/** What happened in one call of `tick`. */
interface Sample {
  readonly waited: boolean;
  /** Of its rollback, or 0. */
  readonly depth: number;
}

const { inputDelay, maxRollback } = tuning.online;

/** Another player's program can send any JSON. */
const asInput = (value: unknown): Input => (typeof value === 'number' ? value | 0 : IDLE_INPUT);

export class OnlineMatch {
  readonly net: Rollback<Input, SavedMatch, readonly SparEvent[]>;
  readonly seat: Seat | null;
  ending: Ending | undefined;
  /** A spectator that has joined late is playing the match so far. */
  isCatchingUp = false;
  /** The last second, the oldest first. */
  readonly samples: Sample[] = [];
  #events: (readonly SparEvent[])[] = [];
  #depth = 0;
  #unused = IDLE_INPUT;

  /** `match` must be at its start. */
  constructor(match: Match, seat: Seat | null, matchId: string, send: (bytes: Uint8Array<ArrayBuffer>) => void) {
    this.seat = seat;
    this.net = new Rollback({
      simulation: {
        step: (inputs) => match.step(inputs.map(asInput)),
        save: () => match.save(),
        load: (saved) => match.load(saved),
        hash: () => match.hash(),
      },
      players: SEATS.length,
      local: seat,
      idleInput: IDLE_INPUT,
      inputDelay,
      maxRollback,
      key: [moves.attacks, tuning],
      matchId,
      send,
    });
    this.net.on('confirmed', ({ result }) => this.#events.push(result));
    this.net.on('rollback', ({ depth }) => (this.#depth = depth));
    this.net.on('dropped', ({ player }) => (this.ending ??= { type: 'dropped', seat: player as Seat }));
    this.net.on('desync', ({ tick }) => (this.ending ??= { type: 'desync', tick }));
    this.net.on('refused', () => (this.ending ??= { type: 'refused' }));
  }

  /**
   * Call it once a tick. Returns the events of the ticks that have become final, so that each sound plays once, and none
   * for a hit that was only a guess.
   */
  tick(input: Input): readonly SparEvent[] {
    [this.#events, this.#depth] = [[], 0];
    // After an ending it goes on, for the other side may not have learnt of it yet.
    const held = this.ending ? IDLE_INPUT : input | this.#unused;
    const waited = !this.net.advance(held);
    // A tap must not be lost to one tick's wait, nor be kept through a long one.
    this.#unused = waited ? input : IDLE_INPUT;
    if (this.net.tick > 0 && this.samples.push({ waited, depth: this.#depth }) > TICK_RATE) this.samples.shift();
    if (!waited) this.isCatchingUp = this.seat === null && this.#events.length > maxRollback;
    return this.ending || this.isCatchingUp ? [] : this.#events.flat();
  }
}
