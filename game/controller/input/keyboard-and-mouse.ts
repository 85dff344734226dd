// In a fight the plugin's latch hears the keys and buttons. This does the rest: menus, rebinding and the pointer.
import tuning from '../../data/tuning.json';
import {
  CONFIRM_KEYS,
  controlOf,
  DEBUG_KEY,
  type Direction,
  isDirection,
  isFightAction,
  PAUSE_KEY,
  RESERVED_KEYS,
} from '../../model/controls.js';
import { isFighting, type Model } from '../../model/model.js';
import type { Listening } from './listening.js';
import { controlAt } from './press-guard.js';
import { finishRebinding } from './rebinding.js';

const ARROWS: Record<string, Direction> = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };
const LAST_MOUSE_BUTTON = 2;

function steerMenu(model: Model, event: KeyboardEvent): void {
  const { code, repeat, target } = event;
  const element = target instanceof Element ? target : undefined;
  // A key that is held down must not answer a question that its first press raised.
  if (CONFIRM_KEYS.includes(code)) return repeat ? event.preventDefault() : undefined;
  if (element?.matches('select')) return;

  const isTyping = element?.matches('input[type=text]');
  const control = ARROWS[code] ?? (isTyping ? undefined : controlOf(model.profile.value.bindings, code));
  if (!isDirection(control)) return;
  // In a text field, left and right move the caret until it reaches that end.
  if (isTyping && element instanceof HTMLInputElement) {
    const isInside = control === 'left' ? element.selectionEnd !== 0 : element.selectionStart !== element.value.length;
    if (isInside && (control === 'left' || control === 'right')) return;
  }
  event.preventDefault();
  // A key that is still down from the fight does not wander over the cards.
  if (!repeat || model.screen.value !== 'altar' || model.overlays.value.length > 0)
    model.menuPress.set({ name: control });
}

export function listenToKeyboardAndMouse(listening: Listening): void {
  const { model, knight, curtain } = listening;
  let mouseUsedAt = -Infinity;

  addEventListener('keydown', (event) => {
    const { code, repeat, timeStamp } = event;
    if (model.rebinding.value) {
      event.preventDefault();
      const isBindable = model.rebinding.value.table === 'bindings' && !RESERVED_KEYS.includes(code);
      return repeat ? undefined : finishRebinding(model, isBindable ? code : undefined);
    }
    const control = controlOf(model.profile.value.bindings, code);
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !(control && isFighting(model)));
    if (isShortcut) return;

    // Walking is no sign that the mouse has been put down, but striking or choosing with a key is.
    const isInPlaceOfMouse = !isFighting(model) || control === 'attack' || control === 'heavy_attack';
    const hasLeftMouse = isInPlaceOfMouse && timeStamp - mouseUsedAt > tuning.mouseIdleMs;
    if (model.device.value !== 'mouse' || hasLeftMouse) model.device.set('keyboard');

    if (!repeat && (isFightAction(control) || CONFIRM_KEYS.includes(code))) curtain.notePress();
    const isTyping = event.target instanceof Element && event.target.matches('input[type=text]');
    if (code === PAUSE_KEY) return repeat ? undefined : listening.back();
    if (code === DEBUG_KEY && !isTyping) return repeat ? undefined : listening.toggleDebug();
    if (!isFighting(model)) steerMenu(model, event);
    else if (control) event.preventDefault();
  });

  const notePointer = ({ pointerType, pageX, pageY, timeStamp }: PointerEvent) => {
    model.device.set(pointerType === 'mouse' ? 'mouse' : 'touch');
    if (pointerType !== 'mouse') return;
    knight.mouse = { x: pageX, y: pageY };
    mouseUsedAt = timeStamp;
  };
  addEventListener('pointermove', (event) => (event.movementX || event.movementY) && notePointer(event));

  let isClickSpent = false;
  addEventListener('pointerdown', (event) => {
    notePointer(event);
    curtain.notePress();
    const { pointerType, button } = event;
    const { value: rebinding } = model.rebinding;
    // A left click anywhere but on the waiting slot is meant for what it lands on, such as Done.
    isClickSpent = !!rebinding && (button > 0 || !!controlAt(event)?.matches('.bindings [aria-pressed="true"]'));
    if (!rebinding) return;
    const isBindable = rebinding.table === 'bindings' && pointerType === 'mouse' && button <= LAST_MOUSE_BUTTON;
    finishRebinding(model, isClickSpent && isBindable ? `Mouse${button}` : undefined);
  });
  // The press that was just bound is not also a click on whatever it landed on.
  addEventListener('click', (event) => isClickSpent && event.detail > 0 && event.stopPropagation(), { capture: true });
  addEventListener('contextmenu', (event) => {
    if (!(event.target instanceof Element && event.target.closest('input, .seed, .notice, #loading')))
      event.preventDefault();
  });

  // Only Chromium tells what is printed on the keys, and not in every frame.
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => model.keyLayout.set(layout),
    () => {},
  );
}
