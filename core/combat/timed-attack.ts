// One attack on its way through its frames. Its clock counts the ticks spent in the present frame, and runs faster with
// attack speed. What is left over carries into the next frame, but a frame that can hit always gets a tick.
import { cos, sin } from '../foundation/maths.js';
import { inFrameOf } from './boxes.js';
import type { AttackPhase, Frame, FrameOptions } from './frames.js';
import type { HitWindow } from './hit-window.js';
import { fireVolley } from './volley.js';

/** A timed attack that is in progress. It is a live view, and no plain data: read out the fields that you keep. */
export interface AttackInProgress {
  /** As given to `start`. */
  readonly name: string;
  /** It can hit only while `active`. With frame data, that is from its first frame with boxes to its last. */
  readonly phase: AttackPhase;
  /** How much of the phase has passed, from 0 to 1. */
  readonly progress: number;
  /** The index in `frames`. Without frame data, 0 is the wind-up, 1 the active ticks and 2 the recovery. */
  readonly frame?: number;
  /** How far it has been charged on a `hold` frame, from 0 to 1. */
  readonly charge?: number;
}

/** @internal All that a `TimedAttack` keeps between two ticks. */
export interface TimelineState {
  frame: number;
  clock: number;
  /** Whether `frame` is already that of the coming tick. */
  isSettled: boolean;
  /** Whether the current frame has had a tick. */
  isPlayed: boolean;
  /** Whether its first active tick has been played. */
  isReleased: boolean;
  /** Whether it was given its aim, which then does not follow the facing. */
  isAimed: boolean;
  /** Whether `release` has been called, so that it does not wait on a `hold` frame. */
  isLetGo: boolean;
  charge: number;
  hasHit: boolean;
  wasGuarded: boolean;
}

/** @internal */
export class TimedAttack implements TimelineState {
  readonly window: HitWindow;
  /** With any tax. */
  readonly recoveryTicks: number;
  /** -1 until it first settles. */
  frame = -1;
  clock = 0;
  isSettled = false;
  isPlayed = false;
  isReleased = false;
  isAimed: boolean;
  isLetGo = false;
  charge = 0;
  hasHit = false;
  wasGuarded = false;
  /** Its frame is to stay in sight until the next tick, as for hit stop. That changes no timing. */
  isHeld = false;
  /** Its owner's count as it began. */
  readonly interruptions: number;
  /** The current frame. */
  current: Frame;

  constructor(window: HitWindow, recoveryTicks: number) {
    const { timeline, trackTicks } = window.root;
    this.window = window;
    this.recoveryTicks = recoveryTicks;
    this.isAimed = window.aim !== undefined;
    this.current = timeline[0]!;
    this.interruptions = window.attacker.vitals?.interruptions ?? 0;
    if (window.attacker.vitals) window.attacker.vitals.ownAttacker = window.attacker;
    window.timed = this;
    window.turn = window.lastTurn = this.#turnAt(0);
    if (trackTicks !== undefined) window.aim ??= window.attacker.facing;
  }

  get name(): string {
    return this.window.name;
  }

  get phase(): AttackPhase {
    return this.current.phase;
  }

  get progress(): number {
    const { phase, start } = this.current;
    const { windupTicks, activeTicks } = this.window.root;
    const whole = phase === 'recovery' ? this.recoveryTicks : phase === 'active' ? activeTicks : windupTicks;
    const passed = this.#taxed(start) + Math.min(this.clock, this.#frameTicks);
    return passed < whole ? passed / whole : 1;
  }

  /** How much of the whole attack has passed, as its definition times it. */
  get overallProgress(): number {
    const { windupTicks, activeTicks, recoveryTicks } = this.window.root;
    const passed = {
      windup: windupTicks * this.progress,
      active: windupTicks + activeTicks * this.progress,
      recovery: windupTicks + activeTicks + recoveryTicks * this.progress,
    };
    return passed[this.phase] / (windupTicks + activeTicks + recoveryTicks);
  }

