// Forwards messages among the members of a room, and never reads them. docs/netplay.md has its protocol.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { DEFAULT_LIMITS, RateLimit, type RelayLimits } from './limits.js';
import { hasStoppedReading, Room } from './room.js';

export const RELAY_PATH = '/relay/';
/** The protocol's version is in the path, so that one server can speak two. */
export const ROOMS_PATH = `${RELAY_PATH}v1/`;
const ROOM_NAME = /^[\w-]{1,64}$/;

/** A browser can read why a socket was closed, but not why it was never opened. */
const REFUSALS = {
  path: [4400, `The path must be ${ROOMS_PATH}ROOM, where ROOM is up to 64 letters, digits, _ or -.`],
  roomFull: [4409, 'The room is full.'],
  relayFull: [4503, 'The relay has no free room.'],
  text: [1003, 'Only binary messages are forwarded.'],
} as const;

/** A member that has not answered one ping by the next is gone. */
const HEARTBEAT_MS = 15_000;

const refuse = (socket: WebSocket, [code, reason]: readonly [number, string]) => socket.close(code, reason);

export class Relay {
  readonly #limits: RelayLimits;
  readonly #sockets: WebSocketServer;
  readonly #rooms = new Map<string, Room>();

  constructor(limits: RelayLimits = DEFAULT_LIMITS) {
    this.#limits = limits;
    this.#sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  }

  /** For an HTTP server's `upgrade` event. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, stream, head, (socket) => {
      // ws closes the socket after an error, with a code that says what it was.
      socket.on('error', () => {});
      const name = request.url?.startsWith(ROOMS_PATH) ? request.url.slice(ROOMS_PATH.length) : '';
      const room = this.#rooms.get(name);
      if (!ROOM_NAME.test(name)) refuse(socket, REFUSALS.path);
      else if (room && room.size >= this.#limits.members) refuse(socket, REFUSALS.roomFull);
      else if (!room && this.#rooms.size >= this.#limits.rooms) refuse(socket, REFUSALS.relayFull);
      else this.#seat(socket, name, room ?? new Room());
    });
  }

  close(): void {
    this.#sockets.close();
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  #seat(socket: WebSocket, name: string, room: Room): void {
    this.#rooms.set(name, room);
    const seat = room.join(socket);
    const rate = new RateLimit(this.#limits.rate);
    // Past the rate, messages are lost and the member stays: a network that has stalled delivers many at once.
    socket.on('message', (message: Buffer, isBinary) => {
      if (!isBinary) refuse(socket, REFUSALS.text);
      else if (rate.allows(message.length)) room.forward(seat, message);
    });
    socket.on('close', () => {
      room.leave(seat);
      if (room.size === 0) this.#rooms.delete(name);
    });
    keepAlive(socket);
  }
}

function keepAlive(socket: WebSocket): void {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, HEARTBEAT_MS);
  socket.on('pong', () => (hasAnswered = true));
  // ws answers each ping, whether or not the member reads the answers.
  socket.on('ping', () => hasStoppedReading(socket) && socket.terminate());
  socket.on('close', () => clearInterval(timer));
}
