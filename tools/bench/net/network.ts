// Peers on a simulated network, in simulated time. The same seed gives the same losses and delays.
import { type RandomStream, RNGService, TICK_RATE } from 'excalibur-scabbard/core';

export const TICK_MS = 1000 / TICK_RATE;

export interface Conditions {
  /** One way, in milliseconds. */
  readonly delay: number;
  /** Each message takes up to this much longer, which also reorders them. */
  readonly jitter?: number;
  /** The shares of messages that are lost, and that come twice. */
  readonly loss?: number;
  readonly repeats?: number;
}

export interface Machine {
  tick(): void;
  receive(bytes: Uint8Array, from: number): void;
  /** 1.01 for a clock that runs 1% fast. */
  readonly speed?: number;
  /** In milliseconds. */
  readonly startsAt?: number;
}

export class Network {
  now = 0;
  bytesSent = 0;
  /** Whether a link works, as of now. */
  isUp = (_from: number, _to: number) => true;
  readonly #conditions: Conditions;
  readonly #random: RandomStream;
  readonly #machines: Machine[] = [];
  /** The latest first. */
  readonly #queue: { at: number; run: () => void }[] = [];

  constructor(seed: number, conditions: Conditions) {
    this.#conditions = conditions;
    this.#random = new RNGService(seed).stream('network');
  }

  /** Machines are numbered from 0, as they are added. */
  add(machine: Machine): void {
    const tick = () => {
      machine.tick();
      this.#after(TICK_MS / (machine.speed ?? 1), tick);
    };
    this.#after((machine.startsAt ?? 0) + TICK_MS * this.#random.randf(), tick);
    this.#machines.push(machine);
  }

  broadcast(from: number, bytes: Uint8Array): void {
    this.bytesSent += bytes.length;
    for (const to of this.#machines.keys()) if (to !== from) this.#send(from, to, bytes);
  }

  /** Stops early once `isDone` says so, and returns whether it did. */
  run(milliseconds: number, isDone = () => false): boolean {
    const end = this.now + milliseconds;
    while (this.#queue.at(-1)!.at <= end) {
      const { at, run } = this.#queue.pop()!;
      this.now = at;
      run();
      if (isDone()) return true;
    }
    this.now = end;
    return false;
  }

  #send(from: number, to: number, bytes: Uint8Array): void {
    const { delay, jitter = 0, loss = 0, repeats = 0 } = this.#conditions;
    const random = this.#random;
    if (!this.isUp(from, to) || random.randf() < loss) return;
    for (let copies = random.randf() < repeats ? 2 : 1; copies > 0; copies--) {
      this.#after(delay + jitter * random.randf(), () => this.#machines[to]!.receive(bytes, from));
    }
  }

  #after(milliseconds: number, run: () => void): void {
    const at = this.now + milliseconds;
    this.#queue.splice(this.#queue.findLastIndex((event) => event.at > at) + 1, 0, { at, run });
  }
}
