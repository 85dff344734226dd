// Excalibur's `wasPressed` lasts one frame, and a frame may hold no tick or several. So presses are counted as they
// come, and each tick takes one of each.
import * as ex from 'excalibur';
import { invalidArgument } from '../../core/foundation/checks.js';
import { lookUp } from '../../core/foundation/lookup.js';
import { check } from '../../core/foundation/options.js';
import { type Binding, Devices, gamepadIndexField, type InputBinding, readBinding } from './devices.js';
import { warnOnce } from '../warnings.js';

/** Input actions for fixed ticks: each press is seen by exactly one tick, at any frame rate. */
export class InputLatch {
  readonly #bindings = new Map<string, Binding>();
  readonly #waiting = new Map<string, number>();
  readonly #heldByGame = new Set<string>();
  #devices: Devices | undefined;
  #pressed: readonly string[] = [];
  #held: readonly string[] = [];
  /** Whether `pressed` is that of a paused frame, and not of a tick. */
  #isFromPause = false;
  // In this frame.
  #hasTicked = false;
  #wasAsked = false;

  /** The actions pressed for this tick. */
  get pressed(): readonly string[] {
    return this.#pressed;
  }

  /** The actions that are down in this tick. A tap, however short, is down for its tick. */
  get held(): readonly string[] {
    return this.#held;
  }

  /** Binds actions to keys and buttons. Binding an action again replaces its controls; `{}` gives it none. */
  bind(actions: Readonly<Record<string, InputBinding>>): void {
    if (typeof actions !== 'object' || actions === null) throw invalidArgument('The bindings', 'an object', actions);
    const checked = Object.entries(actions).map(([action, binding]) => [action, readBinding(action, binding)] as const);
    for (const [action, binding] of checked) this.#bindings.set(action, binding);
    this.#watchGamepadsIfBound();
  }

  /**
   * Whether this tick has a press of the action. Call it in a `pretick` listener or an encounter's `step`. A pause has
   * no ticks, so there it tells of each frame instead: call it on the engine's `postframe`. No tick sees those presses.
   */
  wasPressed(action: string): boolean {
    this.#wasAsked ||= !this.#isFromPause;
    return this.#pressed.includes(this.#known(action));
  }

  /** Whether the action is down in this tick. */
  isHeld(action: string): boolean {
    return this.#held.includes(this.#known(action));
  }

  /** −1, 0 or 1, from two opposite actions. */
  axis(negative: string, positive: string): number {
    return Number(this.isHeld(positive)) - Number(this.isHeld(negative));
  }

  /** The tilt of a stick on one gamepad, or else on whichever tilts it most. Zero inside the dead zone. */
  stick(side: 'left' | 'right', deadZone = 0.2, gamepadIndex?: number): ex.Vector {
    if (gamepadIndex !== undefined) check(gamepadIndexField, gamepadIndex, 'The gamepadIndex');
    const tilt = this.#devices?.stick(side, gamepadIndex);
    return tilt && tilt.magnitude > deadZone ? tilt : ex.Vector.Zero;
  }

  /** Presses an action from the game's own control, such as a touch button. It is held until `release`. */
  press(action: string): void {
    if (this.#heldByGame.has(this.#known(action))) return;
    this.#heldByGame.add(action);
    this.#count(action);
  }

  /** Releases an action pressed with `press`. */
  release(action: string): void {
    this.#heldByGame.delete(this.#known(action));
  }

  /** Discards the presses that no tick has seen yet, such as the one that closed a menu. */
  clear(): void {
    this.#waiting.clear();
    this.#pressed = [];
  }

  /** @internal A tick begins that has no `pretick`, so presses wait. */
  skip(): void {
    this.#hasTicked = true;
    this.#pressed = [];
  }

  /** @internal A tick begins. */
  advance(): void {
    this.#hasTicked = true;
    this.#isFromPause = false;
    this.#pressed = [...this.#waiting.keys()];
    for (const [action, count] of this.#waiting) {
      if (count > 1) this.#waiting.set(action, count - 1);
      else this.#waiting.delete(action);
    }
    const held: string[] = [];
    for (const [action, binding] of this.#bindings) {
      if (this.#pressed.includes(action) || this.#heldByGame.has(action) || this.#devices?.isDown(binding)) {
        held.push(action);
      }
    }
    this.#held = held;
  }

  /** @internal A paused frame takes all the presses that are waiting, so that a menu can read them and no tick does. */
  endFrame(isPaused: boolean): void {
    if (isPaused) {
      this.advance();
      this.#waiting.clear();
    } else if (this.#isFromPause) this.skip();
    if (this.#wasAsked && !this.#hasTicked)
      warnOnce("input.wasPressed was called outside a tick, where it loses and repeats presses. Call it in 'pretick'.");
    this.#isFromPause = isPaused;
    this.#hasTicked = this.#wasAsked = false;
  }

  /** @internal */
  connect(engine: ex.Engine): void {
    this.#devices = new Devices(engine, (isBound) => {
      for (const [action, binding] of this.#bindings) if (isBound(binding)) this.#count(action);
    });
    this.#watchGamepadsIfBound();
  }

  /** @internal */
  disconnect(): void {
    this.#devices?.close();
    this.#devices = undefined;
    this.#heldByGame.clear();
    this.#held = [];
    this.clear();
  }

  #known(action: string): string {
    lookUp(this.#bindings, 'bound action', action);
    return action;
  }

  #count(action: string): void {
    this.#waiting.set(action, (this.#waiting.get(action) ?? 0) + 1);
  }

  #watchGamepadsIfBound(): void {
    if ([...this.#bindings.values()].some(({ gamepad }) => gamepad.length > 0)) this.#devices?.watchGamepads();
  }
}
