// One run's inputs, commands and checkpoints, as they come in.
import { copyJson } from '../foundation/copy-json.js';
import type { ArenaInput } from '../actors/arena-input.js';
import type { Directive } from '../run/commands.js';
import { decodeSegment, type InputSegment, OpenSegment, SEGMENT_TICKS } from './input-segment.js';
import type { Journal } from './journal.js';
import {
  CHECKPOINT_DIGITS,
  CHECKPOINT_TICKS,
  journalOf,
  MAX_REPLAY_COMMANDS,
  MAX_REPLAY_TICKS,
  type Origin,
  type Replay,
} from './replay.js';

export class Recording {
  readonly #origin: Origin;
  readonly #commands: Replay['commands'];
  readonly #checkpoints: string[];
  readonly #journal: Journal;
  readonly #packed: InputSegment[];
  #open = new OpenSegment();

  /** @param from A whole replay, to go on from its end. */
  constructor(from: Origin & Partial<Replay>) {
    const { seed, loadoutId, rankId, start, ticks = 0, commands = [], checkpoints = [], inputs = [] } = from;
    this.#origin = { seed, loadoutId, ...(rankId !== undefined && { rankId }), start };
    this.#commands = [...commands];
    this.#checkpoints = [...checkpoints];
    this.#journal = journalOf(from, checkpoints);
    this.#packed = [...inputs];
    const length = ticks % SEGMENT_TICKS;
    if (length === 0) return;
    const inputAt = decodeSegment(this.#packed.pop()!, length);
    for (let offset = 0; offset < length; offset++) this.#open.add(inputAt(offset));
  }

  get ticks(): number {
    return this.#packed.length * SEGMENT_TICKS + this.#open.ticks;
  }

  get isFull(): boolean {
    return this.ticks >= MAX_REPLAY_TICKS || this.#commands.length >= MAX_REPLAY_COMMANDS;
  }

  /** @param hashState Called only when a checkpoint is due. */
  addStep(input: ArenaInput | undefined, hashState: () => string): void {
    this.#open.add(input);
    if (this.#open.ticks === SEGMENT_TICKS) {
      this.#packed.push(this.#open.pack());
      this.#open = new OpenSegment();
    }
    if (this.ticks % CHECKPOINT_TICKS !== 0) return;
    const hash = hashState().slice(0, CHECKPOINT_DIGITS);
    this.#checkpoints.push(hash);
    this.#journal.append(hash);
  }

  addCommand(command: Directive): void {
    // Through JSON, which drops the fields that are undefined.
    this.#commands.push({ tick: this.ticks, command: copyJson(command) });
  }

  fields(ending: Pick<Replay, 'outcome' | 'hash'>) {
    return {
      ...this.#origin,
      ticks: this.ticks,
      ...ending,
      head: this.#journal.head,
      commands: [...this.#commands],
      inputs: this.#open.ticks > 0 ? [...this.#packed, this.#open.pack()] : [...this.#packed],
      checkpoints: [...this.#checkpoints],
    };
  }
}
