import { requireFinite, requirePositive } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import { clamp } from '../foundation/maths.js';
import type { Command } from '../run/commands.js';
import type { RunCoordinator } from '../run/run-coordinator.js';
import { requireAtRest } from './arena-run.js';
import { Keyframes } from './keyframes.js';
import { type Divergence, Playback } from './playback.js';
import type { Difference } from './provenance.js';
import { openReplay, type Replay } from './replay.js';
import { describeMismatch, differencesOf, type ReplayOptions } from './verify-replay.js';

/** Plays a replay on a run, such as the one that a game draws. Nothing else may step or command that run meanwhile. */
export class ReplayPlayer {
  readonly replay: Replay;
  /** Empty, unless it was forced. */
  readonly differences: readonly Difference[];
  readonly #run: RunCoordinator;
  readonly #keyframes: Keyframes;
  readonly #playback: Playback;
  #isPaused = false;
  #speed = 1;
  #ticksOwed = 0;

  /**
   * Abandons whatever the run was playing, and puts it at tick 0.
   * @throws `REPLAY_MISMATCH`, with the run untouched, if the replay needs other rules, packs or code.
   */
  constructor(replay: Replay, run: RunCoordinator, options: ReplayOptions = {}) {
    this.replay = openReplay(replay);
    this.differences = differencesOf(this.replay, run);
    if (this.differences.length > 0 && !options.force) {
      const problems = this.differences.map(({ kind, message }) => ({ path: kind, message }));
      throw new ScabbardError('REPLAY_MISMATCH', describeMismatch(this.differences), { problems });
    }
    this.#run = run;
    this.#keyframes = new Keyframes();
    this.#playback = new Playback(this.replay, run, this.#keyframes);
    requireAtRest(this.#run);
    this.#playback.rewind();
  }

  /** From 0 to `replay.ticks`. */
  get tick(): number {
    return this.#playback.tick;
  }

  /** It has reached its end, or a divergence. */
  get isFinished(): boolean {
    return this.#playback.isOver;
  }

  get divergence(): Divergence | undefined {
    return this.#playback.divergence;
  }

  /** The command that the next step gives first. At an altar, it names the card that was taken. */
  get nextCommand(): Command | undefined {
    return this.#playback.dueCommand;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  /** Ticks for each `update`; it may be a fraction. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = requirePositive(speed, "A replay's speed");
  }

  play(): void {
    this.#isPaused = false;
  }

  pause(): void {
    this.#isPaused = true;
  }

  /** Call it 60 times a second. At any speed, it returns on reaching an altar, so that a game can pause there. */
  update(): void {
    if (this.#isPaused) return;
    for (this.#ticksOwed += this.#speed; this.#ticksOwed >= 1; this.#ticksOwed--) {
      this.step();
      if (this.isFinished || this.#run.phase === 'sacrifice') this.#ticksOwed = 1;
    }
  }

  /** One tick, with its events, paused or not. */
  step(): void {
    requireAtRest(this.#run);
    this.#playback.step();
  }

  /**
   * Goes to a tick, or to the nearer end. Skipped ticks emit no events. On arrival, the run emits `state_ready` and
   * `phase_changed`.
   */
  seek(tick: number): void {
    const target = clamp(Math.round(requireFinite(tick, 'The tick to seek')), 0, this.replay.ticks);
    const [run, playback] = [this.#run, this.#playback];
    requireAtRest(this.#run);
    run.events.silently(() => {
      const keyframe = this.#keyframes.latestUpTo(target);
      if (target < playback.tick || (keyframe?.tick ?? 0) > playback.tick) playback.rewind(keyframe);
      while (playback.tick < target && !playback.isOver) playback.step();
    });
    run.restore(run.snapshot());
  }
}
