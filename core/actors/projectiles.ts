import type { EventBus } from '../foundation/event-bus.js';
import { lookUp } from '../foundation/lookup.js';
import type { Point } from '../foundation/vocabulary.js';
import { STATE_LIMITS, type WorkMeter } from '../foundation/work-meter.js';
import type { CombatWorld } from '../physics/combat-world.js';
import type { Blows, Defender } from './blows.js';
import { Projectile, type ProjectileView, type SavedProjectile, type Shot } from './projectile.js';
import type { ProjectileConfig } from './schemas/attack.js';

/** While this many are in flight, a further one is not launched. */
export const MAX_PROJECTILES = 10_000;

interface ProjectileServices {
  readonly world: CombatWorld<Defender>;
  readonly blows: Blows;
  readonly events: EventBus;
  readonly work: WorkMeter;
  /** Whom a homing projectile turns toward. */
  readonly preyOf: (projectile: ProjectileView) => Point | undefined;
  /** One that strays from here is over. */
  readonly isInPlay: (point: Point) => boolean;
}

/** All the projectiles of a fight. A tick is `advance`, the world's step, `followBodies`, the blows, then `sweepUp`. */
export class Projectiles {
  readonly #services: ProjectileServices;
  #live: Projectile[] = [];

  constructor(services: ProjectileServices) {
    this.#services = services;
  }

  get live(): readonly ProjectileView[] {
    return this.#live;
  }

  launch(shot: Shot): void {
    const { world, blows, events, isInPlay } = this.#services;
    if (this.#live.length >= MAX_PROJECTILES || !isInPlay(shot)) return;
    this.#live.push(new Projectile(shot, world, blows));
    events.publish('projectile_launched', { projectileId: shot.config.id, x: shot.x, y: shot.y });
  }

  advance(): void {
    for (const projectile of this.#live) projectile.advance(this.#services.preyOf);
  }

  followBodies(): void {
    for (const projectile of this.#live) projectile.followBody();
  }

  sweepUp(): void {
    const { blows, events, isInPlay, work } = this.#services;
    const remembered = () => this.#live.reduce((sum, projectile) => sum + projectile.memory, 0);
    if (work.isLimited && remembered() > STATE_LIMITS.rememberedHits) for (const each of this.#live) each.forgetDead();
    let memory = remembered();
    this.#live = this.#live.filter((projectile) => {
      const mayStay = isInPlay(projectile) && (projectile.memory === 0 || work.allows('rememberedHits', memory));
      const reason = projectile.ending ?? (mayStay ? undefined : 'expired');
      if (!reason) return true;
      memory -= projectile.memory;
      projectile.remove(blows);
      events.publish('projectile_ended', {
        projectileId: projectile.config.id,
        x: projectile.x,
        y: projectile.y,
        reason,
      });
      return false;
    });
  }

  clear(): void {
    for (const projectile of this.#live) projectile.remove(this.#services.blows);
    this.#live = [];
  }

  snapshot(): SavedProjectile[] {
    return this.#live.map((projectile) => projectile.snapshot());
  }

  restore(
    saved: readonly SavedProjectile[],
    configs: ReadonlyMap<string, ProjectileConfig>,
    actors: ReadonlyMap<string, Defender>,
  ): void {
    const { world, blows } = this.#services;
    this.clear();
    for (const each of saved) {
      const config = lookUp(configs, 'projectile', each.id);
      const projectile = new Projectile({ ...each, config }, world, blows, each.window.id);
      this.#live.push(projectile);
      projectile.restore(each, actors);
    }
  }
}
