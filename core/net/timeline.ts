// The simulation, played on the inputs that are there and on guesses for the rest. It knows nothing of the network.
import { invalidArgument } from '../foundation/checks.js';
import { seedWords } from '../foundation/seed-words.js';
import type { Emit } from './events.js';
import { InputLog } from './input-log.js';
import type { Settings, Simulation } from './options.js';

interface PlayedTick {
  /** The state before it, if any of its inputs was a guess. */
  readonly saved: unknown;
  readonly inputs: readonly string[];
  readonly result: unknown;
  readonly hash: string | number | undefined;
}

const parseAll = (inputs: readonly string[]): unknown[] => inputs.map((input) => JSON.parse(input));

export class Timeline {
  /** By player. */
  readonly logs: readonly InputLog[];
  /** The hashes of confirmed ticks, cut to 24 bits for the wire. */
  readonly hashes: number[] = [];
  confirmedTick = 0;
  readonly #simulation: Simulation<unknown>;
  readonly #hashInterval: number;
  readonly #emit: Emit;
  /** The ticks from `confirmedTick` on. */
  readonly #unconfirmed: PlayedTick[] = [];

  constructor(simulation: Simulation<unknown>, { players, idle, dropped, hashInterval }: Settings, emit: Emit) {
    this.logs = Array.from({ length: players }, (_, player) => new InputLog(player, idle, dropped));
    this.#simulation = simulation;
    this.#hashInterval = hashInterval;
    this.#emit = emit;
  }

  get tick(): number {
    return this.confirmedTick + this.#unconfirmed.length;
  }

  /** How many ticks have everyone's input. */
  get known(): number {
    return Math.min(...this.logs.map((log) => log.known));
  }

  tickOfHash(index: number): number {
    return index * this.#hashInterval;
  }

  /** How many hashes this many ticks have. */
  hashesIn(ticks: number): number {
    return Math.ceil(ticks / this.#hashInterval);
  }

  inputsAt(tick: number): unknown[] {
    return parseAll(this.#textsAt(tick));
  }

  /** Rolls back to the first tick that was played on a wrong guess, and plays forward again. */
  correct(): void {
    const ticks = this.#unconfirmed;
    const first = ticks.findIndex(({ inputs }, i) =>
      this.logs.some((log, player) => log.at(this.confirmedTick + i) !== inputs[player]),
    );
    if (first < 0) return;
    this.#simulation.load(ticks[first]!.saved);
    for (let i = first; i < ticks.length; i++) ticks[i] = this.#play(this.confirmedTick + i, true);
    this.#emit('rollback', { tick: this.confirmedTick + first, depth: ticks.length - first });
  }

  step(): void {
    this.#unconfirmed.push(this.#play(this.tick, false));
  }

  /** Call `correct` first, if any input has come since. */
  confirm(): void {
    while (this.confirmedTick < Math.min(this.known, this.tick)) {
      const { inputs, result, hash } = this.#unconfirmed.shift()!;
      if (hash !== undefined) this.hashes.push(seedWords(String(hash))[0]! >>> 8);
      this.#emit('confirmed', { tick: this.confirmedTick++, inputs: parseAll(inputs), result, hash });
    }
  }

  #textsAt(tick: number): string[] {
    return this.logs.map((log) => log.at(tick));
  }

  #play(tick: number, isRollback: boolean): PlayedTick {
    const inputs = this.#textsAt(tick);
    const saved = tick < this.known ? undefined : this.#simulation.save();
    const result = this.#simulation.step(parseAll(inputs), { tick, isRollback });
    return { saved, inputs, result, hash: tick % this.#hashInterval === 0 ? this.#hash() : undefined };
  }

  #hash(): string | number {
    const hash = this.#simulation.hash();
    if (typeof hash === 'string' || typeof hash === 'number') return hash;
    throw invalidArgument("The result of the simulation's hash()", 'text or a number', hash);
  }
}
