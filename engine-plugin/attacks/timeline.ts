// The ticks of one timed attack. Its clock runs faster with attack speed, and what is left over carries into the
// next phase, but the active phase always gets a tick.
import type { AttackPhase } from '../../core/actors/swing.js';
import type { Attack } from './attack-definition.js';

/** A timed attack that is under way. */
export interface AttackInProgress {
  /** As given to `start`. */
  readonly name: string;
  /** It can hit only while `active`. */
  readonly phase: AttackPhase;
  /** How much of the phase has passed, from 0 to 1. */
  readonly progress: number;
}

/** @internal */
export class Timeline implements AttackInProgress {
  readonly name: string;
  readonly attack: Attack;
  readonly aim: number | undefined;
  phase: AttackPhase;
  isReleased = false;
  isOver = false;
  readonly #speed: number;
  readonly #recoveryTicks: number;
  #clock = 0;

  constructor(name: string, attack: Attack, options: { aim?: number; speed: number; recoveryMultiplier: number }) {
    this.name = name;
    this.attack = attack;
    this.aim = options.aim;
    this.phase = attack.windupTicks > 0 ? 'windup' : 'active';
    this.#speed = options.speed;
    this.#recoveryTicks = attack.recoveryTicks * options.recoveryMultiplier;
  }

  get progress(): number {
    return Math.min(1, this.#clock / this.#length);
  }

  /** The progress at the end of the coming tick. */
  get nextProgress(): number {
    return Math.min(1, (this.#clock + this.#speed) / this.#length);
  }

  /** How much of the whole attack has passed, as its definition times it. */
  get overallProgress(): number {
    const { windupTicks, activeTicks, recoveryTicks } = this.attack;
    const passed = {
      windup: windupTicks * this.progress,
      active: windupTicks + activeTicks * this.progress,
      recovery: windupTicks + activeTicks + recoveryTicks * this.progress,
    };
    return passed[this.phase] / (windupTicks + activeTicks + recoveryTicks);
  }

  get #length(): number {
    if (this.phase === 'recovery') return this.#recoveryTicks;
    return this.phase === 'windup' ? this.attack.windupTicks : this.attack.activeTicks;
  }

  endTick(): void {
    this.#clock += this.#speed;
    if (this.#clock < this.#length) return;
    this.#clock -= this.#length;
    this.isOver = this.phase === 'recovery' || (this.phase === 'active' && this.#clock >= this.#recoveryTicks);
    this.phase = this.phase === 'windup' ? 'active' : 'recovery';
  }
}