  /** What it was compiled from. */
  get config(): unknown {
    return this.window.root.given;
  }

  /** The middle of its arc. */
  get angle(): number {
    return this.window.angle;
  }

  /** How its boxes are turned at this moment. */
  get rotation(): number {
    return this.angle + this.#turnAt(this.phase === 'active' ? this.progress : this.phase === 'windup' ? 0 : 1);
  }

  /** Whether the aim still follows the facing. */
  get isTracking(): boolean {
    const { phase, start } = this.current;
    return phase === 'windup' && !this.isAimed && start + this.clock < (this.window.root.trackTicks ?? 0);
  }

  get isOver(): boolean {
    return this.frame === this.window.root.timeline.length - 1 && this.#isFrameOver;
  }

  /** Whether the frame of the coming tick lets another attack take its place. */
  cancelsInto(name: string): boolean {
    const coming = this.#isFrameOver ? this.window.root.timeline[this.frame + 1] : this.current;
    if (!coming) return true;
    const { cancels, cancelsOn } = coming.data ?? {};
    if (!cancels?.includes(name)) return false;
    return !cancelsOn || (cancelsOn !== 'block' && this.hasHit) || (cancelsOn !== 'hit' && this.wasGuarded);
  }

  /** A frame that waits for this is over at once, and not after one more tick. */
  letGo(): void {
    if (!this.isLetGo && this.current.data?.hold) this.isSettled = false;
    this.isLetGo = true;
  }

  /** Moves on past the frames that are used up. It happens once between two ticks, as early as it is asked for. */
  settle(): void {
    if (this.isSettled) return;
    this.isSettled = true;
    if (this.frame < 0) this.#enter(0);
    const { root, attacker } = this.window;
    for (let passed = 0; this.frame < root.timeline.length - 1 && this.#isFrameOver; passed++) {
      // A quick attacker can pass a thousand frames at once. Past the limit, the rest wait for the next tick.
      if (passed > 0 && root.frames && !attacker.combat.services.work.effects.spend()) return;
      // The time that was held counts toward the charge, and toward nothing else.
      this.clock = this.current.data?.hold ? 0 : this.clock - this.#frameTicks;
      this.#enter(this.frame + 1);
    }
  }

  /** Plays one tick, before the world steps. Returns false if the attack is over, and has taken none of this tick. */
  play(speed: number): boolean {
    const { window } = this;
    if (this.isTracking) window.aim = window.attacker.facing;
    const shown = this.current;
    this.settle();
    if (this.isOver) return false;

    const { phase, data } = this.current;
    // Or a frame with boxes that follows a held one might never be drawn.
    this.isHeld = shown !== this.current && Boolean(data?.boxes?.length);
    const progressBefore = this.isReleased ? this.progress : 0;
    if (phase === 'active' && !this.isReleased) this.#release();
    if (data?.launches && !this.isPlayed) this.#launch(0, 1);
    this.clock += speed;
    this.isSettled = false;
    this.isPlayed = true;
    if (data?.hold) this.#charge(data.hold, speed);
    if (phase === 'active') window.turn = this.#turnAt(this.progress);
    this.#move(speed);
    if (phase !== 'recovery') window.advance();
    if (phase === 'active' && !data && window.root.volleys.length > 0) this.#launch(progressBefore, this.progress);
    return true;
  }

  snapshot(): TimelineState {
    const { frame, clock, isSettled, isPlayed, isReleased, isAimed, isLetGo, charge, hasHit, wasGuarded } = this;
    return { frame, clock, isSettled, isPlayed, isReleased, isAimed, isLetGo, charge, hasHit, wasGuarded };
  }

  /** Puts it at a saved moment between two ticks. */
  resume(state: Pick<TimelineState, 'frame' | 'clock'> & Partial<TimelineState>): void {
    const { window } = this;
    Object.assign(this, state);
    this.current = window.root.timeline[Math.max(0, this.frame)]!;
    window.attacker.vitals?.pose(this.current.data);
    if (this.phase !== 'active') return;
    window.reshape(this.current.attack);
    window.turn = this.#turnAt(this.progress);
    window.open();
  }

