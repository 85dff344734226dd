// Paints solid forms as pixel art: each is lit from the upper left in whole tones of one ramp, and darkens the edge of
// whatever it covers, so that parts stay apart. Faces and other fine work are stamped from pixel maps.
import { Bitmap } from './bitmap.js';
import { clamp, mix } from './noise.js';
import { bile, bone, brass, CLEAR, type Colour, cold, crimson, flame, INK, type Ramp } from './palette.js';
import { rampOf, shade, toneOf } from './palette.js';

export type Xy = readonly [x: number, y: number];

/** Rows of characters: a digit is a tone of the stamp's ramp, a letter is from the legend, and the rest are clear. */
export type PixelMap = string;

export interface Finish {
  /** Tones lighter or darker than usual. */
  readonly tone?: number;
  /** Takes a highlight, as metal and wet things do. */
  readonly gloss?: boolean;
  /** Melts into what is behind it, without a dark edge. */
  readonly soft?: boolean;
  /** For a drape: how many folds hang in it. */
  readonly folds?: number;
  /** Tones to add at each pixel. */
  readonly grain?: (x: number, y: number) => number;
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly angle?: number;
  readonly scale?: number;
  readonly mirrored?: boolean;
}

const LEGEND: Readonly<Record<string, Colour>> = {
  k: INK,
  w: bone(5),
  W: flame(5),
  y: flame(4),
  o: flame(3),
  O: flame(2),
  r: crimson(4),
  R: crimson(2),
  c: cold(4),
  C: cold(5),
  b: cold(2),
  g: brass(4),
  G: brass(2),
  l: bile(4),
};

const SIDES: readonly Xy[] = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
];

/** The tone of a surface whose normal leans this far right and down. */
function lit(nx: number, ny: number, gloss = false): number {
  const light = -0.45 * nx - 0.68 * ny + 0.58 * Math.sqrt(Math.max(0, 1 - nx * nx - ny * ny));
  if (light > 0.93 && gloss) return 5;
  return light > 0.74 ? 4 : light > 0.3 ? 3 : light > -0.25 ? 2 : 1;
}

const rowsOf = (map: PixelMap): string[] => map.trim().split(/\s+/);

/** Reads `x, y, x, y, ...` as points. */
const pairs = (flat: readonly number[]): Xy[] => flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]!] as const]));

export class Painter {
  #place = (x: number, y: number): Xy => [x, y];
  #scale = 1;

  constructor(readonly bitmap: Bitmap) {}

  /** Paints in a moved, turned or scaled frame. Stamps and dots move with it, but stay upright and keep their size. */
  at({ x = 0, y = 0, angle = 0, scale = 1, mirrored = false }: Placement, paint: () => void): void {
    const [outer, outerScale] = [this.#place, this.#scale];
    const [cos, sin, side] = [Math.cos(angle) * scale, Math.sin(angle) * scale, mirrored ? -1 : 1];
    this.#place = (px, py) => outer(x + side * (px * cos - py * sin), y + px * sin + py * cos);
    this.#scale *= scale;
    paint();
    [this.#place, this.#scale] = [outer, outerScale];
  }

  /** An ellipsoid. */
  ball(x: number, y: number, rx: number, ry: number, ramp: Ramp, finish: Finish = {}): void {
    const [cx, cy] = this.#place(x, y);
    const [tipX, tipY] = this.#place(x + 1, y);
    const scale = this.#scale;
    const [cos, sin] = [(tipX - cx) / scale, (tipY - cy) / scale];
    this.#form([[cx, cy]], Math.max(rx, ry) * scale, ramp, finish, (px, py) => {
      const u = ((px - cx) * cos + (py - cy) * sin) / (rx * scale);
      const v = ((py - cy) * cos - (px - cx) * sin) / (ry * scale);
      return u * u + v * v > 1 ? undefined : lit(u * cos - v * sin, u * sin + v * cos, finish.gloss);
    });
  }

  /** A flat ellipse of one colour, which may be clear. */
  disc(x: number, y: number, rx: number, ry: number, colour: Colour): void {
    this.ball(x, y, rx, ry, () => colour, { soft: true });
  }

