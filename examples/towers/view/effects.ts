// Sparks and jolts. They use Math.random, because nothing cosmetic may draw from the match's streams.
import type { Point } from 'excalibur-scabbard/core';
import type { Cue } from '../model/campaign.js';
import { LIVERY } from './art/ink.js';
import { cross, dot, plus, ring, star } from './art/tokens.js';
import type { Brush, Picture } from './brush.js';

interface Burst {
  readonly count?: number;
  readonly seconds: number;
  /** How far a piece flies, and how far it rises meanwhile. */
  readonly reach?: number;
  readonly rise?: number;
  readonly scale: readonly [from: number, to: number];
}

interface Piece extends Burst {
  readonly picture: Picture;
  readonly from: Point;
  readonly way: Point;
  age: number;
}

const GOLD = '#ffd34d';

export class Effects {
  #pieces: Piece[] = [];
  readonly #jolts = new Map<Point, { age: number; readonly force: number }>();

  /** How far a factory is squashed just now: 0 at rest. */
  squashOf(factory: Point): number {
    const { age, force } = this.#jolts.get(factory) ?? { age: 0, force: 0 };
    return force * Math.cos(age * 26) * Math.exp(-age * 8);
  }

  show(cue: Cue): void {
    const burst = (picture: Picture, options: Burst) => cue.at && this.#burst(picture, cue.at, options);
    const jolt = (force: number) => cue.at && this.#jolts.set(cue.at, { age: 0, force });
    switch (cue.kind) {
      case 'open':
        this.#pieces = [];
        this.#jolts.clear();
        break;
      case 'clash':
        burst(dot('#fff'), { count: 4, seconds: 0.4, reach: 16, rise: 10, scale: [0.8, 0.2] });
        burst(star(GOLD), { seconds: 0.25, rise: 8, scale: [1.5, 0.5] });
        break;
      case 'damage':
        jolt(0.07);
        burst(dot('#8d8798'), { count: 4, seconds: 0.4, reach: 44, scale: [0.45, 0.2] });
        break;
      case 'heal':
        burst(plus, { seconds: 0.7, reach: 24, rise: 40, scale: [1.1, 0.8] });
        break;
      case 'capture':
        jolt(0.3);
        burst(ring('#fff'), { seconds: 0.6, scale: [0.4, 2.6] });
        burst(dot('#fff'), { count: 12, seconds: 0.6, reach: 54, scale: [2, 0.4] });
        burst(star(LIVERY[cue.at.owner].main), { count: 16, seconds: 0.9, reach: 100, rise: 30, scale: [1.1, 0.4] });
        break;
      case 'level':
        jolt(-0.22);
        burst(star(GOLD), { count: 10, seconds: 0.9, reach: 44, rise: 70, scale: [1.1, 0.3] });
        break;
      case 'order':
        jolt(0.12);
        burst(ring(LIVERY[cue.at.owner].main), { seconds: 0.4, scale: [0.6, 1.4] });
        break;
      case 'cut':
        burst(dot(LIVERY.player.main), { count: 12, seconds: 0.5, reach: 50, scale: [0.6, 0.2] });
        break;
      case 'swipe':
        burst(dot('#fff'), { seconds: 0.3, scale: [0.8, 0.1] });
        break;
      case 'refuse':
        burst(cross, { seconds: 0.8, rise: 14, scale: [1.4, 1] });
        break;
    }
  }

  draw(brush: Brush, upright: (point: Point) => Point, seconds: number): void {
    for (const jolt of this.#jolts.values()) jolt.age += seconds;
    this.#pieces = this.#pieces.filter((piece) => (piece.age += seconds) < piece.seconds);
    for (const { picture, from, way, age, seconds: life, rise = 0, scale } of this.#pieces) {
      const eased = 1 - (1 - age / life) ** 3;
      const { x, y } = upright(from);
      const at = { x: x + way.x * eased, y: y + (way.y - rise) * eased };
      const opacity = Math.min(1, 2 - (2 * age) / life);
      brush.stamp(picture, at, { scale: scale[0] + (scale[1] - scale[0]) * eased, opacity });
    }
  }

  #burst(picture: Picture, from: Point, burst: Burst): void {
    for (let left = burst.count ?? 1; left > 0; left--) {
      const [angle, reach] = [Math.random() * 2 * Math.PI, (burst.reach ?? 0) * (0.5 + Math.random() / 2)];
      const way = { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
      this.#pieces.push({ ...burst, picture, from, way, age: 0 });
    }
  }
}
