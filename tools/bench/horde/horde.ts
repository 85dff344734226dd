// The horde: everything about the workload that is the same for every contender.
import { type Point, RNGService, TICK_RATE } from 'excalibur-scabbard/core';

export const VARIANTS = ['crowd', 'no-separation', 'maze'] as const;
export type Variant = (typeof VARIANTS)[number];

export const BODY_RADIUS = 8;
export const HURT_RADIUS = 10;
export const SHOT_RADIUS = 4;
export const BLADE = { width: 64, height: 32 } as const;
export const BLADE_PERIOD = 20;
export const BLADE_OPEN_TICKS = 6;
export const TILE = 32;
/** The blades stand upright in a ring round the player, since not every peer can turn a box. */
export const BLADE_OFFSETS: readonly Point[] = Array.from({ length: 8 }, (_, i) => ({
  x: 64 * Math.cos((i * Math.PI) / 4),
  y: 64 * Math.sin((i * Math.PI) / 4),
}));

const COVERAGE = 0.15;
const SOLID_SHARE = 0.15;
export const ENEMY_SPEED = 60;
const PLAYER_SPEED = 120;
export const SHOT_SPEED = 600;
const ENEMIES_PER_SHOT = 10;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** An upright box, by its centre. */
export interface Block extends Point {
  readonly width: number;
  readonly height: number;
}

/** One contender's copy of the fight. */
export interface Fight {
  /** Every enemy's x and y in turn, as read back in the last tick. */
  readonly positions: Float64Array;
  /** Steers the enemies, steps, reads their positions back, and returns the number of new hits. */
  tick(tick: number): number;
  dispose(): void;
}

export class Horde {
  readonly enemies: number;
  readonly shots: number;
  readonly separates: boolean;
  readonly isMaze: boolean;
  /** The square is this many tiles across, counting the ring of wall round it. */
  readonly tiles: number;
  /** 1 for each solid tile, row by row. */
  readonly solid: Uint8Array;
  readonly #starts: Float64Array;
  readonly #velocities: Float64Array;

  constructor(enemies: number, variant: Variant) {
    const random = new RNGService(enemies).stream('horde');
    this.enemies = enemies;
    this.shots = Math.floor(enemies / ENEMIES_PER_SHOT);
    this.separates = variant !== 'no-separation';
    this.isMaze = variant === 'maze';
    this.tiles = Math.ceil(Math.sqrt((enemies * Math.PI * BODY_RADIUS ** 2) / COVERAGE) / TILE) + 2;
    this.solid = new Uint8Array(this.tiles ** 2).map((_, i) => {
      const [column, row] = [i % this.tiles, Math.floor(i / this.tiles)];
      if (Math.min(column, row) === 0 || Math.max(column, row) === this.tiles - 1) return 1;
      // The player's path is kept clear.
      const fromCentre = Math.hypot((column + 0.5) * TILE - this.side / 2, (row + 0.5) * TILE - this.side / 2);
      return Number(this.isMaze && Math.abs(fromCentre - this.side / 4) > TILE && random.randf() < SOLID_SHARE);
    });
    this.#velocities = new Float64Array(2 * enemies);
    this.#starts = new Float64Array(2 * enemies);
    for (let placed = 0; placed < enemies; ) {
      const [x, y] = [random.randf() * this.side, random.randf() * this.side];
      if (this.wallDepth(x, y, BODY_RADIUS) === 0) this.#starts.set([x, y], 2 * placed++);
    }
  }

  get side(): number {
    return this.tiles * TILE;
  }

  /** The walls for those who take no tiles: four round the outside, and one for each run of tiles within. */
  get blocks(): Block[] {
    const { side, tiles } = this;
    const blocks = [TILE / 2, side - TILE / 2].flatMap((edge) => [
      { x: side / 2, y: edge, width: side, height: TILE },
      { x: edge, y: side / 2, width: TILE, height: side },
    ]);
    for (let row = 1; row < tiles - 1; row++) {
      for (let column = 1; column < tiles - 1; column++) {
        const first = column;
        while (column < tiles - 1 && this.isSolid(column, row)) column++;
        const width = (column - first) * TILE;
        if (width > 0) blocks.push({ x: first * TILE + width / 2, y: (row + 0.5) * TILE, width, height: TILE });
      }
    }
    return blocks;
  }

  isSolid(column: number, row: number): boolean {
    return this.solid[row * this.tiles + column] !== 0;
  }

  /** How deep a circle is in the walls; 0 if it is clear of them. */
  wallDepth(x: number, y: number, radius: number): number {
    let depth = 0;
    for (let row = Math.floor((y - radius) / TILE); row * TILE <= y + radius; row++) {
      for (let column = Math.floor((x - radius) / TILE); column * TILE <= x + radius; column++) {
        if (column >= 0 && column < this.tiles && !this.isSolid(column, row)) continue;
        const dx = Math.max(0, Math.abs(x - (column + 0.5) * TILE) - TILE / 2);
        const dy = Math.max(0, Math.abs(y - (row + 0.5) * TILE) - TILE / 2);
        depth = Math.max(depth, radius - Math.sqrt(dx * dx + dy * dy));
      }
    }
    return depth;
  }

  startingPositions(): Float64Array {
    return this.#starts.slice();
  }

  playerAt(tick: number): Point {
    const radius = this.side / 4;
    const angle = (tick * PLAYER_SPEED) / TICK_RATE / radius;
    return { x: this.side / 2 + radius * Math.cos(angle), y: this.side / 2 + radius * Math.sin(angle) };
  }

  /** Every enemy's velocity toward the player, x and y in turn. */
  chase(positions: Float64Array, player: Point): Float64Array {
    const velocities = this.#velocities;
    for (let i = 0; i < positions.length; i += 2) {
      const dx = player.x - positions[i]!;
      const dy = player.y - positions[i + 1]!;
      const scale = ENEMY_SPEED / (Math.sqrt(dx * dx + dy * dy) || 1);
      velocities[i] = dx * scale;
      velocities[i + 1] = dy * scale;
    }
    return velocities;
  }

  areBladesOpen(tick: number): boolean {
    return tick % BLADE_PERIOD < BLADE_OPEN_TICKS;
  }

  /** Each shot leaves the player once a second, on a tick of its own. */
  forEachLaunch(tick: number, launch: (shot: number, vx: number, vy: number) => void): void {
    for (let shot = tick % TICK_RATE; shot < this.shots; shot += TICK_RATE) {
      const angle = (shot + tick) * GOLDEN_ANGLE;
      launch(shot, SHOT_SPEED * Math.cos(angle), SHOT_SPEED * Math.sin(angle));
    }
  }
}
