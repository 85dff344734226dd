import { type Action, ACTIONS, nudge } from './actions.js';
import { choose } from './dialogs.js';
import type { Files } from './files.js';
import type { Session } from './session.js';

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const FAR = 8;
const KEY_NAMES: Readonly<Record<string, string>> = { ' ': 'Space', ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc' };

const GESTURES = [
  ['Nudge the box; with Shift, by 8', 'Arrows'],
  ['Drag a copy of a box', 'Alt+drag'],
  ['Zoom', 'Wheel'],
  ['Pan', 'Right drag'],
  ['Add a sprite as a frame', 'Shift+click'],
];

export function keyName(key: string): string {
  const name = KEY_NAMES[key] ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
  return navigator.userAgent.includes('Mac') ? name.replace('Ctrl+', '⌘') : name;
}

export function showShortcuts(session: Session): void {
  const keyed = Object.values<Action>(ACTIONS).flatMap(({ name, keys = [] }) =>
    keys[0] ? [[name, keyName(keys[0])]] : [],
  );
  const list = [...keyed, ...GESTURES].map(([name, key]) => (
    <li key={name}>
      {name} <kbd>{key}</kbd>
    </li>
  ));
  void choose(session, 'Shortcuts', <ul class="shortcuts">{list}</ul>, { close: 'Close' });
}

/** Shift is not named with a sign such as `<`, since it depends on the keyboard whether that needs it. */
function chordOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const isSign = /^[^a-z]$/i.test(key);
  // AltGr, which some keyboards need for brackets, comes as Ctrl and Alt.
  if (altKey) return isSign ? key : '';
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${shiftKey && !isSign ? 'Shift+' : ''}${key.length === 1 ? key.toLowerCase() : key}`;
}

export function handleKey(event: KeyboardEvent, session: Session, files: Files, commitField: () => void): void {
  if (session.dialog) return;
  const chord = chordOf(event);
  const action = Object.values<Action>(ACTIONS).find(({ keys }) => keys?.includes(chord));
  const target = event.target as Element;
  if (target.matches('input:not([type=checkbox]), textarea, select')) {
    const isHistory = (action === ACTIONS.undo || action === ACTIONS.redo) && !target.matches('textarea');
    const isDone = chord === 'Escape' || (chord === 'Enter' && target.matches('input'));
    if (isDone) return commitField();
    if (action !== ACTIONS.save && action !== ACTIONS.open && !isHistory) return;
    commitField();
  }
  // Space presses the control that the keyboard has moved to.
  if (chord === ' ' && target.matches(':is(button, input, summary):focus-visible')) return;

  const arrow = ARROWS[event.key];
  const step = event.shiftKey ? FAR : 1;
  if (arrow && session.history?.work.cursor.box) nudge(session, arrow[0] * step, arrow[1] * step);
  else if (chord === '?') showShortcuts(session);
  else if (action && (action.isEnabled?.(session) ?? true)) action.run(session, files);
  else return;
  event.preventDefault();
}
