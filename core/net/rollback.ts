import { invalidArgument } from '../foundation/checks.js';
import { Emitter, subscribe, type Subscription } from '../foundation/emitter.js';
import { check, integer } from '../foundation/options.js';
import { type Json, TICK_RATE } from '../foundation/vocabulary.js';
import { type Emit, EVENT_NAMES, type RollbackEvents } from './events.js';
import { readOptions, reasonToRefuse, type RollbackOptions } from './options.js';
import { Player } from './player.js';
import { Remote } from './remote.js';
import type { Peer, Role } from './role.js';
import { Spectator } from './spectator.js';
import { Timeline } from './timeline.js';
import { decode, encode, type Message } from './wire.js';

/** A second's worth, from one peer. */
const IGNORED_BEFORE_WARNING = TICK_RATE;

/** How a player's connection looks from this peer. */
export interface PlayerConnection {
  readonly status: 'connecting' | 'connected' | 'silent' | 'dropped';
  /** The round trip in milliseconds, to about a tick. Only another player's, and only once the match has begun. */
  readonly ping: number | undefined;
}

/**
 * Rollback netcode for one match. Peers exchange only inputs, and predict the missing ones. After a wrong prediction
 * they load an earlier state and play forward again. It has no clock and opens no connection: the game brings both.
 */
export class Rollback<Input = Json, Saved = unknown, Result = unknown> {
  readonly #events = new Emitter<RollbackEvents<Input, Result>>();
  readonly #peer: Peer;
  readonly #role: Role;
  readonly #refused = new Set<number | undefined>();
  #ignored = 0;

  constructor(options: RollbackOptions<Input, Saved, Result>) {
    const settings = readOptions(options);
    const emit = this.#events.emit.bind(this.#events) as Emit;
    const timeline = new Timeline(options.simulation, settings, emit);
    const remotes = timeline.logs.map((_, player) => new Remote(player, emit));
    this.#peer = { settings, timeline, remotes, emit, send: (message) => options.send(encode(message)) };
    this.#role = settings.local === null ? new Spectator(this.#peer) : new Player(this.#peer, settings.local);
  }

  /** How many ticks have been played, some of them on predicted input. */
  get tick(): number {
    return this.#peer.timeline.tick;
  }

  /** How many ticks have been played with everyone's real input. Those are final. */
  get confirmedTick(): number {
    return this.#peer.timeline.confirmedTick;
  }

  /** By player. */
  get connections(): PlayerConnection[] {
    const { remotes, settings } = this.#peer;
    return remotes.map(({ player, status, isSilent, isCut, roundTrip }) => {
      const ping = roundTrip && Math.round((roundTrip * 1000) / TICK_RATE);
      if (isCut) return { status: 'dropped', ping };
      if (isSilent) return { status: 'silent', ping };
      return { status: status || player === settings.local ? 'connected' : 'connecting', ping };
    });
  }

  /**
   * Call it 60 times a second, also while it waits. It corrects wrong predictions, plays a tick and sends a message.
   * Returns false, and does not use the input, when it has to wait for a peer: give a button press again in the next
   * call. A spectator gives no input.
   */
  advance(input?: Input): boolean {
    return this.#role.advance(input);
  }

  /**
   * Takes a message from another peer, and ignores one that is damaged. Nothing is played until the next `advance`.
   * @param seat Who sent it, if the transport knows. A message that claims to be from another player is then ignored.
   */
  receive(bytes: Uint8Array, seat?: number): void {
    if (!(bytes instanceof Uint8Array)) throw invalidArgument('The message', 'a Uint8Array', bytes);
    if (seat !== undefined && !Number.isInteger(seat)) throw invalidArgument('The seat', 'a whole number', seat);
    const { players, local, envelope } = this.#peer.settings;
    const message = decode(bytes);
    if (message === 'other version') return this.#refuse('version', seat);
    if (!message) return this.#ignore(`is not exactly what a peer gave to send (it has ${bytes.length} bytes)`);
    if (message.match !== envelope.match) return;
    const isFromPlayer = message.type !== 'request';
    if (isFromPlayer && seat !== undefined && message.player !== seat)
      return this.#ignore(`is from player ${message.player}, but was given the seat ${seat}`);
    if (isFromPlayer && message.player === local)
      return this.#ignore(`is from player ${local}, as is this peer's local`);
    if (message.key === envelope.key && fitsPlayerCount(players, message)) this.#role.receive(message);
    else if (message.key !== envelope.key && isFromPlayer) this.#refuse(reasonToRefuse(message.key), message.player);
  }

  /** Drops a player without waiting for `timeoutTicks`, as when its socket has closed. Every peer must call it. */
  drop(player: number): void {
    const { settings, remotes } = this.#peer;
    check(integer(0, settings.players - 1), player, 'The player');
    if (player === settings.local) throw invalidArgument('The player', 'a remote player', player);
    remotes[player]!.isCut = true;
  }

  /** The match so far as a replay: for each confirmed tick, the inputs to give `step`. */
  confirmedInputs(): Input[][] {
    return Array.from({ length: this.confirmedTick }, (_, tick) => this.#peer.timeline.inputsAt(tick) as Input[]);
  }

  on<E extends keyof RollbackEvents>(
    event: E,
    listener: (payload: RollbackEvents<Input, Result>[E]) => void,
  ): Subscription {
    return subscribe(this.#events, EVENT_NAMES, event, listener);
  }

  /** A transport that is wired up wrongly would otherwise look just like a peer that has yet to join. */
  #ignore(why: string): void {
    if (++this.#ignored !== IGNORED_BEFORE_WARNING || this.#peer.remotes.some(({ status }) => status)) return;
    console.warn(
      `Scabbard: Rollback has ignored ${this.#ignored} messages, and heard from no player. The last ${why}.`,
    );
  }

  /** Emits `refused` once for each player, and never for a spectator's seat. */
  #refuse(reason: 'version' | 'key', player: number | undefined): void {
    if (this.#refused.has(player) || (player !== undefined && !this.#peer.remotes[player])) return;
    this.#refused.add(player);
    this.#peer.emit('refused', { reason, player });
  }
}

/** Whether its player exists, and its lists have an entry for each. */
function fitsPlayerCount(players: number, message: Message): boolean {
  if (message.type === 'request') return true;
  const lists = message.type === 'status' ? [message.have, message.compared, message.echo] : [message.ends];
  return message.player < players && lists.every(({ length }) => length === players);
}
