// Pushes overlapping solid bodies apart, the lighter one further. Only positions change, and nothing is
// remembered between steps: each pair is relaxed in turn, in an order that follows from the bodies alone.
import { cos, sin } from '../foundation/maths.js';
import { ANGULAR, type BodyStore, MIRRORED, PASSES_THROUGH_BODIES } from './body-store.js';
import { Contact } from './contact.js';
import { Grid } from './grid.js';
import { groupsMeet } from './layer.js';
import { Pose } from './pose.js';

/** Multiples of it point in well-spread directions, which bodies on one point need to part. */
const GOLDEN_ANGLE = 2.399963229728653;
const PASSES = 2;

export class Crowd {
  readonly #store: BodyStore;
  readonly #grid = new Grid();
  readonly #first = new Pose();
  readonly #second = new Pose();
  readonly #contact = new Contact();

  constructor(store: BodyStore) {
    this.#store = store;
  }

  /** Adjusts where the bodies will end the step. */
  separate(): void {
    const { nextX, nextY, radius, flags, bodies } = this.#store;
    const grid = this.#grid;
    grid.clear(bodies.length);
    for (let slot = 0, count = bodies.length; slot < count; slot++) {
      if (radius[slot]! > 0 && !(flags[slot]! & PASSES_THROUGH_BODIES)) {
        grid.add(slot, nextX[slot]!, nextY[slot]!, radius[slot]!);
      }
    }
    if (grid.count < 2) return;
    grid.build();
    const length = grid.findPairs();
    for (let pass = 0; pass < PASSES; pass++) this.#relax(length);

    const { ids, x, y } = grid;
    for (let entry = 0, count = grid.count; entry < count; entry++) {
      nextX[ids[entry]!] = x[entry]!;
      nextY[ids[entry]!] = y[entry]!;
    }
  }

  #relax(length: number): void {
    const { ids, x, y, radius, found } = this.#grid;
    const { flags, groups, inverseMass } = this.#store;
    const contact = this.#contact;
    for (let i = 0; i < length; i += 2) {
      const a = found[i]!;
      const b = found[i + 1]!;
      const slotA = ids[a]!;
      const slotB = ids[b]!;
      const give = inverseMass[slotA]! + inverseMass[slotB]!;
      if (give === 0 || !groupsMeet(groups[slotA]!, groups[slotB]!)) continue;

      let dx = x[a]! - x[b]!;
      let dy = y[a]! - y[b]!;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const depth = radius[a]! + radius[b]! - distance;
      if (depth <= 0) continue;
      let push = depth / (distance * give);
      if (distance < 1e-9 || (flags[slotA]! | flags[slotB]!) & ANGULAR) {
        if (!this.#measureAwkwardPair(a, b)) continue;
        dx = contact.normalX;
        dy = contact.normalY;
        push = -contact.distance / give;
      }
      x[a]! += dx * push * inverseMass[slotA]!;
      y[a]! += dy * push * inverseMass[slotA]!;
      x[b]! -= dx * push * inverseMass[slotB]!;
      y[b]! -= dy * push * inverseMass[slotB]!;
    }
  }

  /** For shapes other than circles, and circles on one point. False if they do not overlap. */
  #measureAwkwardPair(a: number, b: number): boolean {
    const first = this.#place(this.#first, a);
    const second = this.#place(this.#second, b);
    const contact = this.#contact;
    if (!first.geometry.isCircle || !second.geometry.isCircle) return contact.measure(first, second).distance < 0;
    contact.distance = -first.geometry.radius - second.geometry.radius;
    contact.normalX = cos((a + 2 * b) * GOLDEN_ANGLE);
    contact.normalY = sin((a + 2 * b) * GOLDEN_ANGLE);
    return true;
  }

  #place(pose: Pose, entry: number): Pose {
    const { ids, x, y } = this.#grid;
    const { bodies, nextRotation, flags } = this.#store;
    const slot = ids[entry]!;
    return bodies[slot]!.solid!.place(pose, x[entry]!, y[entry]!, nextRotation[slot]!, (flags[slot]! & MIRRORED) !== 0);
  }
}
