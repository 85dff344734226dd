// Excalibur's keyboard, pointers and gamepads, reduced to two questions: what has just gone down, and what is down.
import * as ex from 'excalibur';
import * as v from 'valibot';
import { check, fields, integer, list, oneOf, text } from '../../core/foundation/options.js';

/** The keys and buttons of one action. */
export interface InputBinding {
  /** Physical key positions, independent of keyboard layout. */
  readonly keys?: readonly ex.Keys[];
  /** A touch or a pen counts as the left button. */
  readonly pointer?: readonly ex.PointerButton[];
  /** On any gamepad, unless `gamepadIndex` names one. */
  readonly gamepad?: readonly ex.Buttons[];
  /** Which gamepad, from 0 to 3, as `engine.input.gamepads.at` counts them. For several players on one machine. */
  readonly gamepadIndex?: number;
}

export type Binding = Required<Omit<InputBinding, 'gamepadIndex'>> & Pick<InputBinding, 'gamepadIndex'>;

export const gamepadIndexField = v.optional(integer(0, 3));

const bindingSchema = fields({
  keys: v.optional(list(text), []),
  pointer: v.optional(list(oneOf(['Left', 'Right', 'Middle'])), []),
  gamepad: v.optional(list(integer()), []),
  gamepadIndex: gamepadIndexField,
});

export function readBinding(action: string, binding: InputBinding): Binding {
  return check(bindingSchema, binding, `The binding of "${action}"`) as Binding;
}

/** As in the DOM's `MouseEvent.buttons`. */
const BUTTON_BITS: Readonly<Record<string, number>> = { Left: 1, Right: 2, Middle: 4 };
const GAMEPAD_SLOTS = [0, 1, 2, 3];

const hasAny = (bits: number, buttons: readonly ex.PointerButton[]) =>
  buttons.some((button) => bits & BUTTON_BITS[button]!);

type PressListener = (isBound: (binding: Binding) => boolean) => void;

export class Devices {
  readonly #input: ex.InputHost;
  readonly #onPress: PressListener;
  readonly #subscriptions: ex.Subscription[];
  readonly #pointers = new Map<number, { readonly bits: number; readonly timeStamp: number }>();
  #padButtons: Map<ex.Gamepad, Set<number>> | undefined;
  #receiver: ex.PointerEventReceiver | undefined;
  #pointerSubscriptions: ex.Subscription[] = [];