  /** A round limb through the points `x, y, x, y, ...`, tapering from one radius to the other. */
  limb(path: readonly number[], from: number, to: number, ramp: Ramp, finish: Finish = {}): void {
    const points = this.#points(path);
    this.#form(points, Math.max(from, to) * this.#scale, ramp, finish, (px, py) => {
      let [nearest, nx, ny] = [1, 0, 0];
      for (let i = 1; i < points.length; i++) {
        const [[ax, ay], [bx, by]] = [points[i - 1]!, points[i]!];
        const along = clamp(((px - ax) * (bx - ax) + (py - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1));
        const radius = mix(from, to, (i - 1 + along) / (points.length - 1)) * this.#scale;
        const [dx, dy] = [(px - mix(ax, bx, along)) / radius, (py - mix(ay, by, along)) / radius];
        if (dx * dx + dy * dy < nearest) [nearest, nx, ny] = [dx * dx + dy * dy, dx, dy];
      }
      return nearest < 1 ? lit(nx, ny, finish.gloss) : undefined;
    });
  }

  /** A polygon that is round from side to side, like a robe, a bell or a column. */
  drape(outline: readonly number[], ramp: Ramp, finish: Finish = {}): void {
    const points = this.#points(outline);
    const cutsAt = scanner(points);
    this.#form(points, 0, ramp, finish, (px, py) => {
      const cuts = cutsAt(py);
      if (!within(cuts, px)) return undefined;
      const across = (px - Math.min(...cuts)) / (Math.max(...cuts) - Math.min(...cuts));
      const fold = finish.folds && Math.sin((across * finish.folds + py * 0.015) * Math.PI * 2) > 0.55 ? 1 : 0;
      const shine = finish.gloss && Math.abs(across - 0.26) < 0.06 ? 1 : 0;
      return Math.max(1, lit(across * 2 - 1, -0.22) - fold + shine);
    });
  }

  /** A flat polygon with a bevelled edge. */
  plate(outline: readonly number[], ramp: Ramp, finish: Finish = {}): void {
    const points = this.#points(outline);
    const cutsAt = scanner(points);
    const inside = (x: number, y: number) => within(cutsAt(y), x);
    this.#form(points, 0, ramp, finish, (px, py) => {
      if (!inside(px, py)) return undefined;
      if (!inside(px, py - 1) || !inside(px - 1, py)) return finish.gloss ? 5 : 4;
      return inside(px, py + 1) && inside(px + 1, py) ? 3 : 2;
    });
  }

  /** A polygon of one colour, which may be clear. */
  fill(outline: readonly number[], colour: Colour): void {
    this.plate(outline, () => colour, { soft: true });
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour): void {
    this.fill(box(x, y, width, height), colour);
  }

  /** A line one pixel wide. */
  line(path: readonly number[], colour: Colour): void {
    const points = this.#points(path).map(([x, y]): Xy => [Math.floor(x), Math.floor(y)]);
    for (let i = 1; i < points.length; i++) {
      const [[ax, ay], [bx, by]] = [points[i - 1]!, points[i]!];
      const steps = Math.max(Math.abs(bx - ax), Math.abs(by - ay), 1);
      for (let step = 0; step <= steps; step++) {
        this.bitmap.set(Math.round(mix(ax, bx, step / steps)), Math.round(mix(ay, by, step / steps)), colour);
      }
    }
  }

  dot(x: number, y: number, colour: Colour): void {
    this.bitmap.set(...this.#place(x, y), colour);
  }

  /** A pixel map, centred on the given place. */
  stamp(map: PixelMap, x: number, y: number, ramp: Ramp, finish: Finish = {}): void {
    const rows = rowsOf(map);
    const [cx, cy] = this.#place(x, y);
    const [left, top] = [Math.round(cx - rows[0]!.length / 2), Math.round(cy - rows.length / 2)];
    const cells = rows.flatMap((row, down) =>
      row.split('').flatMap((mark, across): Cell[] => {
        const colour = /\d/.test(mark) ? ramp(Number(mark) + (finish.tone ?? 0)) : LEGEND[mark];
        return colour ? [[left + across, top + down, colour]] : [];
      }),
    );
    this.#lay(cells, finish);
  }

  /** Rings all that is painted so far, in the darkest tone of each material unless given a colour. */
  outline(colour?: Colour): void {
    const before = this.bitmap.blank().paste(this.bitmap);
    before.each((x, y, inner) => {
      for (const [dx, dy] of SIDES) {
        if (!before.get(x + dx, y + dy)) this.bitmap.set(x + dx, y + dy, colour ?? rampOf(inner)(0));
      }
    });
  }

  #points(flat: readonly number[]): Xy[] {
    return pairs(flat).map(([x, y]) => this.#place(x, y));
  }

  #form(points: Xy[], reach: number, ramp: Ramp, finish: Finish, toneAt: (x: number, y: number) => number | undefined) {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, right] = [Math.floor(Math.min(...xs) - reach), Math.max(...xs) + reach];
    const [top, bottom] = [Math.floor(Math.min(...ys) - reach), Math.max(...ys) + reach];
    const cells: Cell[] = [];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const tone = toneAt(x + 0.5, y + 0.5);
        if (tone === undefined) continue;
        cells.push([x, y, ramp(Math.max(0.5, tone + (finish.tone ?? 0) + (finish.grain?.(x, y) ?? 0)))]);
      }
    }
    this.#lay(cells, finish);
  }

  #lay(cells: readonly Cell[], { soft }: Finish): void {
    const { bitmap } = this;
    const edges: Cell[] = [];
    // Cleared first, so that only what lies outside the shape is found behind its rim.
    for (const [x, y] of cells) bitmap.set(x, y, CLEAR);
    for (const [x, y] of soft ? [] : cells) {
      for (const [dx, dy] of SIDES) {
        const behind = bitmap.get(x + dx, y + dy);
        if (behind !== CLEAR && toneOf(behind) > 1) {
          edges.push([x + dx, y + dy, shade(behind, -Math.min(dy < 0 ? 1 : 2, toneOf(behind) - 0.5))]);
        }
      }
    }
    for (const [x, y, colour] of [...edges, ...cells]) bitmap.set(x, y, colour);
  }
}

