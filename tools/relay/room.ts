import type { WebSocket } from 'ws';

/** A member that has this much waiting for it has stopped reading. */
const MOST_UNSENT_BYTES = 1_000_000;

export function hasStoppedReading(socket: WebSocket): boolean {
  return socket.bufferedAmount > MOST_UNSENT_BYTES;
}

function deliver(socket: WebSocket, data: Buffer | string): void {
  if (hasStoppedReading(socket)) socket.terminate();
  else socket.send(data);
}

/** Members in seats. A new one takes the lowest seat that is free, and an id that the room never gives again. */
export class Room {
  readonly #seats: ({ id: number; socket: WebSocket } | undefined)[] = [];
  #nextId = 1;

  get size(): number {
    return this.#seats.filter(Boolean).length;
  }

  /** Returns the seat. */
  join(socket: WebSocket): number {
    const free = this.#seats.indexOf(undefined);
    const seat = free < 0 ? this.#seats.length : free;
    this.#seats[seat] = { id: this.#nextId++, socket };
    this.#announce();
    return seat;
  }

  leave(seat: number): void {
    this.#seats[seat] = undefined;
    this.#announce();
  }

  /** To all the others, with the sender's seat as a first byte. */
  forward(from: number, message: Buffer): void {
    const data = Buffer.concat([Uint8Array.of(from), message]);
    for (const [seat, member] of this.#seats.entries()) if (member && seat !== from) deliver(member.socket, data);
  }

  #announce(): void {
    const members = this.#seats.slice(0, this.#seats.findLastIndex(Boolean) + 1).map((member) => member?.id ?? null);
    for (const [seat, member] of this.#seats.entries())
      if (member) deliver(member.socket, JSON.stringify({ seat, members }));
  }
}
