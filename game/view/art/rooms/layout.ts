// Reads an arena's tiles as a room: what each one is, and where things stand.
import type { Point } from 'excalibur-scabbard';
import { noise } from '../../paint/noise.js';
import { chandlery } from './chandlery.js';
import { cistern } from './cistern.js';
import { DRESSINGS } from './dressings.js';
import { ossuary } from './ossuary.js';
import type { Theme } from './theme.js';

/** The part of an arena that decides its looks. */
export interface RoomPlan {
  readonly theme?: string | undefined;
  readonly tiles: readonly string[];
  readonly tileSize: number;
  readonly solid: string;
  /** By mark, what stands on such a tile. */
  readonly props?: Readonly<Record<string, string>> | undefined;
}

export interface Candle {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

export const THEMES: ReadonlyMap<string, Theme> = new Map(Object.entries({ ossuary, cistern, chandlery }));

/** The size of tile that pillars and obstacles are drawn for. With any other, they show as walls. */
const PROP_TILE = 32;
const OUTER_FACE = 56;

/** A barrel or a trap between two tiles of carpet, or of water, stands on that and leaves no gap in it. */
function withFloorUnderProps({ tiles, props = {} }: RoomPlan): string[] {
  return tiles.map((marks, row) =>
    marks.replace(/[^]/g, (mark, column: number) => {
      const isBetween = (floor: string) =>
        (marks[column - 1] === floor && marks[column + 1] === floor) ||
        (tiles[row - 1]?.[column] === floor && tiles[row + 1]?.[column] === floor);
      return (props[mark] && ['=', '~'].find(isBetween)) || mark;
    }),
  );
}

export class Layout {
  readonly theme: Theme;
  /** The same for all rooms whose pillars and obstacles look alike. */
  readonly themeName: string;
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
  readonly #plan: RoomPlan;
  readonly #hasTraps: boolean;
  /** For each column, the first row that is not wall. */
  readonly #firstOpen: number[];

  /** @param dressing The look of the route that led here. */
  constructor(plan: RoomPlan, dressing = '', hasTraps = false) {
    this.#plan = { ...plan, tiles: withFloorUnderProps(plan) };
    this.#hasTraps = hasTraps;
    this.themeName = THEMES.has(plan.theme ?? '') ? plan.theme! : 'ossuary';
    this.theme = { ...THEMES.get(this.themeName)!, ...DRESSINGS.get(dressing) };
    this.size = plan.tileSize;
    this.columns = plan.tiles[0]!.length;
    this.rows = plan.tiles.length;
    this.#firstOpen = Array.from({ length: this.columns }, (_, column) =>
      plan.tiles.findIndex((_row, row) => !this.isWall(column, row)),
    );
  }

  get width(): number {
    return this.columns * this.size;
  }

  get height(): number {
    return this.rows * this.size;
  }

  mark(column: number, row: number): string | undefined {
    return this.#plan.tiles[row]?.[column];
  }

  isSolid(column: number, row: number): boolean {
    const mark = this.mark(column, row);
    return mark === undefined || this.#plan.solid.includes(mark);
  }

  prop(column: number, row: number): 'pillar' | 'obstacle' | undefined {
    const mark = this.mark(column, row);
    if (this.size !== PROP_TILE || !this.isSolid(column, row)) return undefined;
    return mark === 'O' ? 'pillar' : mark === 'C' ? 'obstacle' : undefined;
  }

  isWall(column: number, row: number): boolean {
    return this.isSolid(column, row) && !this.prop(column, row);
  }

  /** How high the face of a wall tile rises: 0 if it has no floor before it, and most where nothing lies behind it. */
  faceHeight(column: number, row: number): number {
    if (!this.isWall(column, row) || this.isWall(column, row + 1)) return 0;
    return this.#firstOpen[column] === row + 1 ? OUTER_FACE : Math.round(this.size * 0.6);
  }

  /** What is fixed to the face of a wall tile. */
  fitting(column: number, row: number): 'alcove' | 'sconce' | undefined {
    if (this.size !== PROP_TILE || this.faceHeight(column, row) !== OUTER_FACE) return undefined;
    if (this.mark(column, row + 1) === '=') return undefined;
    // Counted from the middle, so that a symmetrical room is furnished symmetrically.
    const place = Math.floor(Math.abs(column - (this.columns - 1) / 2)) % 4;
    return place === 2 ? 'sconce' : place === 0 ? 'alcove' : undefined;
  }

  /** Where a path runs into a tall wall there is a gate. This is its width in tiles, at its first tile, or else 0. */
  gateWidth(column: number, row: number): number {
    const endsPath = (at: number) => this.faceHeight(at, row) === OUTER_FACE && this.mark(at, row + 1) === '=';
    if (this.size !== PROP_TILE || endsPath(column - 1)) return 0;
    return Math.max(
      0,
      [0, 1, 2, 3, 4].findIndex((width) => !endsPath(column + width)),
    );
  }

  /** Here and there, in the midst of plain floor, a tile has something set into it. Among traps, it would be taken for one. */
  hasInlay(column: number, row: number): boolean {
    if (this.#hasTraps) return false;
    const isPlain = [-1, 0, 1].every((dy) =>
      [-1, 0, 1].every((dx) => '.,'.includes(this.mark(column + dx, row + dy) ?? '#')),
    );
    return (
      isPlain &&
      this.size === PROP_TILE &&
      (column + row * 2) % 5 === 0 &&
      row % 2 === 0 &&
      noise(column, row, 6) < 0.45
    );
  }

  /** The middle of a tile's light, if it has candles. */
  lamp(column: number, row: number): Point | undefined {
    const [candle] = this.candles(column, row);
    return candle && { x: Math.round((column + 0.5) * this.size), y: Math.round(candle.y) };
  }

  /** The lit candles of a tile, from back to front. */
  candles(column: number, row: number): Candle[] {
    const x = (column + 0.5) * this.size;
    if (this.fitting(column, row) === 'sconce') {
      return [-7, 0, 7].map((dx) => ({ x: x + dx, y: (row + 1) * this.size - (dx ? 26 : 28), height: dx ? 6 : 9 }));
    }
    if (this.mark(column, row) !== 'i' || this.isSolid(column, row)) return [];
    return [0, -7, 7, -2].map((dx, i) => ({
      x: x + dx + Math.round(noise(column, row, i) * 2),
      y: (row + 0.5) * this.size + i * 3 - 4,
      height: Math.round(10 - i * 2 + noise(row, column, i) * 3),
    }));
  }
}
