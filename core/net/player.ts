// A peer that plays: it sends its inputs, takes those of the others, and keeps in step with them.
import { Drops } from './drops.js';
import { HistoryServer } from './history-server.js';
import { inputText, MAX_DELAY, MAX_ROLLBACK } from './options.js';
import { type Remote, smoothed } from './remote.js';
import type { Peer, Role } from './role.js';
import type { Message, Status } from './wire.js';

/** No honest player's inputs are further ahead of our tick. */
const MAX_AHEAD = MAX_ROLLBACK + 2 * MAX_DELAY + 2;
const MAX_HASHES = 60;
/** Waiting a tick lowers a lead by 2, so a lead of 1 only swaps sides. Just under 1, that happens about once a second. */
const MAX_LEAD = 0.995;
/** The least time between two waits, so that slowing down is smooth. */
const FRAMES_BETWEEN_WAITS = 6;

export class Player implements Role {
  readonly #peer: Peer;
  readonly #local: number;
  readonly #drops: Drops;
  readonly #history: HistoryServer;
  #frame = 0;
  #lastWait = 0;

  constructor(peer: Peer, local: number) {
    this.#peer = peer;
    this.#local = local;
    this.#drops = new Drops(peer, local);
    this.#history = new HistoryServer(peer, local);
    const { timeline, settings } = peer;
    for (let tick = 0; tick < settings.inputDelay; tick++) timeline.logs[local]!.push(settings.idle);
  }

  advance(input: unknown): boolean {
    const text = inputText(input, 'The input');
    if (this.#drops.isOut) return false;
    const { timeline, settings, send } = this.#peer;
    // An echo leaves out the frame in which it is sent, or every ping would be a frame short.
    const echo = this.#peer.remotes.map((remote) => remote.echo);
    this.#frame++;
    const hasStarted = this.#hasStarted;
    if (hasStarted) this.#drops.update();

    timeline.correct();
    const plays = hasStarted && timeline.tick < timeline.known + settings.maxRollback && !this.#waitsForOthers();
    if (plays) {
      timeline.logs[this.#local]!.push(text);
      timeline.step();
    }
    timeline.confirm();
    for (const remote of this.#drops.live) this.#compareWith(remote);
    send(this.#status(echo));
    this.#history.answer(this.#drops.live);
    return plays;
  }

  receive(message: Message): void {
    if (message.type === 'request') return this.#history.receive(message);
    if (message.type !== 'status' || !this.#drops.admits(message)) return;
    const { timeline, remotes } = this.#peer;
    const remote = remotes[message.player]!;
    // If it has inputs that we never made, it is still playing with an earlier occupant of our seat.
    if (message.have[this.#local]! > timeline.logs[this.#local]!.length || !remote.hear(message)) return;

    const echo = message.echo[this.#local]!;
    const roundTrip = Math.max(0, this.#frame - echo);
    if (echo > 0 && timeline.tick > 0) remote.roundTrip = smoothed(remote.roundTrip ?? roundTrip, roundTrip);
    for (const span of message.spans) {
      const log = timeline.logs[span.player];
      const maySend = span.player === message.player || message.cut.includes(span.player);
      if (maySend && log?.end === null) log.add(span, timeline.tick + MAX_AHEAD);
    }
  }

  /** Everyone is here, or someone else has found that they are. */
  get #hasStarted(): boolean {
    if (this.#peer.timeline.tick > 0) return true;
    const { live } = this.#drops;
    return live.every(({ status }) => status) || live.some(({ status }) => status && status.tick > 0);
  }

  /** A peer that runs ahead would take all the rollbacks, so now and then it lets a tick go by. */
  #waitsForOthers(): boolean {
    const { live } = this.#drops;
    const { tick, known } = this.#peer.timeline;
    const isAhead = tick >= known && live.some(({ lead }) => lead >= MAX_LEAD);
    if (!isAhead || this.#frame < this.#lastWait + FRAMES_BETWEEN_WAITS) return false;
    this.#lastWait = this.#frame;
    for (const remote of live) remote.lead -= 2;
    return true;
  }

  #compareWith(remote: Remote): void {
    const { timeline, settings } = this.#peer;
    const { status, player, silence } = remote;
    if (!status) return;
    // After a longer silence, its status is too old to measure the lead.
    if (silence <= settings.maxRollback / 2 + 1) {
      const [ours, theirs] = [timeline.tick - timeline.logs[player]!.length, status.tick - status.have[this.#local]!];
      remote.lead = smoothed(remote.lead, Math.min(ours - theirs, MAX_ROLLBACK));
    }
    for (; remote.compared < timeline.hashes.length; remote.compared++) {
      const hash = status.hashes[remote.compared - status.hashesFrom];
      if (hash === undefined) return;
      if (hash !== timeline.hashes[remote.compared]) remote.reportDesync(timeline.tickOfHash(remote.compared));
    }
  }

  #status(echo: number[]): Status {
    const { timeline, settings, remotes } = this.#peer;
    const { live, cut } = this.#drops;
    const leastOf = (field: 'have' | 'compared', player: number, max: number) =>
      Math.min(max, ...live.map(({ status }) => status?.[field][player] ?? 0));
    // Whoever has the last inputs of a player that was cut passes them on.
    const spans = [this.#local, ...cut].map((player) => {
      const log = timeline.logs[player]!;
      return log.span(leastOf('have', player, log.length));
    });
    const hashesFrom = leastOf('compared', this.#local, timeline.hashes.length);
    return {
      ...settings.envelope,
      type: 'status',
      player: this.#local,
      frame: this.#frame,
      tick: timeline.tick,
      confirmed: timeline.confirmedTick,
      cut,
      have: timeline.logs.map((log) => log.length),
      compared: remotes.map((remote) => remote.compared),
      echo,
      spans: spans.filter(({ runs }) => runs.length > 0),
      hashesFrom,
      hashes: timeline.hashes.slice(hashesFrom, hashesFrom + MAX_HASHES),
    };
  }
}
