// Moves the focus through a menu by where things are on the screen, for the arrow keys and the gamepad.
import type { Direction } from '../model/controls.js';
import type { MenuPress } from '../model/model.js';

const FOCUSABLE = 'button:not(:disabled), input:not([hidden]), select, [data-scroll]';
const SCROLL_STEP = 80;
/** How much a step sideways counts against a candidate, compared with a step ahead. */
const SIDEWAYS_COST = 4;
/** Pixels by which neighbours may overlap. */
const OVERLAP = 8;

/** A card's button is small, but the whole card is what the eye moves between. */
const boxOf = (element: Element) => (element.closest('[data-target]') ?? element).getBoundingClientRect();

/** The gaps between two boxes. `ahead` is below 0 unless `to` lies wholly that way, and `behind` likewise. */
function distance(from: DOMRect, to: DOMRect, direction: Direction) {
  const up = from.top - to.bottom;
  const down = to.top - from.bottom;
  const left = from.left - to.right;
  const right = to.left - from.right;
  const gaps = {
    up: [up, down, left, right],
    down: [down, up, left, right],
    left: [left, right, up, down],
    right: [right, left, up, down],
  } as const;
  const [ahead, behind, oneSide, otherSide] = gaps[direction];
  // Among those that are in line, the one that is best centred wins.
  const offCentre = Math.abs(oneSide - otherSide) / 100;
  return { ahead, behind, sideways: Math.max(0, oneSide, otherSide) + offCentre };
}

function neighbour(from: Element, candidates: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const origin = boxOf(from);
  const placed = candidates
    .filter((element) => element !== from)
    .map((element) => ({ element, ...distance(origin, boxOf(element), direction) }))
    .sort((a, b) => a.ahead + a.sideways * SIDEWAYS_COST - (b.ahead + b.sideways * SIDEWAYS_COST));
  // With nothing ahead, the cheapest of those behind is the farthest, so the menu wraps round.
  return (placed.find(({ ahead }) => ahead > -OVERLAP) ?? placed.find(({ behind }) => behind > -OVERLAP))?.element;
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
