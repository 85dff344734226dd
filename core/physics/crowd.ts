// Pushes overlapping solid bodies apart, the lighter one further. Only positions change, and nothing is
// remembered between steps: each pair is relaxed in turn, in an order that follows from the bodies alone.
import { cos, sin } from '../foundation/maths.js';
import { ANGULAR, type BodyStore, MIRRORED, withinWorld } from './body-store.js';
import { withRoom } from './columns.js';
import { Contact } from './contact.js';
import { Grid, PAIRING_SIZE_RANGE } from './grid.js';
import { groupsMeet } from './layer.js';
import { Pose } from './pose.js';

/** Multiples of it point in well-spread directions, which bodies on one point need to part. */
const GOLDEN_ANGLE = 2.399963229728653;
const ONE_POINT = 1e-9;
const PASSES = 2;
/** A bit that no layer uses. */
const NOT_ROUND = 1 << 15;

export class Crowd {
  readonly #store: BodyStore;
  readonly #grid = new Grid(PAIRING_SIZE_RANGE);
  readonly #first = new Pose();
  readonly #second = new Pose();
  readonly #contact = new Contact();
  // By grid entry. Traits are a body's interaction groups, and whether it is round.
  #inverseMass = new Float64Array(0);
  #traits = new Int32Array(0);

  constructor(store: BodyStore) {
    this.#store = store;
  }

  /** Adjusts where the bodies will end the step. */
  separate(): void {
    const { nextX, nextY, crowdRadius, bodies } = this.#store;
    const grid = this.#grid;
    grid.build({ count: bodies.length, x: nextX, y: nextY, radius: crowdRadius });
    const length = grid.findPairs();
    if (length === 0) return;
    this.#gather();
    for (let pass = 0; pass < PASSES; pass++) this.#relax(length);
    this.#scatter();
  }

  #gather(): void {
    const { count, slots } = this.#grid;
    const { inverseMass, groups, flags } = this.#store;
    const weights = (this.#inverseMass = withRoom(this.#inverseMass, count));
    const traits = (this.#traits = withRoom(this.#traits, count));
    for (let entry = 0; entry < count; entry++) {
      const slot = slots[entry]!;
      weights[entry] = inverseMass[slot]!;
      traits[entry] = groups[slot]! | (flags[slot]! & ANGULAR ? NOT_ROUND : 0);
    }
  }

  #scatter(): void {
    const { count, slots, x, y } = this.#grid;
    const { nextX, nextY } = this.#store;
    for (let entry = 0; entry < count; entry++) {
      nextX[slots[entry]!] = withinWorld(x[entry]!);
      nextY[slots[entry]!] = withinWorld(y[entry]!);
    }
  }

  #relax(length: number): void {
    const { x, y, radius, found } = this.#grid;
    const inverseMass = this.#inverseMass;
    const traits = this.#traits;
    for (let i = 0; i < length; i += 2) {
      const a = found[i]!;
      const b = found[i + 1]!;
      const giveA = inverseMass[a]!;
      const giveB = inverseMass[b]!;
      if (giveA + giveB === 0 || !groupsMeet(traits[a]!, traits[b]!)) continue;
      const dx = x[a]! - x[b]!;
      const dy = y[a]! - y[b]!;
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance < ONE_POINT || (traits[a]! | traits[b]!) & NOT_ROUND) {
        this.#relaxAwkwardPair(a, b);
        continue;
      }
      const depth = radius[a]! + radius[b]! - distance;
      // Half of this sum is the depth or 0, without a branch.
      const push = (depth + Math.abs(depth)) / (2 * distance * (giveA + giveB));
      x[a]! += dx * push * giveA;
      y[a]! += dy * push * giveA;
      x[b]! -= dx * push * giveB;
      y[b]! -= dy * push * giveB;
    }
  }

  /** For shapes other than circles, and circles on one point. */
  #relaxAwkwardPair(a: number, b: number): void {
    const { x, y } = this.#grid;
    const first = this.#place(this.#first, a);
    const second = this.#place(this.#second, b);
    const contact = this.#contact.measure(first, second);
    if (contact.distance >= 0) return;
    if (first.geometry.isCircle && second.geometry.isCircle) {
      contact.normalX = cos((a + 2 * b) * GOLDEN_ANGLE);
      contact.normalY = sin((a + 2 * b) * GOLDEN_ANGLE);
    }
    const giveA = this.#inverseMass[a]!;
    const giveB = this.#inverseMass[b]!;
    const push = -contact.distance / (giveA + giveB);
    x[a]! += contact.normalX * push * giveA;
    y[a]! += contact.normalY * push * giveA;
    x[b]! -= contact.normalX * push * giveB;
    y[b]! -= contact.normalY * push * giveB;
  }

  #place(pose: Pose, entry: number): Pose {
    const { slots, x, y } = this.#grid;
    const { bodies, nextRotation, flags } = this.#store;
    const slot = slots[entry]!;
    return bodies[slot]!.solid!.place(pose, x[entry]!, y[entry]!, nextRotation[slot]!, (flags[slot]! & MIRRORED) !== 0);
  }
}
