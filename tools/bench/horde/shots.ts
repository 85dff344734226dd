// The peers' projectiles, as plain objects: that is cheaper for each of them than a body of their own.
import { TICK_RATE } from 'excalibur-scabbard/core';
import { type Horde, SHOT_RADIUS } from './horde.js';

export class Shot {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  isFlying = false;
  /** Whom it has hit since its launch. */
  readonly struck = new Set<unknown>();
}

export class Shots {
  readonly all: readonly Shot[];
  readonly #horde: Horde;

  constructor(horde: Horde) {
    this.#horde = horde;
    this.all = Array.from({ length: horde.shots }, () => new Shot());
  }

  launch(tick: number, onLaunch?: (index: number) => void): void {
    const { x, y } = this.#horde.playerAt(tick);
    this.#horde.forEachLaunch(tick, (index, vx, vy) => {
      Object.assign(this.all[index]!, { x, y, vx, vy, isFlying: true }).struck.clear();
      onLaunch?.(index);
    });
  }

  fly(): void {
    for (const shot of this.all) {
      if (!shot.isFlying) continue;
      shot.x += shot.vx / TICK_RATE;
      shot.y += shot.vy / TICK_RATE;
    }
  }

  /** For peers that cannot sweep. At this speed a shot cannot jump a tile. */
  stopAtWalls(): void {
    if (!this.#horde.isMaze) return;
    for (const shot of this.all) shot.isFlying &&= this.#horde.wallDepth(shot.x, shot.y, SHOT_RADIUS) === 0;
  }
}
