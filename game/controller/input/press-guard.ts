// No press that was meant for one screen acts on the next. The guard looks at the page and knows no screen, so it
// covers any control that comes, goes or moves, provided that a different control is a different element.
import type { Point } from 'excalibur-scabbard/core';
import tuning from '../../data/tuning.json';
import { CONFIRM_KEYS } from '../../model/controls.js';
import { isFighting, type ModelView } from '../../model/model.js';

const { withinMs, withinPixels } = tuning.doublePress;

export interface Press {
  /** Which key or button. */
  readonly name: string;
  readonly time: number;
  /** Where a pointer went down. Any other press goes to the focus. */
  readonly point?: Point;
}

export function controlAt({ x, y }: Point): HTMLElement | undefined {
  const element = document.elementFromPoint(x, y);
  return element?.closest('label') ?? element?.closest<HTMLElement>('button, input, select, a') ?? undefined;
}

function isRepeat(first: Press, { name, time, point }: Press): boolean {
  const distance = first.point && point ? Math.hypot(point.x - first.point.x, point.y - first.point.y) : 0;
  return name === first.name && time - first.time < withinMs && distance < withinPixels;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Drops the rest of a double press once its first press has changed what it would act on. */
export class PressGuard {
  readonly #model: ModelView;
  #first: (Press & { time: number; readonly target: unknown }) | undefined;

  constructor(model: ModelView) {
    this.#model = model;
  }

  admits(press: Press): boolean {
    const first = this.#first;
    if (first && isRepeat(first, press) && this.#targetOf(first) !== first.target) {
      // A menu waits until the hammering stops. In a fight, hammering is how one attacks.
      if (!isFighting(this.#model)) first.time = Math.max(first.time, press.time);
      return false;
    }
    this.#first = { ...press, target: this.#targetOf(press) };
    return true;
  }

  /** The player has done something else, so the next press is a new one. */
  reset(): void {
    this.#first = undefined;
  }

  /** It hears each event before the page and the engine do. */
  listen(): void {
    const before = { capture: true, passive: false };
    const onKey = (event: KeyboardEvent) => {
      if (event.repeat) return;
      if (!CONFIRM_KEYS.includes(event.code)) this.reset();
      else if (!this.admits({ name: event.code, time: event.timeStamp })) swallow(event);
    };
    addEventListener('keydown', onKey, before);

    let isStray = false;
    let clicked: unknown;
    const onPointerDown = ({ button, timeStamp, x, y }: PointerEvent) => {
      isStray = !this.admits({ name: `Mouse${button}`, time: timeStamp, point: { x, y } });
    };
    const onClick = (event: MouseEvent) => {
      // `detail` is 0 for a key. Above 1 it is a double click by the system's own measure, which a user can slow down.
      const control = event.detail > 0 ? controlAt(event) : undefined;
      if (event.detail > 0 && (isStray || (event.detail > 1 && control !== clicked))) return swallow(event);
      clicked = control;
      this.#countFromNextFrame();
    };
    addEventListener('pointerdown', onPointerDown, before);
    // A slider moves on `mousedown` or `touchstart`.
    for (const type of ['pointerdown', 'mousedown', 'touchstart'])
      addEventListener(type, (event) => isStray && swallow(event), before);
    addEventListener('click', onClick, before);
  }

  /** A slot that waits for a key takes any press, wherever it lands. */
  #targetOf({ point }: Press): unknown {
    return this.#model.rebinding.value ?? (point ? controlAt(point) : document.activeElement);
  }

  /** However long the next screen takes to come, nobody can have seen it before it is drawn. */
  #countFromNextFrame(): void {
    const first = this.#first;
    if (first) requestAnimationFrame((time) => (first.time = Math.max(first.time, time)));
  }
}
