// Chooses where to walk: as near to where the bot wants to go as the walls and the known threats allow.
import { type ArenaConfig, type Player, type Point, PortableMath, TICK_RATE } from '../../../core/index.js';
import { ticksUntilHit, type Walk } from './hazards.js';
import type { Threat } from './senses.js';
import tuning from './tuning.json' with { type: 'json' };

const { directions, horizonTicks, strideTicks, margin, wallStep, dangerWeight, wallWeight } = tuning.footwork;

export const STAND: Point = { x: 0, y: 0 };

const COMPASS: readonly Point[] = Array.from({ length: directions }, (_, i) => {
  const angle = (2 * Math.PI * i) / directions;
  return { x: PortableMath.cos(angle), y: PortableMath.sin(angle) };
});

/** Of length 1, or `STAND` between two places that are the same. */
export function directionTo(from: Point, to: Point): Point {
  const length = PortableMath.hypot(to.x - from.x, to.y - from.y);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : STAND;
}

/** The player's choices of step at one moment. */
export class Footwork {
  readonly #player: Player;
  readonly #layout: ArenaConfig;

  constructor(player: Player, layout: ArenaConfig) {
    this.#player = player;
    this.#layout = layout;
  }

  /** The way that it wants to go if that is safe, or else the best trade of safety against progress. */
  steer(wish: Point, threats: readonly Threat[], avoidsWalls = false): Point {
    if (!avoidsWalls && this.#dangerOf(this.#walk(wish, margin), threats) === 0) return wish;
    let [best, least] = [wish, Infinity];
    for (const way of [wish, STAND, ...COMPASS]) {
      const walk = this.#walk(way, margin);
      const cramp = way === STAND ? Number(avoidsWalls) : 1 - walk.ticks / strideTicks;
      const detour = PortableMath.hypot(way.x - wish.x, way.y - wish.y);
      const cost = dangerWeight * this.#dangerOf(walk, threats) + wallWeight * cramp + detour;
      if (cost < least) [best, least] = [way, cost];
    }
    return best;
  }

  /** Ticks until a threat lands on the player as they go this way; infinity if not within the horizon. */
  ticksUntil(threat: Threat, way: Point, horizon = horizonTicks): number {
    return ticksUntilHit(threat.hazards, this.#walk(way, 0), horizon);
  }

  /** A blow that is further off weighs less, since there is time to think again. */
  #dangerOf(walk: Walk, threats: readonly Threat[]): number {
    let danger = 0;
    for (const { hazards } of threats) {
      const ticks = ticksUntilHit(hazards, walk, horizonTicks);
      if (ticks === Infinity) continue;
      danger += 1 - ticks / horizonTicks / 2;
      // Of two ways out of a pool, the one that really leaves it is better.
      const end = { ...walk, x: walk.x + walk.vx * walk.ticks, y: walk.y + walk.vy * walk.ticks, ticks: 0 };
      if (ticksUntilHit(hazards, end, horizonTicks) < Infinity) danger += 1 / 2;
    }
    return danger;
  }

  #walk(way: Point, berth: number): Walk {
    const { x, y, config, statuses, attack } = this.#player;
    const share = attack ? (1 + config.attackMoveMultiplier) / 2 : 1;
    const pace = (config.speed * statuses.speedMultiplier * share) / TICK_RATE;
    const stride = pace * strideTicks;
    const ticks = way === STAND || stride === 0 ? 0 : this.#roomAlong(way, stride) / pace;
    return { x, y, radius: config.hurtRadius + berth, vx: way.x * pace, vy: way.y * pace, ticks };
  }

  #roomAlong(way: Point, most: number): number {
    const { x, y, radius } = this.#player;
    const { tiles, tileSize, solid } = this.#layout;
    for (let room = 0; room < most; room += wallStep) {
      const ahead = room + wallStep + radius;
      const tile = tiles[Math.floor((y + way.y * ahead) / tileSize)]?.[Math.floor((x + way.x * ahead) / tileSize)];
      if (tile === undefined || solid.includes(tile)) return room;
    }
    return most;
  }
}
