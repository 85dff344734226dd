import * as v from 'valibot';
import { lookUp } from '../foundation/lookup.js';
import { byName } from '../foundation/options.js';
import type { Body } from '../physics/body.js';
import { SIDES, teamsOn } from '../physics/layer.js';
import type { Box } from '../physics/shape.js';
import { frozenBox, hurtbox, type HurtboxBox, soleBox } from './boxes.js';

/** Where something can be hit: one box by its `shape`, or `boxes` by name, or neither for its own outline. */
export interface HurtboxesOptions extends Partial<Box> {
  /** Each can be opened and closed by its name. */
  readonly boxes?: Readonly<Record<string, HurtboxBox>>;
}

/** @internal By name. `undefined` stands for the owner's own outline. */
export type NamedBoxes = ReadonlyMap<string, HurtboxBox | undefined>;

/** @internal The name of a box that was given none. */
export const SOLE_BOX = 'body';

/** @internal */
export const hurtboxFields = { ...soleBox, boxes: v.optional(byName(hurtbox)) };

/** @internal */
export function namedBoxesOf({ shape, offset, rotation, boxes }: HurtboxesOptions): NamedBoxes {
  if (boxes) return new Map(Object.entries(boxes).map(([name, each]) => [name, frozenBox(each)]));
  return new Map([[SOLE_BOX, shape && frozenBox({ shape, offset, rotation })]]);
}

/** @internal Gives a body these hurtboxes in place of any that it has. A neutral one has each box on both sides. */
export function fitHurtboxes(body: Body, teamBits: number, boxes: Iterable<readonly [string, HurtboxBox]>): void {
  for (const hurtbox of body.hurtboxes) hurtbox.remove();
  for (const [name, box] of boxes) {
    for (const team of SIDES) {
      if ((teamBits & teamsOn(team)) === 0) continue;
      const hurtbox = body.addHurtbox(body.team === team ? box : { ...box, team });
      hurtbox.name = name;
      hurtbox.teamBits = teamBits;
      hurtbox.damageMultiplier = box.damageMultiplier ?? 1;
    }
  }
}

/** A set of hurtboxes, each of which can be closed. They begin open. */
export class Hurtboxes {
  /** @internal */
  readonly closed = new Set<string>();
  readonly #boxes: NamedBoxes;
  readonly #onChange: () => void;

  /** @internal */
  constructor(boxes: NamedBoxes, onChange: () => void) {
    this.#boxes = boxes;
    this.#onChange = onChange;
  }

  /** Makes one box hittable again, or all of them. */
  open(name?: string): void {
    this.#setOpen(name, true);
  }

  /** Attacks pass through a closed box. Without a name, it closes all. */
  close(name?: string): void {
    this.#setOpen(name, false);
  }

  /** Without a name, whether any box is open. */
  isOpen(name?: string): boolean {
    if (name === undefined) return this.closed.size < this.#boxes.size;
    if (!this.#boxes.has(name)) lookUp(this.#boxes, 'hurtbox', name);
    return !this.closed.has(name);
  }

  #setOpen(name: string | undefined, isOpen: boolean): void {
    const names = name === undefined ? [...this.#boxes.keys()] : [name];
    const changing = names.filter((each) => this.isOpen(each) !== isOpen);
    for (const each of changing) this.closed[isOpen ? 'delete' : 'add'](each);
    if (changing.length > 0) this.#onChange();
  }
}