  constructor(engine: ex.Engine, onPress: PressListener) {
    this.#input = engine.input;
    this.#onPress = onPress;
    this.#subscriptions = [
      engine.input.keyboard.on('press', ({ key }) => onPress(({ keys }) => keys.includes(key))),
      engine.on('preframe', () => this.#watchPointers()),
      // With a fixed timestep Excalibur polls only when it updates, which it never does in hit-stop.
      engine.on('postframe', () => engine.fixedUpdateTimestep && this.#pollGamepads()),
    ];
    this.#watchPointers();
  }

  /** Listening makes Excalibur poll, so it waits until a game binds a button. */
  watchGamepads(): void {
    if (this.#padButtons) return;
    const down = (this.#padButtons = new Map<ex.Gamepad, Set<number>>());
    const { gamepads } = this.#input;
    this.#subscriptions.push(
      gamepads.on('buttondown', ({ self: pad, index }) => this.#setButton(pad, index, true)),
      gamepads.on('buttonup', ({ self: pad, index }) => this.#setButton(pad, index, false)),
      gamepads.on('disconnect', ({ gamepad }) => void down.delete(gamepad)),
    );
  }

  isDown({ keys, pointer, gamepad, gamepadIndex }: Binding): boolean {
    if (!this.#input.enabled) return false;
    // Asked of Excalibur, which lets keys go without an event when the window loses focus.
    if (keys.some((key) => this.#input.keyboard.isHeld(key))) return true;
    for (const { bits } of this.#pointers.values()) if (hasAny(bits, pointer)) return true;
    for (const [pad, buttons] of this.#padButtons ?? []) {
      if (this.#isPad(pad, gamepadIndex) && gamepad.some((each) => buttons.has(each))) return true;
    }
    return false;
  }

  stick(side: 'left' | 'right', gamepadIndex: number | undefined): ex.Vector {
    const [x, y] =
      side === 'left' ? [ex.Axes.LeftStickX, ex.Axes.LeftStickY] : [ex.Axes.RightStickX, ex.Axes.RightStickY];
    // Excalibur's own getAxes misses a stick that was already tilted when the pad was first seen.
    return GAMEPAD_SLOTS.map((slot) => this.#input.gamepads.at(slot))
      .filter((pad) => pad.isConnected && this.#input.enabled && this.#isPad(pad, gamepadIndex))
      .map((pad) => ex.vec(pad.navigatorGamepad?.axes[x] ?? 0, pad.navigatorGamepad?.axes[y] ?? 0))
      .reduce((most, tilt) => (tilt.magnitude > most.magnitude ? tilt : most), ex.Vector.Zero);
  }

  close(): void {
    for (const subscription of [...this.#subscriptions, ...this.#pointerSubscriptions]) subscription.close();
  }

  #isPad(pad: ex.Gamepad, gamepadIndex: number | undefined): boolean {
    return gamepadIndex === undefined || pad === this.#input.gamepads.at(gamepadIndex);
  }

  /** An analogue trigger reports a down for each change of its value, and only the first is a press. */
  #setButton(pad: ex.Gamepad, index: number, isDown: boolean): void {
    const buttons = this.#padButtons?.get(pad) ?? new Set();
    if (!isDown) return void buttons.delete(index);
    if (buttons.has(index)) return;
    this.#padButtons?.set(pad, buttons.add(index));
    this.#onPress(({ gamepad, gamepadIndex }) => gamepad.includes(index) && this.#isPad(pad, gamepadIndex));
  }

  /** Reads the browser's pads. Having Excalibur poll instead would use up the game's own `wasButtonPressed`. */
  #pollGamepads(): void {
    const { gamepads, enabled } = this.#input;
    if (!this.#padButtons || !enabled || !gamepads.supported) return;
    for (const pad of gamepads.getValidGamepads()) {
      const buttons = navigator.getGamepads()[pad.navigatorGamepad.index]?.buttons ?? [];
      for (const [index, { pressed }] of buttons.entries()) this.#setButton(pad, index, pressed);
    }
  }

  /** `useCanvas2DFallback` replaces the receiver of pointer events, and carries none of its listeners over. */
  #watchPointers(): void {
    const { pointers } = this.#input;
    if (pointers === this.#receiver) return;
    this.#receiver = pointers;
    this.#pointers.clear();
    for (const subscription of this.#pointerSubscriptions) subscription.close();
    // A second button of a mouse arrives as a move, not as a down.
    this.#pointerSubscriptions = (['down', 'move', 'up', 'cancel'] as const).map((type) =>
      pointers.on(type, (event) => this.#onPointer(event as ex.PointerEvent)),
    );
  }

  #onPointer({ type, pointerId, button, nativeEvent }: ex.PointerEvent): void {
    const { buttons: reported, timeStamp } = nativeEvent as MouseEvent;
    const own = BUTTON_BITS[button] ?? 0;
    const last = this.#pointers.get(pointerId) ?? { bits: 0, timeStamp };
    const isPress = type === 'down' || (type === 'move' && (reported & own) !== 0);
    if (isPress) this.#onPress(({ pointer }) => hasAny(own, pointer));
    // Excalibur hands over a frame's downs, then its ups, then its moves, whatever order they came in.
    if (timeStamp < last.timeStamp) return;
    const bits = isPress ? reported | own : type === 'move' ? reported & last.bits : 0;
    this.#pointers.set(pointerId, { bits, timeStamp });
  }
}
