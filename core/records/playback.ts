// Feeds a replay to a run, and compares the run with what was recorded. It stops at the first thing that differs.
import type { ArenaInput } from '../actors/arena-input.js';
import { ScabbardError } from '../foundation/errors.js';
import { hashOf } from '../foundation/hash.js';
import { RULES_VERSION } from '../foundation/rules-version.js';
import { TICK_RATE } from '../foundation/vocabulary.js';
import type { Command, CommandResult, Directive } from '../run/commands.js';
import type { RunCoordinator } from '../run/run-coordinator.js';
import type { RunSnapshot } from '../run/run-snapshot.js';
import { outcomeOf } from './arena-run.js';
import { decodeSegment, SEGMENT_TICKS } from './input-segment.js';
import type { Keyframe, Keyframes } from './keyframes.js';
import { CHECKPOINT_DIGITS, CHECKPOINT_TICKS, type Replay, ticksInSegment } from './replay.js';

/** Where a run stopped agreeing with its replay. */
export interface Divergence {
  /** Where it was noticed. */
  readonly tick: number;
  /** The last checkpoint that agreed, or 0. The cause lies between the two. */
  readonly lastGoodTick: number;
  readonly message: string;
}

function clockOf(tick: number): string {
  const seconds = Math.floor(tick / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export class Playback {
  tick = 0;
  divergence: Divergence | undefined;
  readonly #replay: Replay;
  readonly #run: RunCoordinator;
  readonly #keyframes: Keyframes | undefined;
  #commandsDone = 0;
  #lastGoodTick = 0;
  #segment: { readonly index: number; readonly inputAt: (offset: number) => ArenaInput } | undefined;

  constructor(replay: Replay, run: RunCoordinator, keyframes?: Keyframes) {
    this.#replay = replay;
    this.#run = run;
    this.#keyframes = keyframes;
  }

  get isOver(): boolean {
    return this.divergence !== undefined || this.tick === this.#replay.ticks;
  }

  /** The next command, if it comes before the next tick. */
  get dueCommand(): Directive | undefined {
    const next = this.#replay.commands[this.#commandsDone];
    return next?.tick === this.tick ? (next.command as Directive) : undefined;
  }

  /** Puts the run at a keyframe, or without one at the beginning. */
  rewind(keyframe?: Keyframe): void {
    this.tick = this.#lastGoodTick = keyframe?.tick ?? 0;
    this.#commandsDone = keyframe?.commandsDone ?? 0;
    this.divergence = undefined;
    if (keyframe) this.#run.restore(JSON.parse(keyframe.snapshot));
    else this.#attempt('The run cannot begin', () => this.#begin());
    if (this.tick === this.#replay.ticks) this.#finish();
  }

  step(): void {
    if (this.isOver || !this.#giveDueCommands()) return;
    const before = this.#run.tick;
    try {
      this.#give({ type: 'step', input: this.#input() });
    } finally {
      // A tick in which a game's code threw was played all the same, when recorded and now.
      if (!this.divergence && this.#run.tick > before) this.#passTick();
    }
  }

  #passTick(): void {
    if (++this.tick % CHECKPOINT_TICKS === 0) this.#passCheckpoint();
    if (this.tick === this.#replay.ticks) this.#finish();
  }

  #begin(): CommandResult {
    const { seed, loadoutId, rankId, start } = this.#replay;
    // A replay of newer rules gets here only when it is forced.
    const rulesVersion = Math.min(this.#replay.rulesVersion, RULES_VERSION);
    if (!start) return this.#run.startRun(seed, false, { loadoutId: loadoutId ?? undefined, rankId, rulesVersion });
    this.#run.restore(start as RunSnapshot);
    return { ok: true };
  }

  #input(): ArenaInput {
    const index = Math.floor(this.tick / SEGMENT_TICKS);
    if (this.#segment?.index !== index) {
      const replay = this.#replay;
      this.#segment = { index, inputAt: decodeSegment(replay.inputs[index]!, ticksInSegment(replay, index)) };
    }
    return this.#segment.inputAt(this.tick % SEGMENT_TICKS);
  }

  #giveDueCommands(): boolean {
    for (let command = this.dueCommand; command; command = this.dueCommand) {
      if (!this.#give(command)) return false;
      this.#commandsDone++;
    }
    return true;
  }

  #give(command: Command<ArenaInput | undefined>): boolean {
    return this.#attempt('The run refused a recorded command', () => this.#run.dispatch(command));
  }

  /** A refusal or a `ScabbardError` means that the replay diverged. Any other error comes from the game's code. */
  #attempt(failure: string, work: () => CommandResult): boolean {
    try {
      const result = work();
      this.#requireWithinCeiling();
      if (!result.ok) this.#diverge(`${failure}: ${result.reason}`);
    } catch (error) {
      if (!(error instanceof ScabbardError) || ['DISPOSED', 'GAME_CODE_FAILED'].includes(error.code)) throw error;
      this.#requireWithinCeiling();
      this.#diverge(`${failure}: ${error.message}`);
    }
    return !this.divergence;
  }

  #requireWithinCeiling(): void {
    const { total, ceiling } = this.#run.services.work;
    if (total <= ceiling) return;
    const progress = `by tick ${this.tick} of ${this.#replay.ticks}`;
    throw new ScabbardError('LIMIT_EXCEEDED', `The replay took more work to verify than maxWork allows, ${progress}.`);
  }

  #passCheckpoint(): void {
    const number = this.tick / CHECKPOINT_TICKS;
    const snapshot = this.#run.snapshot();
    const hash = hashOf(snapshot).slice(0, CHECKPOINT_DIGITS);
    this.#expect(`The hash at checkpoint ${number}`, hash, this.#replay.checkpoints[number - 1]);
    if (this.divergence) return;
    this.#lastGoodTick = this.tick;
    this.#keyframes?.offer(this.tick, this.#commandsDone, snapshot);
  }

  #finish(): void {
    if (this.divergence || !this.#giveDueCommands()) return;
    const run = this.#run;
    const { hash, outcome, seed, loadoutId, rankId } = this.#replay;
    this.#expect('The final hash', run.snapshotHash(), hash);
    this.#expect('The outcome', outcomeOf(run), outcome);
    this.#expect('The seed', run.state.runSeed, seed);
    this.#expect('The loadout', run.loadout?.id ?? null, loadoutId);
    this.#expect('The rank', run.rank?.id ?? null, rankId ?? null);
    this.#expect('The rules version', run.rulesVersion, Math.min(this.#replay.rulesVersion, RULES_VERSION));
  }

  #expect(subject: string, actual: string | number | null, recorded: string | number | null | undefined): void {
    if (actual !== recorded) this.#diverge(`${subject} is ${actual}, but ${recorded} was recorded.`);
  }

  #diverge(why: string): void {
    const { tick } = this;
    const message = `The replay diverges by tick ${tick} (${clockOf(tick)}). ${why}`;
    this.divergence ??= { tick, lastGoodTick: this.#lastGoodTick, message };
  }
}