  /** Tells the bus, if the attack is a pack's. */
  publish(event: 'attack_started' | 'attack_released'): void {
    const { root, attacker } = this.window;
    if (root.id === undefined || root.flight) return;
    const { sourceId: actorId } = attacker.creditFor(root.id);
    const { x, y, combat } = attacker;
    combat.services.events.publish(event, { actorId, x, y, attackId: root.id, angle: this.angle });
  }

  get #frameTicks(): number {
    return this.#taxed(this.current.ticks);
  }

  get #isFrameOver(): boolean {
    const { mustPlay, data } = this.current;
    return this.clock >= this.#frameTicks && (this.isPlayed || !mustPlay) && (this.isLetGo || !data?.hold);
  }

  #taxed(ticks: number): number {
    const plain = this.window.root.recoveryTicks;
    if (this.current.phase !== 'recovery') return ticks;
    return ticks === plain ? this.recoveryTicks : (ticks * this.recoveryTicks) / plain;
  }

  #turnAt(progress: number): number {
    return this.window.root.arc * (progress - 0.5);
  }

  #enter(index: number): void {
    const { window } = this;
    const { attacker } = window;
    const before = this.current.data;
    const { phase, attack, data } = (this.current = window.root.timeline[index]!);
    this.frame = index;
    this.isPlayed = false;
    if (data ?? before) attacker.vitals?.pose(data);
    if (data?.signal !== undefined) this.#signal(data.signal);
    if (data?.newWindow) window.renew();
    if (phase === 'active') window.open().reshape(attack);
    else if (phase === 'recovery') window.close();
  }

  #signal(signal: string): void {
    const { root, attacker, name } = this.window;
    attacker.report({ event: 'signal', attack: name, signal });
    if (root.id === undefined) return;
    const { x, y, combat } = attacker;
    const { sourceId: actorId } = attacker.creditFor(root.id);
    combat.services.events.publish('attack_signalled', { actorId, x, y, attackId: root.id, angle: this.angle, signal });
  }

  #charge({ fullTicks, multiplier }: NonNullable<FrameOptions['hold']>, speed: number): void {
    this.clock = Math.min(this.clock, this.#frameTicks);
    if (this.isLetGo) return;
    // Counted in ticks, because a sum of fractions would come a hair short of full.
    this.charge = Math.min(1, (Math.round(this.charge * fullTicks * 1e6) / 1e6 + speed) / fullTicks);
    this.window.multiplier = 1 + (multiplier - 1) * this.charge;
  }

  #move(speed: number): void {
    const { attacker, root } = this.window;
    const { phase, data } = this.current;
    if (data?.move) {
      const { x, y } = inFrameOf(this.angle, data.move);
      attacker.lunge?.(x * speed, y * speed, root.passesThroughBodies);
    } else if (phase === 'active' && root.lunge !== 0) {
      const { angle } = this;
      attacker.lunge?.(cos(angle) * root.lunge * speed, sin(angle) * root.lunge * speed, root.passesThroughBodies);
    }
  }

  #release(): void {
    const { root, attacker, name } = this.window;
    this.isReleased = true;
    this.publish('attack_released');
    attacker.report({ event: 'released', attack: name });
    if (!root.frames) this.#summon();
  }

  #summon(): void {
    const { root, attacker, name } = this.window;
    for (const summon of root.summons) attacker.group.summon(summon, attacker, this.angle, name);
  }

  /** The fans that fall between two shares of the active ticks. */
  #launch(from: number, to: number): void {
    const { root, attacker, name, aim, multiplier } = this.window;
    if (root.frames) this.#summon();
    const credit = attacker.creditFor(root.id ?? name);
    for (const volley of root.volleys) {
      const repeats = { from: Math.ceil(from * volley.repeats), to: Math.ceil(to * volley.repeats) };
      fireVolley(attacker, volley, { name, credit, aim, repeats, multiplier });
    }
  }
}
