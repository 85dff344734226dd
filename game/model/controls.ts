// What the player can press, and what each device calls it.
export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export const FIGHT_ACTIONS = ['attack', 'heavy_attack', 'dodge', 'block', 'heal'] as const;
export const CONTROLS = [...DIRECTIONS, ...FIGHT_ACTIONS] as const;

export type Direction = (typeof DIRECTIONS)[number];
export type FightAction = (typeof FIGHT_ACTIONS)[number];
export type Control = (typeof CONTROLS)[number];

/** `mouse` is keyboard and mouse together; `keyboard` is the keyboard alone. */
export type Device = 'mouse' | 'keyboard' | 'gamepad' | 'touch';

export type Slot = 0 | 1;

export type Slots = readonly [string | null, string | null];

/** Two slots a control. Each holds a `KeyboardEvent.code`, or `Mouse` and a button's number. */
export type Bindings = Readonly<Record<Control, Slots>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  attack: ['Mouse0', 'KeyJ'],
  heavy_attack: ['Mouse2', 'KeyK'],
  dodge: ['Space', null],
  block: ['ShiftLeft', 'KeyL'],
  heal: ['KeyE', null],
};

export const CONFIRM_KEYS: readonly string[] = ['Enter', 'NumpadEnter', 'Space'];
export const PAUSE_KEY = 'Escape';
export const DEBUG_KEY = 'Backquote';
export const RESERVED_KEYS: readonly string[] = [PAUSE_KEY, DEBUG_KEY, 'Tab', 'MetaLeft', 'MetaRight'];

/** Buttons of the standard gamepad layout. Prompts name the first. */
export const PAD_BUTTONS: Readonly<Record<FightAction, readonly number[]>> = {
  attack: [2, 5],
  heavy_attack: [3, 7],
  dodge: [0],
  block: [4, 6],
  heal: [1],
};

export const PAD_BUTTON_NAMES: readonly string[] = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT'];

export const CONTROL_NAMES: Readonly<Record<Control, string>> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  attack: 'Attack',
  heavy_attack: 'Heavy',
  dodge: 'Dodge',
  block: 'Block',
  heal: 'Heal',
};

const KEY_NAMES = new Map([
  ['Mouse0', 'Left click'],
  ['Mouse1', 'Middle click'],
  ['Mouse2', 'Right click'],
  ['ArrowUp', '↑'],
  ['ArrowLeft', '←'],
  ['ArrowDown', '↓'],
  ['ArrowRight', '→'],
  ['ShiftLeft', 'Shift'],
  ['ControlLeft', 'Ctrl'],
  ['AltLeft', 'Alt'],
]);

export function isMouseCode(code: string): boolean {
  return code.startsWith('Mouse');
}

export function isDirection(control: string | undefined): control is Direction {
  return DIRECTIONS.some((direction) => direction === control);
}

export function isFightAction(control: string | undefined): control is FightAction {
  return FIGHT_ACTIONS.some((action) => action === control);
}

/** @param layout What is printed on each key, where the browser tells. */
export function keyName(code: string, layout?: ReadonlyMap<string, string>): string {
  const spaced = code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  return KEY_NAMES.get(code) ?? layout?.get(code)?.toUpperCase() ?? spaced;
}

export function controlOf(bindings: Bindings, code: string): Control | undefined {
  return CONTROLS.find((control) => bindings[control].includes(code));
}

/** The binding to show in a prompt: the second slots hold the keys for a right hand that has no mouse. */
export function promptCode(bindings: Bindings, control: Control, device: Device): string | undefined {
  const codes = bindings[control].filter((code) => code !== null);
  if (isDirection(control)) return codes[0];
  return (device === 'mouse' ? codes.find(isMouseCode) : codes.findLast((code) => !isMouseCode(code))) ?? codes[0];
}

/** A key that is in use elsewhere changes places with this slot's, so that no key ever does two things. */
export function rebind(bindings: Bindings, control: Control, slot: Slot, code: string): Bindings {
  const displaced = bindings[control][slot];
  const swapped = CONTROLS.map((each) => [
    each,
    bindings[each].map((held, i) => (each === control && i === slot ? code : held === code ? displaced : held)),
  ]);
  return Object.fromEntries(swapped);
}
