// A player's answers to spectators. It never waits for one, and keeps nothing about them but their open requests.
import type { Remote } from './remote.js';
import type { Peer } from './role.js';
import { byteLengthOf, type History, type Request } from './wire.js';

export const MAX_HISTORY_TICKS = 1200;
const MAX_REQUESTS = 16;
/** However much is asked for, so that spectators cannot crowd out the match. */
const BYTES_A_FRAME = 500;

export class HistoryServer {
  readonly #peer: Peer;
  readonly #local: number;
  /** First ticks, the oldest request first. */
  readonly #requests = new Set<number>();
  #bytesOwed = 0;

  constructor(peer: Peer, local: number) {
    this.#peer = peer;
    this.#local = local;
  }

  receive({ to, from }: Request): void {
    if (to === this.#local && this.#requests.size < MAX_REQUESTS) this.#requests.add(from);
  }

  /** Call it once a frame. */
  answer(live: readonly Remote[]): void {
    this.#bytesOwed = Math.max(0, this.#bytesOwed - BYTES_A_FRAME);
    const [from] = this.#requests;
    if (from === undefined || this.#bytesOwed > 0) return;

    // Only what every player has confirmed, since our own last inputs count for nothing if we are dropped.
    const { timeline, settings, send } = this.#peer;
    const confirmed = live.map(({ status }) => status?.confirmed ?? 0);
    const to = Math.min(from + MAX_HISTORY_TICKS, timeline.confirmedTick, ...confirmed);
    const index = timeline.hashesIn(to) - 1;
    const history: History = {
      ...settings.envelope,
      type: 'history',
      player: this.#local,
      spans: timeline.logs.map((log) => log.span(from, to)),
      ends: timeline.logs.map(({ end }) => end),
      check: index < 0 ? null : { index, hash: timeline.hashes[index]! },
    };
    this.#requests.delete(from);
    this.#bytesOwed = byteLengthOf(history);
    send(history);
  }
}
