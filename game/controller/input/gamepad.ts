// One reader serves both the fight and the menus, so that the press which closes a menu is never also a dodge.
import type { Point } from 'excalibur-scabbard';
import tuning from '../../data/tuning.json';
import { codesOf, type Direction, FIGHT_ACTIONS, PAD_BUTTON_NAMES } from '../../model/controls.js';
import { isFighting } from '../../model/model.js';
import type { Listening } from './listening.js';
import { finishRebinding } from './rebinding.js';

const { menuTilt } = tuning.sticks;
const { firstMs, nextMs } = tuning.menuRepeat;
const BUTTON = {
  confirm: 'Pad0',
  back: 'Pad1',
  start: 'Pad9',
  up: 'Pad12',
  down: 'Pad13',
  left: 'Pad14',
  right: 'Pad15',
};

interface PadState {
  readonly down: ReadonlySet<string>;
  readonly walk: Point;
  readonly aim: Point;
}

const lengthOf = ({ x, y }: Point) => Math.hypot(x, y);

/** Any other has its buttons and axes in unknown places, and a pedal or a trigger at rest can read as a full tilt. */
export const isStandard = (pad: Gamepad | null): pad is Gamepad => pad?.mapping === 'standard';

/** All connected gamepads, as one. */
function readPads(pads: readonly Gamepad[]): PadState {
  const down = new Set(
    pads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, i) => (pressed ? [`Pad${i}`] : []))),
  );
  const strongest = (sticks: Point[]) => sticks.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a), { x: 0, y: 0 });
  const sticks = (axis: number) => pads.map(({ axes }) => ({ x: axes[axis] ?? 0, y: axes[axis + 1] ?? 0 }));
  const along = (less: string, more: string) => Number(down.has(more)) - Number(down.has(less));
  const cross = { x: along(BUTTON.left, BUTTON.right), y: along(BUTTON.up, BUTTON.down) };
  return { down, walk: strongest([...sticks(0), cross]), aim: strongest(sticks(2)) };
}

function directionOf({ x, y }: Point): Direction | undefined {
  if (Math.hypot(x, y) < menuTilt) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

export class GamepadReader {
  readonly #listening: Listening;
  #wasDown: ReadonlySet<string> = new Set();
  #direction: Direction | undefined;
  #repeatAt = Infinity;

  constructor(listening: Listening) {
    this.#listening = listening;
  }

  /** Browsers give no events for buttons, so this looks on each frame. */
  listen(): void {
    const poll = (time: number) => {
      // The call is missing on a page that is not served securely.
      this.#read(readPads((navigator.getGamepads?.() ?? []).filter(isStandard)), time);
      requestAnimationFrame(poll);
    };
    requestAnimationFrame(poll);
  }

  #read({ down, walk, aim }: PadState, time: number): void {
    const { model, latch, knight, curtain, guard } = this.#listening;
    const wasDown = this.#wasDown;
    const isFresh = (button: string) => down.has(button) && !wasDown.has(button);
    this.#wasDown = down;
    const fresh = [...down].filter(isFresh);
    const meant = fresh.filter((button) => guard.admits({ name: button, time }));
    if (fresh.length > 0 || directionOf(walk) || directionOf(aim)) model.device.set('gamepad');
    if (model.device.value !== 'touch') Object.assign(knight, { walkStick: walk, aimStick: aim });

    const isInFight = isFighting(model);
    for (const action of FIGHT_ACTIONS) {
      const buttons = codesOf(model.profile.value.padBindings, action);
      if (buttons.some(isFresh)) {
        curtain.notePress();
        if (isInFight && buttons.some((button) => meant.includes(button))) latch.press(action);
      } else if (buttons.some((button) => wasDown.has(button)) && !buttons.some((button) => down.has(button))) {
        latch.release(action);
      }
    }

    const direction = this.#menuDirection(walk, time, isInFight);
    if (direction) guard.reset();
    const bindable = meant.find((button) => PAD_BUTTON_NAMES.has(button));
    if (model.rebinding.value?.table === 'padBindings' && !isFresh(BUTTON.start))
      return bindable ? finishRebinding(model, bindable) : undefined;
    const canPress = !isInFight && (model.curtain.value === 'open' || model.overlays.value.length > 0);
    if (isFresh(BUTTON.start) || (canPress && isFresh(BUTTON.back))) this.#listening.back();
    else if (model.rebinding.value) return;
    else if (canPress && meant.includes(BUTTON.confirm)) model.menuPress.set({ name: 'confirm' });
    else if (direction) model.menuPress.set({ name: direction });
  }

  /** A push counts once, and then repeats while it is held. One that began in the fight does not count at all. */
  #menuDirection(walk: Point, time: number, isInFight: boolean): Direction | undefined {
    const direction = directionOf(walk);
    const isNew = direction !== this.#direction;
    this.#direction = direction;
    if (isInFight) this.#repeatAt = Infinity;
    if (isInFight || (!isNew && time < this.#repeatAt)) return undefined;
    this.#repeatAt = time + (isNew ? firstMs : nextMs);
    return direction;
  }
}
