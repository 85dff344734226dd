// The ground that an attack's boxes pass over. Telegraphs and trails are both cut from it, so neither can lie.
import type { AttackConfig } from 'excalibur-scabbard';
import { clamp } from '../../paint/noise.js';

type Box = AttackConfig['boxes'][number];
type Shape = Box['shape'];

export interface Motion {
  readonly boxes: readonly Box[];
  /** Radians that the boxes swing through, centred on the x axis. */
  readonly arc: number;
  /** Pixels that the attacker moves along x meanwhile. */
  readonly travel: number;
}

/** Larger sweeps are sampled more coarsely, to fit in this many cells each way from the attacker. */
const MAX_CELLS = 400;
const MAX_STEPS = 160;

function extentOf(shape: Shape): number {
  switch (shape.kind) {
    case 'circle':
      return shape.radius;
    case 'box':
      return Math.hypot(shape.width, shape.height) / 2;
    case 'capsule':
      return shape.radius + shape.length / 2;
    case 'polygon':
      return Math.max(...shape.points.map(({ x, y }) => Math.hypot(x, y)));
  }
}

function holds(shape: Shape, x: number, y: number): boolean {
  switch (shape.kind) {
    case 'circle':
      return x * x + y * y <= shape.radius ** 2;
    case 'box':
      return Math.abs(x) <= shape.width / 2 && Math.abs(y) <= shape.height / 2;
    case 'capsule':
      return Math.max(0, Math.abs(x) - shape.length / 2) ** 2 + y * y <= shape.radius ** 2;
    case 'polygon': {
      const sides = shape.points.map((a, i) => {
        const b = shape.points[(i + 1) % shape.points.length]!;
        return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
      });
      return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
    }
  }
}

/** How far from the attacker any box can reach. */
export const reachOf = (boxes: readonly Box[]): number =>
  Math.max(0, ...boxes.map(({ shape, offset }) => extentOf(shape) + Math.hypot(offset?.x ?? 0, offset?.y ?? 0)));

/** Pixels to a cell of a motion's sweep. */
export const grainOf = ({ boxes, travel }: Motion): number =>
  Math.ceil((reachOf(boxes) + Math.abs(travel)) / MAX_CELLS) || 1;

/** A grid of cells about the attacker, who aims along x. */
export class Sweep {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The nearest and the farthest that it comes to the attacker, in cells. */
  readonly near: number;
  readonly far: number;
  readonly #covered: Uint8Array;

  constructor(motion: Motion) {
    const { boxes, arc, travel } = motion;
    const grain = grainOf(motion);
    const reach = reachOf(boxes);
    this.top = -Math.ceil(reach / grain) - 2;
    this.left = this.top + Math.floor(Math.min(0, travel) / grain);
    this.height = -2 * this.top;
    this.width = this.height + Math.ceil(Math.abs(travel) / grain);
    this.#covered = new Uint8Array(this.width * this.height);
    const steps = clamp(Math.ceil((Math.abs(arc) * reach + Math.abs(travel)) / (3 * grain)), 1, MAX_STEPS);
    for (let step = arc || travel ? 0 : steps; step <= steps; step++) {
      for (const box of boxes) this.#cover(box, arc * (step / steps - 0.5), (travel * step) / steps, grain);
    }
    let [near, far] = [Infinity, 0];
    this.each((x, y) => {
      near = Math.min(near, Math.hypot(x, y));
      far = Math.max(far, Math.hypot(x, y));
    });
    [this.near, this.far] = [near, far];
  }

  covers(x: number, y: number): boolean {
    return (
      x >= this.left && x < this.left + this.width && this.#covered[(y - this.top) * this.width + x - this.left] === 1
    );
  }

  /** Whether a covered cell is within so many cells of the edge. */
  isRim(x: number, y: number, depth = 1): boolean {
    return !(
      this.covers(x + depth, y) &&
      this.covers(x - depth, y) &&
      this.covers(x, y + depth) &&
      this.covers(x, y - depth)
    );
  }

  each(visit: (x: number, y: number) => void): void {
    for (let i = 0; i < this.#covered.length; i++) {
      if (this.#covered[i]) visit((i % this.width) + this.left, Math.floor(i / this.width) + this.top);
    }
  }

  #cover({ shape, offset = { x: 0, y: 0 }, rotation = 0 }: Box, turn: number, moved: number, grain: number): void {
    const cx = moved + offset.x * Math.cos(turn) - offset.y * Math.sin(turn);
    const cy = offset.x * Math.sin(turn) + offset.y * Math.cos(turn);
    const [cos, sin, extent] = [Math.cos(turn + rotation), Math.sin(turn + rotation), extentOf(shape)];
    for (let y = Math.floor((cy - extent) / grain); y * grain <= cy + extent; y++) {
      for (let x = Math.floor((cx - extent) / grain); x * grain <= cx + extent; x++) {
        const index = (y - this.top) * this.width + x - this.left;
        const dx = (x + 0.5) * grain - cx;
        const dy = (y + 0.5) * grain - cy;
        if (!this.#covered[index] && holds(shape, dx * cos + dy * sin, dy * cos - dx * sin)) this.#covered[index] = 1;
      }
    }
  }
}
