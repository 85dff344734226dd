// The ticks of one attack: wind-up, active, recovery. Its clock counts the ticks spent in the present phase, and runs
// faster with attack speed. What is left over carries into the next phase, but the active phase always gets a tick.
import { cos, sin } from '../foundation/maths.js';
import type { HitWindow } from './hit-window.js';
import { fireVolley } from './volley.js';

/** @internal */
export const ATTACK_PHASES = ['windup', 'active', 'recovery'] as const;

/** The parts of an attack, in order. */
export type AttackPhase = 'windup' | 'active' | 'recovery';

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
export class TimedAttack implements AttackInProgress {
  readonly window: HitWindow;
  /** With any tax. */
  readonly recoveryTicks: number;
  phase: AttackPhase = 'windup';
  clock = 0;
  /** Whether it was given its aim, which then does not follow the facing. */
  isAimed: boolean;
  /** Whether its first active tick has been played. */
  isReleased = false;
  /** Whether `phase` is already that of the coming tick. */
  #isSettled = false;

  constructor(window: HitWindow, recoveryTicks: number) {
    this.window = window;
    this.recoveryTicks = recoveryTicks;
    this.isAimed = window.aim !== undefined;
    window.turn = window.lastTurn = this.#turnAt(0);
    if (window.attack.trackTicks !== undefined) window.aim ??= window.attacker.facing;
  }

  get name(): string {
    return this.window.name;
  }

  get progress(): number {
    return this.clock < this.#phaseTicks ? this.clock / this.#phaseTicks : 1;
  }

  /** How much of the whole attack has passed, as its definition times it. */
  get overallProgress(): number {
    const { windupTicks, activeTicks, recoveryTicks } = this.window.attack;
    const passed = {
      windup: windupTicks * this.progress,
      active: windupTicks + activeTicks * this.progress,
      recovery: windupTicks + activeTicks + recoveryTicks * this.progress,
    };
    return passed[this.phase] / (windupTicks + activeTicks + recoveryTicks);
  }

  /** What it was compiled from. */
  get config(): unknown {
    return this.window.attack.given;
  }

  /** The middle of its arc. */
  get angle(): number {
    return this.window.aim ?? this.window.attacker.facing;
  }

  /** How its boxes are turned at this moment. */
  get rotation(): number {
    return this.angle + this.#turnAt(this.phase === 'active' ? this.progress : this.phase === 'windup' ? 0 : 1);
  }

  /** Whether the aim still follows the facing. */
  get isTracking(): boolean {
    return this.phase === 'windup' && !this.isAimed && this.clock < (this.window.attack.trackTicks ?? 0);
  }

  get isOver(): boolean {
    return this.phase === 'recovery' && this.clock >= this.recoveryTicks;
  }

  /** Moves on to the next phase if this one is used up. It happens once between two ticks, as early as it is asked for. */
  settle(): void {
    if (this.#isSettled) return;
    this.#isSettled = true;
    if (this.phase === 'recovery' || this.clock < this.#phaseTicks) return;
    this.clock -= this.#phaseTicks;
    this.phase = this.phase === 'windup' ? 'active' : 'recovery';
    if (this.phase === 'active') this.window.open();
    else this.window.close();
  }

  /** Plays one tick, before the world steps. Returns false if the attack is over, and has taken none of this tick. */
  play(speed: number): boolean {
    const { window } = this;
    const { attack, attacker } = window;
    if (this.isTracking) window.aim = attacker.facing;
    this.settle();
    if (this.isOver) return false;

    const isActive = this.phase === 'active';
    const progressBefore = this.isReleased ? this.progress : 0;
    if (isActive && !this.isReleased) this.#release();
    this.clock += speed;
    this.#isSettled = false;
    if (isActive) window.turn = this.#turnAt(this.progress);
    if (isActive && attack.lunge !== 0) {
      const { angle } = this;
      attacker.lunge?.(
        cos(angle) * attack.lunge * speed,
        sin(angle) * attack.lunge * speed,
        attack.passesThroughBodies,
      );
    }
    if (this.phase !== 'recovery') window.advance();
    if (isActive && attack.volleys.length > 0) this.#fireVolleys(progressBefore);
    return true;
  }

  /** Puts it at a saved moment between two ticks. */
  resume(phase: AttackPhase, clock: number, flags: { isSettled: boolean; isReleased: boolean }): void {
    this.phase = phase;
    this.clock = clock;
    this.#isSettled = flags.isSettled;
    this.isReleased = flags.isReleased;
    if (phase !== 'active') return;
    this.window.turn = this.#turnAt(this.progress);
    this.window.open();
  }

  /** Tells the bus, if the attack is a pack's. */
  publish(event: 'attack_started' | 'attack_released'): void {
    const { attack, attacker } = this.window;
    if (attack.id === undefined || attack.flight) return;
    const { sourceId: actorId } = attacker.creditFor(attack.id);
    const { x, y, combat } = attacker;
    combat.services.events.publish(event, { actorId, x, y, attackId: attack.id, angle: this.angle });
  }

  get #phaseTicks(): number {
    if (this.phase === 'recovery') return this.recoveryTicks;
    return this.phase === 'active' ? this.window.attack.activeTicks : this.window.attack.windupTicks;
  }

  #turnAt(progress: number): number {
    return this.window.attack.arc * (progress - 0.5);
  }

  #release(): void {
    const { attack, attacker, name } = this.window;
    this.isReleased = true;
    this.publish('attack_released');
    attacker.report({ event: 'released', attack: name });
    for (const summon of attack.summons) attacker.group.summon?.(summon, attacker, this.angle);
  }

  #fireVolleys(progressBefore: number): void {
    const { attack, attacker, name, aim } = this.window;
    const credit = attacker.creditFor(attack.id ?? name);
    for (const volley of attack.volleys) {
      const repeats = {
        from: Math.ceil(progressBefore * volley.repeats),
        to: Math.ceil(this.progress * volley.repeats),
      };
      fireVolley(attacker, volley, { name, credit, aim, repeats });
    }
  }
}
