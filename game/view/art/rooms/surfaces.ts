// The colour of each pixel of floor and wall, as a function of its place in the room alone.
import { clamp, clouds, dither, mix, noise } from '../../paint/noise.js';
import { brass, type Colour, INK, shade } from '../../paint/palette.js';
import type { Layout } from './layout.js';
import { courses } from './paving.js';
import type { Stone } from './theme.js';

/** Pixels in from the edge of a wall's top: to the end of its coping stones, and to full darkness. */
const COPING = 13;
const DARK = 60;

/** Tones to add for the joints, worn edges and pits of a stone. */
function relief({ x, y, width, height, luck }: Stone, atX: number, atY: number): number {
  const inX = Math.min(x, width - x);
  const inY = Math.min(y, height - y);
  if (inX + inY < 2 + luck * 1.5) return -1;
  if (!inX || !inY) return noise(atX >> 2, atY >> 2) < 0.25 ? -0.5 : -1;
  const base = luck < 0.2 ? -0.5 : luck > 0.62 ? 0.5 : 0;
  if (y === 1 && noise(atX >> 2, atY) < 0.8) return base + 0.5;
  const cracked = (luck * 97) % 1 < 0.14;
  if (cracked && x === Math.round(width * 0.3 + y * 0.4 + noise(y >> 1, luck * 999) * 2)) return -1;
  return base + (noise(atX >> 1, atY, 3) < 0.03 ? -0.5 : 0);
}

/** Rounds to half tones, with a narrow dithered seam. */
const banded = (tones: number, x: number, y: number) => Math.floor(tones * 2 + 0.3 + dither(x, y) * 0.4) / 2;

/** One tile of a room, with what it needs to know of its neighbours. */
export class TileSurface {
  readonly #layout: Layout;
  readonly #column: number;
  readonly #row: number;
  /** What lies near that is not the top of a wall. */
  readonly #openings: Box[] = [];
  readonly #face: { foot: number; height: number } | undefined;
  readonly #isWall: boolean;
  readonly #wet: boolean;
  readonly #solids: Box[];
  readonly #bare: Box[] | undefined;

