// A stay in one room. Whenever a new pair sits in the first two seats, a new match begins for every member.
import { TICK_RATE } from 'excalibur-scabbard/core';
import type { Match } from '../rules/match.js';
import { type Input, SEATS, type SparEvent } from '../rules/state.js';
import { OnlineMatch } from './online-match.js';
import { joinRoom, type Room, type Roster } from './room.js';

const TICK_MS = 1000 / TICK_RATE;
const MOST_TICKS_OWED = 6;

export interface VisitOptions {
  readonly url: string;
  readonly match: Match;
  /** Puts the match back at its start. */
  readonly restart: () => void;
  /** Does a tick's work while the page is hidden. */
  readonly tickHidden: () => void;
}

export class Visit {
  roster: Roster | undefined;
  online: OnlineMatch | undefined;
  /** Why the socket has closed, if it has. */
  closed: { readonly reason: string } | undefined;
  readonly #options: VisitOptions;
  readonly #room: Room;
  #matchId = '';
  #hiddenClock = 0;

  constructor(options: VisitOptions) {
    this.#options = options;
    this.#room = joinRoom(options.url, {
      onRoster: (roster) => {
        this.#seat(roster);
        this.#keepUp();
      },
      onMessage: (bytes, seat) => {
        this.online?.net.receive(bytes, seat);
        this.#keepUp();
      },
      onClose: (reason) => (this.closed = { reason }),
    });
  }

  /** Call it once a tick. */
  tick(input: Input): readonly SparEvent[] {
    if (this.closed || this.online?.ending?.type === 'left') return [];
    return this.online?.tick(input) ?? [];
  }

  leave(): Promise<void> {
    return this.#room.leave();
  }

  #seat(roster: Roster): void {
    this.roster = roster;
    const free = SEATS.find((seat) => !roster.members[seat]);
    const matchId = roster.members.slice(0, SEATS.length).join();
    if (free !== undefined) {
      if (this.online && this.online.ending?.type !== 'left') this.online.ending = { type: 'left', seat: free };
    } else if (matchId !== this.#matchId) {
      this.#matchId = matchId;
      this.#options.restart();
      const seat = SEATS.find((each) => each === roster.seat) ?? null;
      this.online = new OnlineMatch(this.#options.match, seat, matchId, (bytes) => this.#room.send(bytes));
    }
  }

  /** A hidden tab gets no frames and few timers, but it does get messages. So those drive its ticks. */
  #keepUp(): void {
    if (!document.hidden) return;
    const now = performance.now();
    this.#hiddenClock = Math.max(this.#hiddenClock, now - MOST_TICKS_OWED * TICK_MS);
    for (; this.#hiddenClock + TICK_MS <= now; this.#hiddenClock += TICK_MS) this.#options.tickHidden();
  }
}
