// The floor: about the least that a program written for this one fight could do. Typed arrays and one grid,
// one pass of separation, no sweeps, no checks, no order to its hits, and no Rapier.
import { TICK_RATE } from 'excalibur-scabbard/core';
import { BLADE, BLADE_OFFSETS, BODY_RADIUS, type Fight, type Horde, HURT_RADIUS, SHOT_RADIUS, TILE } from './horde.js';
import { Shots } from './shots.js';

const CELL = 2 * BODY_RADIUS;

export class FloorFight implements Fight {
  readonly positions: Float64Array;
  readonly #horde: Horde;
  readonly #shots: Shots;
  readonly #blades = BLADE_OFFSETS.map((offset) => ({ offset, struck: new Set<unknown>() }));
  readonly #columns: number;
  readonly #starts: Int32Array;
  readonly #cells: Int32Array;
  /** The index in `positions` of each enemy, in cell order. */
  readonly #sorted: Int32Array;

  constructor(horde: Horde) {
    this.positions = horde.startingPositions();
    this.#horde = horde;
    this.#shots = new Shots(horde);
    this.#columns = horde.side / CELL;
    this.#starts = new Int32Array(this.#columns ** 2 + 1);
    this.#cells = new Int32Array(horde.enemies);
    this.#sorted = new Int32Array(horde.enemies);
  }

  tick(now: number): number {
    const horde = this.#horde;
    const { positions } = this;
    const at = horde.playerAt(now);
    const velocities = horde.chase(positions, at);
    for (let i = 0; i < positions.length; i++) positions[i]! += velocities[i]! / TICK_RATE;
    this.#sort();
    if (horde.separates) this.#separate();
    for (let i = 0; i < positions.length; i += 2) this.#leaveWalls(i);

    let hits = 0;
    for (const { offset, struck } of this.#blades) {
      if (!horde.areBladesOpen(now)) struck.clear();
      else hits += this.#strike(at.x + offset.x, at.y + offset.y, BLADE.width / 2, BLADE.height / 2, 0, struck);
    }
    this.#shots.launch(now);
    this.#shots.fly();
    for (const { isFlying, x, y, struck } of this.#shots.all)
      if (isFlying) hits += this.#strike(x, y, 0, 0, SHOT_RADIUS, struck);
    this.#shots.stopAtWalls();
    return hits;
  }

  dispose(): void {}

  #cellOf(coordinate: number): number {
    return Math.min(this.#columns - 2, Math.max(1, (coordinate / CELL) | 0));
  }

  #sort(): void {
    const { positions } = this;
    const cells = this.#cells;
    const starts = this.#starts.fill(0);
    for (let i = 0; i < cells.length; i++) {
      cells[i] = this.#cellOf(positions[2 * i + 1]!) * this.#columns + this.#cellOf(positions[2 * i]!);
      starts[cells[i]!]!++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell]! += starts[cell - 1]!;
    for (let i = 0; i < cells.length; i++) this.#sorted[--starts[cells[i]!]!] = 2 * i;
  }

  #separate(): void {
    const starts = this.#starts;
    const sorted = this.#sorted;
    for (let entry = 0; entry < sorted.length; entry++) {
      const a = sorted[entry]!;
      const cell = this.#cells[a >> 1]!;
      const below = cell + this.#columns;
      for (let other = entry + 1; other < starts[cell + 2]!; other++) this.#part(a, sorted[other]!);
      for (let other = starts[below - 1]!; other < starts[below + 2]!; other++) this.#part(a, sorted[other]!);
    }
  }

  #part(a: number, b: number): void {
    const { positions } = this;
    const dx = positions[a]! - positions[b]!;
    const dy = positions[a + 1]! - positions[b + 1]!;
    const squared = dx * dx + dy * dy;
    if (squared >= CELL * CELL || squared === 0) return;
    const push = BODY_RADIUS / Math.sqrt(squared) - 0.5;
    positions[a]! += dx * push;
    positions[a + 1]! += dy * push;
    positions[b]! -= dx * push;
    positions[b + 1]! -= dy * push;
  }

  #leaveWalls(i: number): void {
    const { positions } = this;
    const horde = this.#horde;
    const margin = TILE + BODY_RADIUS;
    let x = Math.min(horde.side - margin, Math.max(margin, positions[i]!));
    let y = Math.min(horde.side - margin, Math.max(margin, positions[i + 1]!));
    for (let row = ((y - BODY_RADIUS) / TILE) | 0; horde.isMaze && row * TILE < y + BODY_RADIUS; row++) {
      for (let column = ((x - BODY_RADIUS) / TILE) | 0; column * TILE < x + BODY_RADIUS; column++) {
        if (!horde.isSolid(column, row)) continue;
        const dx = x - Math.min((column + 1) * TILE, Math.max(column * TILE, x));
        const dy = y - Math.min((row + 1) * TILE, Math.max(row * TILE, y));
        const push = Math.max(0, BODY_RADIUS / (Math.sqrt(dx * dx + dy * dy) || 1) - 1);
        x += dx * push;
        y += dy * push;
      }
    }
    positions[i] = x;
    positions[i + 1] = y;
  }

  /** Hits the enemies whose hurtboxes touch a box with rounded corners. */
  #strike(x: number, y: number, halfWidth: number, halfHeight: number, radius: number, struck: Set<unknown>): number {
    const before = struck.size;
    const reach = radius + HURT_RADIUS;
    const left = this.#cellOf(x - halfWidth - reach);
    const right = this.#cellOf(x + halfWidth + reach);
    for (
      let row = this.#cellOf(y - halfHeight - reach), last = this.#cellOf(y + halfHeight + reach);
      row <= last;
      row++
    ) {
      const end = this.#starts[row * this.#columns + right + 1]!;
      for (let entry = this.#starts[row * this.#columns + left]!; entry < end; entry++) {
        const i = this.#sorted[entry]!;
        const dx = Math.max(0, Math.abs(this.positions[i]! - x) - halfWidth);
        const dy = Math.max(0, Math.abs(this.positions[i + 1]! - y) - halfHeight);
        if (dx * dx + dy * dy <= reach * reach) struck.add(i);
      }
    }
    return struck.size - before;
  }
}
