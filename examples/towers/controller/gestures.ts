import type * as ex from 'excalibur';
import type { Point } from 'excalibur-scabbard/core';
import { rules } from '../data/index.js';
import type { Campaign } from '../model/campaign.js';
import type { Factory } from '../model/factory.js';
import { crossing, distance } from '../model/geometry.js';

/** Mouse and touch alike: drag or tap from a factory to another to invade, and swipe across a line to cut it. */
export class Gestures {
  readonly #campaign: Campaign;
  #pointerId: number | undefined;

  constructor(campaign: Campaign, { input, canvas }: ex.Engine) {
    this.#campaign = campaign;
    const { pointers } = input;
    // Or a drag that ends over the page's buttons would never be let go.
    canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
    pointers.on('down', (event) => this.#press(event));
    pointers.on('move', (event) => event.pointerId === this.#pointerId && this.#move(event.worldPos));
    pointers.on('up', (event) => event.pointerId === this.#pointerId && this.#release(event.worldPos));
    pointers.on('cancel', () => (campaign.gesture = {}));
  }

  #press({ pointerId, worldPos: point }: ex.PointerEvent): void {
    const campaign = this.#campaign;
    if (!campaign.takesOrders || campaign.gesture.point) return;
    this.#pointerId = pointerId;
    const { source: tapped } = campaign.gesture;
    const factory = this.#factoryAt(point);
    if (tapped && factory) {
      campaign.gesture = {};
      if (factory !== tapped) campaign.invade(tapped, factory);
    } else {
      campaign.gesture = { point, source: factory?.owner === 'player' ? factory : undefined };
    }
  }

  #move(point: Point): void {
    const campaign = this.#campaign;
    const { source, point: last } = campaign.gesture;
    if (!last) return;
    const over = this.#factoryAt(point);
    campaign.gesture = { source, point, over: over === source ? undefined : over };
    if (source) return;
    campaign.cue({ kind: 'swipe', at: point });
    for (const factory of campaign.match.factories) {
      const at = factory.target && crossing(last, point, factory, factory.target);
      if (at) campaign.cut(factory, at);
    }
  }

  #release(point: Point): void {
    const campaign = this.#campaign;
    this.#move(point);
    const { source, over } = campaign.gesture;
    // Let go where it was pressed, a factory stays chosen for a second tap.
    campaign.gesture = source && source === this.#factoryAt(point) ? { source } : {};
    if (source && over) campaign.invade(source, over);
  }

  #factoryAt(point: Point): Factory | undefined {
    return this.#campaign.match.factories.find((factory) => distance(factory, point) <= rules.touch.grabRadius);
  }
}
