// Moves the focus through a menu by where things are on the screen, for the arrow keys and the gamepad.
import type { Direction } from '../model/controls.js';
import type { MenuPress } from '../model/model.js';

const FOCUSABLE = 'button:not(:disabled), input:not([hidden]), select, [data-scroll]';
const SCROLL_STEP = 80;
/** How much a step sideways counts against a candidate, compared with a step ahead. */
const SIDEWAYS_COST = 4;

/** A card's button is small, but the whole card is what the eye moves between. */
const boxOf = (element: Element) => (element.closest('[data-target]') ?? element).getBoundingClientRect();

function distance(from: DOMRect, to: DOMRect, direction: Direction): { ahead: number; sideways: number } {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[direction];
  const [start, end] =
    direction === 'up' || direction === 'down' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const gap = Math.max(0, to[start] - from[end], from[start] - to[end]);
  const offCentre = Math.abs(to[start] + to[end] - from[start] - from[end]) / 2;
  return { ahead, sideways: gap + offCentre / 100 };
}

function neighbour(from: Element, candidates: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const origin = boxOf(from);
  const placed = candidates
    .filter((element) => element !== from)
    .map((element) => ({ element, ...distance(origin, boxOf(element), direction) }))
    .sort((a, b) => a.ahead + a.sideways * SIDEWAYS_COST - (b.ahead + b.sideways * SIDEWAYS_COST));
  const overlap = Math.min(origin.width, origin.height) / 2;
  // Past the end, the cheapest of all is the farthest behind, so the menu wraps round.
  return (placed.find(({ ahead }) => ahead > -overlap) ?? placed[0])?.element;
}

function nudge(slider: HTMLInputElement, steps: number): void {
  slider.valueAsNumber += steps * Number(slider.dataset.stride ?? slider.step);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Returns whether there was room to scroll. */
function scroll(pane: HTMLElement, direction: 'up' | 'down'): boolean {
  const before = pane.scrollTop;
  pane.scrollTop += direction === 'up' ? -SCROLL_STEP : SCROLL_STEP;
  return pane.scrollTop !== before;
}

export function focusableIn(menu: Element): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((element) => element.offsetParent !== null);
}

/** Carries out a press in a menu. Returns whether the focus moved. */
export function navigate(menu: Element, { name }: MenuPress): boolean {
  // An error's Dismiss button belongs to whichever menu is in front.
  const candidates = [menu, ...document.querySelectorAll('.notices')].flatMap(focusableIn);
  const current = candidates.find((element) => element === document.activeElement);
  if (current && name === 'confirm') {
    current.click();
    return false;
  }
  if (current instanceof HTMLInputElement && current.type === 'range' && (name === 'left' || name === 'right')) {
    nudge(current, name === 'left' ? -1 : 1);
    return false;
  }
  if (current?.matches('[data-scroll]') && (name === 'up' || name === 'down') && scroll(current, name)) return false;
  const first = menu.querySelector<HTMLElement>('[data-first]') ?? candidates[0];
  const next = current && name !== 'confirm' ? neighbour(current, candidates, name) : first;
  next?.focus({ preventScroll: true });
  (next?.closest('[data-target]') ?? next)?.scrollIntoView({ block: 'nearest' });
  return next !== undefined;
}