type Cell = readonly [x: number, y: number, colour: Colour];

function crossings(points: readonly Xy[], y: number): number[] {
  const cuts: number[] = [];
  points.forEach(([ax, ay], i) => {
    const [bx, by] = points[(i + 1) % points.length]!;
    if (ay <= y !== by <= y) cuts.push(mix(ax, bx, (y - ay) / (by - ay)));
  });
  return cuts;
}

/** Gives where a polygon's edges cross each row, working each row out once. */
function scanner(points: readonly Xy[]): (y: number) => number[] {
  const rows = new Map<number, number[]>();
  return (y) => rows.get(y) ?? rows.set(y, crossings(points, y)).get(y)!;
}

function within(cuts: readonly number[], x: number): boolean {
  let inside = false;
  for (const cut of cuts) if (cut <= x) inside = !inside;
  return inside;
}

/** The outline of a rectangle. */
export const box = (x: number, y: number, width: number, height: number): number[] => [
  x,
  y,
  x + width,
  y,
  x + width,
  y + height,
  x,
  y + height,
];

/** Points along part of an ellipse. */
export function arc(x: number, y: number, rx: number, ry: number, from = 0, to = Math.PI * 2): number[] {
  const steps = Math.ceil(Math.abs(to - from) * Math.sqrt(Math.max(rx, ry)) * 0.8) + 1;
  return Array.from({ length: steps + 1 }, (_, i) => mix(from, to, i / steps)).flatMap((angle) => [
    x + Math.cos(angle) * rx,
    y + Math.sin(angle) * ry,
  ]);
}

/** Paints on a square that reaches this far from the origin each way, and keeps the part that was used. */
export function painted(reach: number, paint: (p: Painter) => void): Bitmap {
  const painter = new Painter(new Bitmap(reach * 2, reach * 2, reach, reach));
  paint(painter);
  return painter.bitmap.trimmed();
}
