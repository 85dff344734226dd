// Pushes overlapping solid bodies apart, the lighter one further. Only positions change, and nothing is
// remembered between steps: each pair is relaxed in turn, in an order that follows from the bodies alone.
import { cos, sin } from '../foundation/maths.js';
import { ANGULAR, type BodyStore, MIRRORED, withinWorld } from './body-store.js';
import { withRoom } from './columns.js';
import { Contact } from './contact.js';
import { groupsMeet } from './layer.js';
import { PairGrid } from './pair-grid.js';
import { Pose } from './pose.js';

/** Multiples of it point in well-spread directions, which bodies on one point need to part. */
const GOLDEN_ANGLE = 2.399963229728653;
const ONE_POINT = 1e-9;
const PASSES = 2;
/** A bit that no layer uses. */
const NOT_ROUND = 1 << 15;

export class Crowd {
  readonly #store: BodyStore;
  readonly #grid = new PairGrid();
  readonly #first = new Pose();
  readonly #second = new Pose();
  readonly #contact = new Contact();
  /** By grid entry: a body's interaction groups, and whether it is round. Its inverse mass goes with its circle. */
  #traits = new Int32Array(0);

  constructor(store: BodyStore) {
    this.#store = store;
  }

  /** Adjusts where the bodies will end the step. */
  separate(): void {
    const { nextX, nextY, crowdRadius, bodies, work } = this.#store;
    const grid = this.#grid;
    grid.build({ count: bodies.length, x: nextX, y: nextY, radius: crowdRadius });
    const length = grid.findPairs(work.crowdPairs.limit);
    work.crowdPairs.spend(length / 2);
    if (length === 0) return;
    this.#gather();
    for (let pass = 0; pass < PASSES; pass++) {
      for (let i = this.#relaxRoundPairs(0, length); i < length; i = this.#relaxRoundPairs(i + 2, length)) {
        this.#relaxAwkwardPair(grid.found[i]!, grid.found[i + 1]!);
      }
    }
    this.#scatter();
  }

  #gather(): void {
    const { count, slots, circles } = this.#grid;
    const { inverseMass, groups, flags } = this.#store;
    const traits = (this.#traits = withRoom(this.#traits, count));
    for (let entry = 0; entry < count; entry++) {
      const slot = slots[entry]!;
      circles[(entry << 2) | 3] = inverseMass[slot]!;
      traits[entry] = groups[slot]! | (flags[slot]! & ANGULAR ? NOT_ROUND : 0);
    }
  }

  #scatter(): void {
    const { count, slots, circles } = this.#grid;
    const { nextX, nextY } = this.#store;
    for (let entry = 0; entry < count; entry++) {
      const slot = slots[entry]!;
      nextX[slot] = withinWorld(circles[entry << 2]!);
      nextY[slot] = withinWorld(circles[(entry << 2) | 1]!);
    }
  }

  /** Goes as far as the next awkward pair, and returns its place. With no call in the loop, V8 checks each array once. */
  #relaxRoundPairs(start: number, length: number): number {
    const { circles, found } = this.#grid;
    const traits = this.#traits;
    let i = start;
    for (; i < length; i += 2) {
      const first = found[i]!;
      const second = found[i | 1]!;
      const a = first << 2;
      const b = second << 2;
      const ax = circles[a]!;
      const ay = circles[a | 1]!;
      const bx = circles[b]!;
      const by = circles[b | 1]!;
      const giveA = circles[a | 3]!;
      const giveB = circles[b | 3]!;
      const traitsA = traits[first]!;
      const traitsB = traits[second]!;
      if (!groupsMeet(traitsA, traitsB) || giveA + giveB === 0) continue;
      const dx = ax - bx;
      const dy = ay - by;
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance < ONE_POINT || (traitsA | traitsB) & NOT_ROUND) break;
      const depth = circles[a | 2]! + circles[b | 2]! - distance;
      // Half of this sum is the depth or 0, without a branch.
      const push = (depth + Math.abs(depth)) / (2 * distance * (giveA + giveB));
      circles[a] = ax + dx * push * giveA;
      circles[a | 1] = ay + dy * push * giveA;
      circles[b] = bx - dx * push * giveB;
      circles[b | 1] = by - dy * push * giveB;
    }
    return i;
  }

  /** For shapes other than circles, and circles on one point. */
  #relaxAwkwardPair(a: number, b: number): void {
    const { circles } = this.#grid;
    const first = this.#place(this.#first, a);
    const second = this.#place(this.#second, b);
    const contact = this.#contact.measure(first, second);
    if (contact.distance >= 0) return;
    if (first.geometry.isCircle && second.geometry.isCircle) {
      contact.normalX = cos((a + 2 * b) * GOLDEN_ANGLE);
      contact.normalY = sin((a + 2 * b) * GOLDEN_ANGLE);
    }
    const giveA = circles[(a << 2) | 3]!;
    const giveB = circles[(b << 2) | 3]!;
    const push = -contact.distance / (giveA + giveB);
    circles[a << 2]! += contact.normalX * push * giveA;
    circles[(a << 2) | 1]! += contact.normalY * push * giveA;
    circles[b << 2]! -= contact.normalX * push * giveB;
    circles[(b << 2) | 1]! -= contact.normalY * push * giveB;
  }

  #place(pose: Pose, entry: number): Pose {
    const { slots, circles } = this.#grid;
    const { bodies, nextRotation, flags } = this.#store;
    const slot = slots[entry]!;
    const x = circles[entry << 2]!;
    const y = circles[(entry << 2) | 1]!;
    return bodies[slot]!.solid!.place(pose, x, y, nextRotation[slot]!, (flags[slot]! & MIRRORED) !== 0);
  }
}
