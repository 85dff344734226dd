// How the players that remain agree on the tick at which another is dropped, with no host to decide it.
//
// Each first cuts the silent player: it ignores its messages, and tells the others. They then share its last inputs.
// Once all have cut the same players and hold equally many inputs of one, none can ever get more, so that count is the
// tick. It is no earlier than any tick that one of them has confirmed.
import type { Remote } from './remote.js';
import type { Peer } from './role.js';
import type { Status } from './wire.js';

export class Drops {
  readonly #peer: Peer;
  readonly #local: number;

  constructor(peer: Peer, local: number) {
    this.#peer = peer;
    this.#local = local;
  }

  /** The other players that we listen to. */
  get live(): Remote[] {
    return this.#peer.remotes.filter(({ player, isCut }) => player !== this.#local && !isCut);
  }

  get cut(): number[] {
    return this.#peer.remotes.filter(({ isCut }) => isCut).map(({ player }) => player);
  }

  /** The others have gone on without us. */
  get isOut(): boolean {
    return this.#peer.remotes[this.#local]!.isCut;
  }

  /**
   * A player that has cut someone whom we still listen to counts as silent, until we have cut them too. So no player can
   * have another dropped, and one that hears nobody is dropped itself.
   */
  admits({ player, cut, have }: Status): boolean {
    const { remotes } = this.#peer;
    const remote = remotes[player]!;
    if (player === this.#local || remote.isCut || this.isOut) return false;
    if (cut.includes(this.#local)) {
      remote.cutUsAt = have[this.#local];
      const ticks = this.live.map(({ cutUsAt }) => cutUsAt);
      if (ticks.every((tick) => tick !== undefined)) this.#leave(Math.max(...ticks));
    }
    return cut.every((each) => remotes[each]?.isCut);
  }

  /** Call it once a frame. */
  update(): void {
    const { timeline, settings } = this.#peer;
    for (const remote of this.live) {
      remote.countFrame();
      if (remote.silence >= settings.timeoutTicks) remote.isCut = true;
    }
    const { live, cut } = this;
    for (const player of cut) {
      const { end, length } = timeline.logs[player]!;
      const agrees = ({ status }: Remote) =>
        status?.have[player] === length && cut.every((each) => status.cut.includes(each));
      if (end === null && live.every(agrees)) this.#end(player, length);
    }
  }

  /** Our own log stays as it is, because we may have confirmed inputs that never reached the others. */
  #leave(tick: number): void {
    this.#peer.remotes[this.#local]!.isCut = true;
    this.#peer.emit('dropped', { tick, player: this.#local });
  }

  #end(player: number, tick: number): void {
    this.#peer.timeline.logs[player]!.end = tick;
    this.#peer.emit('dropped', { tick, player });
  }
}
