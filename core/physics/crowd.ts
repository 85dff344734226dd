// Pushes overlapping solid bodies apart, the lighter one further. Only positions change, and nothing is
// remembered between steps: each pair is relaxed in turn, in an order that follows from the bodies alone.
// The kernel finds the pairs and relaxes the round ones. It hands the rest back here.
import { cos, sin } from '../foundation/maths.js';
import { type BodyStore, MIRRORED } from './body-store.js';
import { Contact } from './contact.js';
import { MAX_COORDINATE } from './limits.js';
import { Pose } from './pose.js';

/** Multiples of it point in well-spread directions, which bodies on one point need to part. */
const GOLDEN_ANGLE = 2.399963229728653;
const PASSES = 2;

// The kernel's `circles` has four numbers for each entry.
const [X, Y, GIVE] = [0, 1, 3];

export class Crowd {
  readonly #store: BodyStore;
  readonly #first = new Pose();
  readonly #second = new Pose();
  readonly #contact = new Contact();

  constructor(store: BodyStore) {
    this.#store = store;
  }

  /** Adjusts where the bodies will end the step. */
  separate(): void {
    const { kernel, crowdRadius, inverseMass, groups, work } = this.#store;
    const { passes } = kernel;
    kernel.copyIn('reach', crowdRadius);
    const pairs = passes.pairCrowd(work.crowdPairs.limit);
    work.crowdPairs.spend(pairs);
    if (pairs === 0) return;
    kernel.copyIn('inverseMass', inverseMass);
    kernel.copyIntegersIn('groups', groups);
    passes.schedulePairs(pairs);
    const schedule = kernel.integers('schedule');
    for (let pass = 0; pass < PASSES; pass++) {
      for (let i = passes.relaxRoundPairs(0, pairs); i < pairs; i = passes.relaxRoundPairs(i + 1, pairs)) {
        this.#relaxAwkwardPair(schedule[2 * i]!, schedule[2 * i + 1]!);
      }
    }
    passes.scatterCrowd(MAX_COORDINATE);
  }

  /** For shapes other than circles, and circles on one point. */
  #relaxAwkwardPair(a: number, b: number): void {
    const circles = this.#store.kernel.numbers('circles');
    const first = this.#place(this.#first, circles, a);
    const second = this.#place(this.#second, circles, b);
    const contact = this.#contact.measure(first, second);
    if (contact.distance >= 0) return;
    if (first.geometry.isCircle && second.geometry.isCircle) {
      contact.normalX = cos((a + 2 * b) * GOLDEN_ANGLE);
      contact.normalY = sin((a + 2 * b) * GOLDEN_ANGLE);
    }
    const giveA = circles[4 * a + GIVE]!;
    const giveB = circles[4 * b + GIVE]!;
    const push = -contact.distance / (giveA + giveB);
    circles[4 * a + X]! += contact.normalX * push * giveA;
    circles[4 * a + Y]! += contact.normalY * push * giveA;
    circles[4 * b + X]! -= contact.normalX * push * giveB;
    circles[4 * b + Y]! -= contact.normalY * push * giveB;
  }

  #place(pose: Pose, circles: Float64Array, entry: number): Pose {
    const { kernel, bodies, nextRotation, flags } = this.#store;
    const slot = kernel.integers('crowdSlots')[entry]!;
    const isMirrored = (flags[slot]! & MIRRORED) !== 0;
    return bodies[slot]!.solid!.place(
      pose,
      circles[4 * entry + X]!,
      circles[4 * entry + Y]!,
      nextRotation[slot]!,
      isMirrored,
    );
  }
}
