// The parts of a world that no component needs: solid bodies and wall grids. A scene's world gets them from `combatOf`,
// which is a game's only way to either, so a game that never imports it does not download them.
import type { BaseWorld } from './base-world.js';
import { BodySlide } from './body-slide.js';
import { Crowd } from './crowd.js';
import { WallGrid, type WallGridOptions } from './wall-grid.js';
import type { WallSet } from './wall-set.js';
import { wallsOf } from './world-walls.js';

/** @internal */
export class WorldExtras {
  readonly #walls: WallSet;
  readonly #crowd: Crowd;
  readonly #slide: BodySlide;

  constructor(world: BaseWorld) {
    const { set, caster } = wallsOf(world);
    this.#walls = set;
    this.#crowd = new Crowd(world.store);
    this.#slide = new BodySlide(world.store, set, caster);
  }

  /** Adjusts where the solid bodies will end the step. */
  moveSolids(): void {
    this.#slide.lead();
    this.#crowd.separate();
    this.#slide.constrain();
  }

  addWallGrid(options: WallGridOptions): WallGrid {
    return this.#walls.addGrid(new WallGrid(this.#walls, options));
  }
}

/** @internal A second call does nothing. */
export function withExtras(world: BaseWorld): void {
  world.extras ??= new WorldExtras(world);
}
