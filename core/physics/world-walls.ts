// A world's walls, and all the code that meets them. A world without this is open everywhere.
import type { BaseWorld } from './base-world.js';
import { WallCast } from './wall-cast.js';
import { WallSet } from './wall-set.js';
import { WallSlide } from './wall-slide.js';
import { Wall, type WallOptions } from './wall.js';

/** @internal */
export class WorldWalls {
  readonly set: WallSet;
  readonly caster: WallCast;
  readonly slide: WallSlide;

  constructor({ store, sweep }: BaseWorld) {
    this.set = new WallSet(store);
    this.caster = new WallCast(this.set, sweep);
    this.slide = new WallSlide(this.set, this.caster);
  }

  add(options: WallOptions): Wall {
    return this.set.addWall(new Wall(this.set, options));
  }
}

/** @internal A second call gives the same walls. */
export function wallsOf(world: BaseWorld): WorldWalls {
  return (world.walls ??= new WorldWalls(world));
}
