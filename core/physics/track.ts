// One part of a body over one step: the body moves in a straight line and turns at a steady rate.
import { hypot } from '../foundation/maths.js';
import { type BodyStore, MIRRORED } from './body-store.js';
import type { Hitbox } from './hitbox.js';
import type { Part } from './part.js';
import { Pose } from './pose.js';

export class Track {
  /** Where the part is at the time last given to `seek`. */
  readonly pose = new Pose();
  /** The body's start and its move. */
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  /** The furthest that turning can carry any point of the outline. */
  swing = 0;
  #part!: Part;
  #rotation = 0;
  #turn = 0;
  #isMirrored = false;

  /** Follows a part, from the start of the step. An aimed hitbox turns it in place of the body. */
  follow(store: BodyStore, slot: number, part: Part, hitbox?: Hitbox): void {
    this.#part = part;
    this.x = store.x[slot]!;
    this.y = store.y[slot]!;
    this.dx = store.nextX[slot]! - this.x;
    this.dy = store.nextY[slot]! - this.y;
    this.#rotation = hitbox?.isAimed ? hitbox.rotation : store.rotation[slot]!;
    this.#turn = (hitbox?.isAimed ? hitbox.nextRotation : store.nextRotation[slot]!) - this.#rotation;
    this.#isMirrored = hitbox?.isAimed ? hitbox.isMirrored : (store.flags[slot]! & MIRRORED) !== 0;
    this.swing = Math.abs(this.#turn) * part.lever;
    this.seek(0);
  }

  /** How far the step would carry a point that is this far from the body's origin. */
  travelAt(x: number, y: number): number {
    return hypot(this.dx - this.#turn * y, this.dy + this.#turn * x);
  }

  seek(time: number): Pose {
    const rotation = this.#rotation + this.#turn * time;
    return this.#part.place(this.pose, this.x + this.dx * time, this.y + this.dy * time, rotation, this.#isMirrored);
  }
}
