// A peer that watches. It asks a player for confirmed ticks, from the first on, so it can join late and never guesses.
import { MAX_HISTORY_TICKS } from './history-server.js';
import type { Peer, Role } from './role.js';
import type { History, Message } from './wire.js';

const FRAMES_BETWEEN_REQUESTS = 4;
/** The jitter buffer. With more ticks than this waiting, it plays faster. */
const BUFFER_TICKS = 12;
const MAX_TICKS_A_FRAME = 60;

export class Spectator implements Role {
  readonly #peer: Peer;
  #frame = 0;
  /** A player's hash, until we have played that far. */
  #check: { player: number; index: number; hash: number } | undefined;

  constructor(peer: Peer) {
    this.#peer = peer;
  }

  advance(): boolean {
    const { timeline, remotes, settings, emit, send } = this.#peer;
    for (const remote of remotes) if (remote.status && !remote.isCut) remote.countFrame();

    const waiting = timeline.known - timeline.tick;
    const catchUp = Math.ceil(Math.max(0, waiting - BUFFER_TICKS) / BUFFER_TICKS);
    const ticks = Math.min(waiting, 1 + catchUp, MAX_TICKS_A_FRAME);
    for (let i = 0; i < ticks; i++) {
      const { tick, logs } = timeline;
      for (const [player, { end }] of logs.entries()) if (end === tick) emit('dropped', { tick, player });
      timeline.step();
      timeline.confirm();
    }
    this.#compare();

    const to = this.#source;
    if (this.#frame++ % FRAMES_BETWEEN_REQUESTS === 0 && to !== undefined && waiting < MAX_HISTORY_TICKS) {
      send({ ...settings.envelope, type: 'request', to, from: timeline.known });
    }
    return ticks > 0;
  }

  receive(message: Message): void {
    if (message.type === 'status') this.#peer.remotes[message.player]!.hear(message);
    else if (message.type === 'history' && message.player === this.#source) this.#take(message);
  }

  /** Of the players that we hear, the first that the fewest have cut. */
  get #source(): number | undefined {
    const heard = this.#peer.remotes.filter(({ status, isSilent, isCut }) => status && !isSilent && !isCut);
    const cuts = (player: number) => heard.filter(({ status }) => status!.cut.includes(player)).length;
    return heard.map(({ player }) => player).sort((a, b) => cuts(a) - cuts(b))[0];
  }

  #take({ player, spans, ends, check }: History): void {
    const { timeline, remotes } = this.#peer;
    for (const [each, log] of timeline.logs.entries()) {
      const end = ends[each] ?? null;
      // One log is always open, and no input that we have is taken back.
      if (end === null || each === player || end < log.length) continue;
      log.end ??= end;
      remotes[each]!.isCut = true;
    }
    for (const span of spans) timeline.logs[span.player]?.add(span, timeline.tick + 2 * MAX_HISTORY_TICKS);
    if (check) this.#check ??= { player, ...check };
  }

  #compare(): void {
    const { timeline, remotes } = this.#peer;
    if (!this.#check || this.#check.index >= timeline.hashes.length) return;
    const { player, index, hash } = this.#check;
    this.#check = undefined;
    if (hash !== timeline.hashes[index]) remotes[player]!.reportDesync(timeline.tickOfHash(index));
  }
}