  constructor(layout: Layout, column: number, row: number) {
    const { size } = layout;
    [this.#layout, this.#column, this.#row] = [layout, column, row];
    this.#isWall = layout.isWall(column, row);
    this.#wet = this.#around((c, r) => layout.mark(c, r) === '~').length > 0;
    this.#solids = this.#around((c, r) => layout.isSolid(c, r));
    const carpeted = (c: number, r: number) => '=PB'.includes(layout.mark(c, r) ?? '.');
    const onCarpet = layout.mark(column, row) === '=' || (carpeted(column, row) && this.#around(carpeted).length > 2);
    this.#bare = onCarpet ? this.#around((c, r) => !carpeted(c, r)) : undefined;
    if (!this.#isWall) return;
    const reach = Math.ceil(DARK / size);
    for (let c = column - reach; c <= column + reach; c++) {
      for (let r = row - reach; r <= row + reach * 2; r++) {
        if (layout.isWall(c, r)) continue;
        const height = layout.faceHeight(c, r - 1);
        if (c === column && r > row && height) this.#face ??= { foot: r * size, height };
        const opening: Box = [c * size, r * size - height, (c + 1) * size, (r + 1) * size];
        // Only the rim of the floor can be the nearest opening.
        const onRim = [
          [1, 0],
          [-1, 0],
          [0, 1],
          [0, -1],
        ].some(([dc, dr]) => layout.isWall(c + dc!, r + dr!));
        if (onRim) this.#openings.push(opening);
      }
    }
  }

  colourAt(x: number, y: number): Colour {
    if (!this.#isWall) return this.#floor(x, y);
    if (!this.#openings.length) return INK;
    const face = this.#face;
    return face && y >= face.foot - face.height ? this.#wallFace(x, face.foot - y, face.height) : this.#wallTop(x, y);
  }

  #floor(x: number, y: number): Colour {
    const colour = this.#carpet(x, y) ?? this.#puddle(x, y) ?? this.#paving(x, y);
    if (!this.#solids.length) return colour;
    // The light comes from the upper left, so walls on those sides throw the longer shadows.
    const shadow = Math.min(distanceTo(this.#solids, x, y) + 5, distanceTo(this.#solids, x - 3, y - 6) + 2);
    return shade(colour, banded(-clamp(1 - shadow / 16), x, y));
  }

  #paving(x: number, y: number): Colour {
    const { theme } = this.#layout;
    const tones = relief(theme.paving(x, y), x, y);
    const growth = clouds(x / 70, y / 50, 1) + noise(x >> 1, y >> 1) * 0.09 + (tones <= -1 ? 0.17 : 0);
    return growth > 0.86 ? theme.growth(2 + Math.max(-0.5, tones)) : theme.stone(2.5 + tones);
  }

  #puddle(x: number, y: number): Colour | undefined {
    if (!this.#wet) return undefined;
    const depth = this.#depth(x, y);
    if (depth < 0) return depth > -0.08 ? shade(this.#paving(x, y), -0.5) : undefined;
    const { ramp, tone, hasSet } = this.#layout.theme.liquid;
    if (hasSet) {
      // It stands proud of the floor, with a lit upper edge, a lip below, and a sheen here and there.
      if (this.#depth(x, y + 2) < 0) return ramp(tone - 1);
      const sheen = clouds(x / 20, y / 9, 7) + dither(x, y) * 0.08 > 0.7 ? 0.5 : 0;
      return ramp(tone + (this.#depth(x - 1, y - 2) < 0 ? 1 : sheen));
    }
    if (this.#depth(x, y - 2) < 0) return ramp(tone - 1);
    if (this.#depth(x, y + 1) < 0 || (y % 3 === 0 && noise((x + y * 5) >> 3, y) < 0.07)) return ramp(tone + 1);
    return ramp(
      tone + (relief(this.#layout.theme.paving(x, y), x, y) <= -1 && depth < 0.35 ? -0.5 : depth < 0.14 ? 0.5 : 0),
    );
  }

  /** Above 0 inside a puddle. */
  #depth(x: number, y: number): number {
    const layout = this.#layout;
    const [u, v] = [x / layout.size - 0.5, y / layout.size - 0.5];
    const [c, r] = [Math.floor(u), Math.floor(v)];
    const along = (row: number) =>
      mix(Number(layout.mark(c, row) === '~'), Number(layout.mark(c + 1, row) === '~'), u - c);
    return mix(along(r), along(r + 1), v - r) - 0.58 + clouds(x / 13, y / 9, 2) * 0.42;
  }

  #carpet(x: number, y: number): Colour | undefined {
    if (!this.#bare) return undefined;
    const inset = Math.floor(distanceTo(this.#bare, x, y));
    const wear = clouds(x / 17, y / 13, 5) + noise(x, y >> 1) * 0.12;
    if (inset < 2 || (inset < 9 && wear > 0.8 + inset * 0.02)) return undefined;
    const { carpet } = this.#layout.theme;
    if (inset === 2) return carpet(0.5);
    if (inset === 5 || (inset === 8 && (x + y) & 2)) return brass(wear > 0.6 ? 1.5 : 2);
    const diamond = Math.abs((x & 31) - 16) + Math.abs((y & 31) - 16);
    const pattern = inset > 10 && (diamond === 13 || diamond < 3 || diamond === 6) ? 0.5 : 0;
    return carpet((inset < 8 ? 1.5 : 1) + (wear > 0.8 && (x + y) & 1 ? 0.5 : pattern));
  }

  #wallFace(x: number, up: number, height: number): Colour {
    const { theme } = this.#layout;
    const fromTop = height - up;
    if (fromTop < 3) return theme.stone(fromTop ? 1 : 0.5);
    if (up <= 7) return theme.stone([0.5, 1.5, 2, 2, 2, 2.5, 3.5][up - 1]! - (x % 24 ? 0 : 1));
    const tones = relief(courses(x, 800 - up, 18, 8), x, up) * 1.4;
    const damp = clouds(x / 9, up / 40, 4) - up / 70 > 0.45;
    return (damp ? theme.growth : theme.stone)(
      (damp ? 1.5 : 2.2) + tones + banded((-fromTop / height) * 0.5, x, up) - (height < 30 ? 0.5 : 0),
    );
  }

  #wallTop(x: number, y: number): Colour {
    const { stone } = this.#layout.theme;
    const inset = Math.floor(distanceTo(this.#openings, x, y));
    if (inset < 1) return stone(0.5);
    if (inset < 2) return stone(4.5);
    if (inset < COPING) {
      const block = courses(x + 8, y + 8, 16, 16, 0);
      const runsAcross = Math.floor(distanceTo(this.#openings, x + 1, y)) === inset;
      if (runsAcross ? !block.x : !block.y) return stone(2);
      return stone((inset > COPING - 3 ? 2.5 : 3.5) - (noise(x >> 1, y, 8) < 0.08 ? 0.5 : 0));
    }
    if (inset < COPING + 2) return stone(0.5);
    if (inset > DARK) return INK;
    const tone = 1.7 + relief(courses(x, y, 22, 14), x, y) * 0.7 - (inset - COPING) / 26;
    return tone + dither(x, y) * 0.4 < 0.5 ? INK : stone(banded(tone, x, y));
  }

  /** The boxes of this tile and its neighbours that pass a test. */
  #around(test: (column: number, row: number) => boolean): Box[] {
    const { size } = this.#layout;
    const boxes: Box[] = [];
    for (let r = this.#row - 1; r <= this.#row + 1; r++) {
      for (let c = this.#column - 1; c <= this.#column + 1; c++) {
        if (test(c, r)) boxes.push([c * size, r * size, (c + 1) * size, (r + 1) * size]);
      }
    }
    return boxes;
  }
}

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Pixels to the nearest box, with square corners. */
function distanceTo(boxes: readonly Box[], x: number, y: number): number {
  let nearest = 99;
  for (const box of boxes)
    nearest = Math.min(nearest, Math.max(box[0] - x - 1, x - box[2], box[1] - y - 1, y - box[3], 0));
  return nearest;
}
