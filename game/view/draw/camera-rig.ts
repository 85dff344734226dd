import type { EnemyBase, Player, Point } from 'excalibur-scabbard';
import { clamp, mix, noise } from '../paint/noise.js';
import type { ViewSettings } from './frame.js';

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Shot {
  readonly knight: Point;
  /** Where, from the knight, the middle of the screen should drift to. */
  readonly lead: Point;
  readonly room: Size;
  readonly screen: Size;
  readonly settings: ViewSettings;
}

const LARGEST_SHAKE = 7;

/** Pixels that the camera leads the knight by, along his aim. */
const LEAD = 18;
/** The share of a boss's entrance for which the camera looks at it alone. */
const ENTRANCE = 0.6;

/** Where to look in a fight, from the knight: along his aim, and part of the way to a boss, to keep both in sight. */
export function leadOf(
  player: Player,
  boss: EnemyBase | undefined,
  screen: Size,
  { reducedMotion }: ViewSettings,
): Point {
  const gap = boss ? { x: boss.x - player.x, y: boss.y - 30 - player.y } : { x: 0, y: 0 };
  if (!reducedMotion && boss?.state === 'IDLE' && boss.stateTicks < boss.config.spawnTicks * ENTRANCE) return gap;
  const lead = reducedMotion ? 0 : LEAD;
  const toward = (distance: number, span: number) => clamp(distance * 0.4, -span * 0.24, span * 0.24);
  return {
    x: Math.cos(player.facing) * lead + toward(gap.x, screen.width),
    y: Math.sin(player.facing) * lead * 0.6 - 10 + toward(gap.y, screen.height),
  };
}

/**
 * The share of the screen that may lie past the room. It keeps the knight from under the HUD and, on screens of a
 * phone's shape, the thumbs.
 */
function overscanOf({ width, height }: Size) {
  return { side: width > height * 2 ? 0.22 : 0.1, top: 0.24, bottom: height > width ? 0.28 : 0.15 };
}

function keepInside(centre: number, screen: number, from: number, to: number): number {
  return to - from <= screen ? (from + to) / 2 : clamp(centre, from + screen / 2, to - screen / 2);
}

/** Decides where the camera is, in whole pixels. */
export class CameraRig {
  #offset = { x: 0, y: 0 };
  #knight: Point | undefined;
  #trauma = 0;
  #time = 0;

  /** From 0 to 1. The strongest of several at once counts, not their sum. */
  shake(strength: number): void {
    this.#trauma = Math.max(this.#trauma, clamp(strength));
  }

  /** The next shot starts afresh, without gliding from the last. */
  cut(): void {
    this.#knight = undefined;
    this.#trauma = 0;
  }

  follow({ knight, lead, room, screen, settings }: Shot, ticks: number): Point {
    const last = this.#knight;
    const ease = last ? 1 - 0.94 ** ticks : 1;
    const lag = last && !settings.reducedMotion ? 0.3 : 0;
    // The camera is an offset from the knight, rounded apart from him, so that he never jitters on the screen.
    const drift = (axis: 'x' | 'y') =>
      mix(this.#offset[axis] - (knight[axis] - (last ?? knight)[axis]) * lag, lead[axis], ease);
    this.#offset = { x: drift('x'), y: drift('y') };
    this.#knight = knight;
    this.#time += ticks;
    this.#trauma = Math.max(0, this.#trauma - ticks * 0.045);

    const shake = settings.reducedMotion ? 0 : this.#trauma * settings.screenShake * LARGEST_SHAKE;
    const place = (axis: 'x' | 'y', span: number, from: number, to: number) => {
      const jolt = (noise(this.#time / 2, axis === 'x' ? 0 : 1) * 2 - 1) * shake;
      return Math.round(keepInside(Math.round(knight[axis]) + Math.round(this.#offset[axis]), span, from, to) + jolt);
    };
    const { side, top, bottom } = overscanOf(screen);
    return {
      x: place('x', screen.width, -side * screen.width, room.width + side * screen.width),
      y: place('y', screen.height, -top * screen.height, room.height + bottom * screen.height),
    };
  }
}
