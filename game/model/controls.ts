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

/** Two slots a control. Each holds a `KeyboardEvent.code`, or `Mouse` or `Pad` and a button's number. */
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

/** A gamepad always walks with its left stick and D-pad. Prompts name the first button. */
export const DEFAULT_PAD_BINDINGS: Bindings = {
  up: [null, null],
  left: [null, null],
  down: [null, null],
  right: [null, null],
  attack: ['Pad2', 'Pad5'],
  heavy_attack: ['Pad3', 'Pad7'],
  dodge: ['Pad0', null],
  block: ['Pad4', 'Pad6'],
  heal: ['Pad1', null],
};

/** The buttons of the standard layout that can be bound: all but Start, the D-pad and Home. */
export const PAD_BUTTON_NAMES: ReadonlyMap<string, string> = new Map(
  ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', '', 'LS', 'RS'].flatMap((name, i) =>
    name ? [[`Pad${i}`, name]] : [],
  ),
);

/** "Shift" means either one, unless the right one is given something else to do. */
const TWIN_KEYS = new Map(['Shift', 'Control', 'Alt'].map((key) => [`${key}Left`, `${key}Right`]));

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
  ...PAD_BUTTON_NAMES,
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

/** All that works a control. */
export function codesOf(bindings: Bindings, control: Control): string[] {
  const own = bindings[control].filter((code) => code !== null);
  const twins = own.flatMap((code) => TWIN_KEYS.get(code) ?? []);
  return [...own, ...twins.filter((twin) => !CONTROLS.some((each) => bindings[each].includes(twin)))];
}

export function controlOf(bindings: Bindings, code: string): Control | undefined {
  return CONTROLS.find((control) => codesOf(bindings, control).includes(code));
}

/** The binding to show in a prompt: the second slots hold the keys for a right hand that has no mouse. */
export function promptCode(bindings: Bindings, control: Control, device: Device): string | undefined {
  const codes = bindings[control].filter((code) => code !== null);
  if (isDirection(control) || device === 'gamepad') return codes[0];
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

/** What became of the control that a rebinding took a key from, if it took one. */
export function describeDisplaced(
  before: Bindings,
  after: Bindings,
  code: string,
  layout?: ReadonlyMap<string, string>,
): string | undefined {
  const [from, to] = [controlOf(before, code), controlOf(after, code)];
  if (!from || !to || from === to) return undefined;
  const left = after[from].flatMap((each) => (each ? [keyName(each, layout)] : []));
  const loser = CONTROL_NAMES[from];
  const now =
    left.length > 0 ? `is now ${left.join(' or ')}` : `now has no ${PAD_BUTTON_NAMES.has(code) ? 'button' : 'key'}`;
  return `${keyName(code, layout)} moved from ${loser} to ${CONTROL_NAMES[to]}. ${loser} ${now}.`;
}
