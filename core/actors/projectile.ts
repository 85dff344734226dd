import { z } from 'zod';
import { type Credit, creditSchema } from '../effects/credit.js';
import { atan2, clamp, cos, sin, wrapAngle } from '../foundation/maths.js';
import { type Point, type Team, TICK_RATE } from '../foundation/vocabulary.js';
import type { Body } from '../physics/body.js';
import type { CombatWorld } from '../physics/combat-world.js';
import type { Hitbox } from '../physics/hitbox.js';
import type { Blow, Blows, Defender } from './blows.js';
import { savedAmount, savedAngle, savedCoordinate, savedCount, savedWindowSchema } from './saved-fields.js';
import type { ProjectileConfig } from './schemas/attack.js';
import { resumeWindow, saveWindow } from './windows.js';

export interface Shot extends Point {
  readonly config: ProjectileConfig;
  readonly team: Team;
  readonly angle: number;
  readonly attack: number;
  readonly credit: Credit;
}

/** A shot in flight or a zone on the ground, for drawing and for bots. */
export interface ProjectileView extends Point {
  readonly config: ProjectileConfig;
  readonly team: Team;
  /** Unique in the run. */
  readonly serial: number;
  /** Where it was a tick ago. */
  readonly previousX: number;
  readonly previousY: number;
  readonly angle: number;
  /** Ticks since the launch. It is harmless for the first `config.armTicks`. */
  readonly age: number;
}

export const savedProjectileSchema = z.strictObject({
  id: z.string(),
  team: z.enum(['player', 'enemy']),
  x: savedCoordinate,
  y: savedCoordinate,
  angle: savedAngle,
  attack: savedAmount,
  credit: creditSchema,
  age: savedCount,
  contacts: savedCount,
  window: savedWindowSchema,
});

export type SavedProjectile = z.infer<typeof savedProjectileSchema>;

export class Projectile implements ProjectileView, Blow {
  readonly config: ProjectileConfig;
  readonly team: Team;
  readonly attack: number;
  readonly credit: Credit;
  x = 0;
  y = 0;
  previousX = 0;
  previousY = 0;
  angle = 0;
  age = 0;
  contacts = 0;
  readonly #body: Body<Defender>;
  readonly #hitbox: Hitbox<Defender>;

  constructor(shot: Shot, world: CombatWorld<Defender>, blows: Blows, hitboxId?: number) {
    const { config, team, x, y } = shot;
    this.config = config;
    this.team = team;
    this.attack = shot.attack;
    this.credit = shot.credit;
    this.angle = shot.angle;
    this.x = this.previousX = x;
    this.y = this.previousY = y;
    this.#body = world.addBody({ team, x, y });
    this.#hitbox = blows.attach(this.#body, this, {
      boxes: [{ shape: { kind: 'circle', radius: config.radius } }],
      stopsAtWalls: config.stopsAtWalls && config.speed > 0,
      id: hitboxId,
    });
  }

  get serial(): number {
    return this.#hitbox.id;
  }

  /** How many targets its window remembers. */
  get memory(): number {
    return this.#hitbox.struckCount;
  }

  /** The dead cannot be hit again, and a restore would forget them too. */
  forgetDead(): void {
    if (this.#hitbox.isActive) this.#hitbox.resume(this.#hitbox.struck.filter((actor) => actor.currentHp > 0));
  }

  get impact(): ProjectileConfig {
    return this.config;
  }

  get origin(): Point {
    return this;
  }

  get heading(): number | undefined {
    return this.config.speed > 0 ? this.angle : undefined;
  }

  get isSpent(): boolean {
    return this.contacts >= (this.config.maxHits ?? Infinity);
  }

  /** Why it is over, if it is. */
  get ending(): 'hit' | 'wall' | 'expired' | undefined {
    if (this.isSpent) return 'hit';
    if (this.#hitbox.isBlocked) return 'wall';
    return this.age >= this.config.armTicks + this.config.lifeTicks ? 'expired' : undefined;
  }

  /** Sets its course and its window for this tick. */
  advance(preyOf: (projectile: ProjectileView) => Point | undefined): void {
    const { armTicks, repeatTicks, turnRate, speed } = this.config;
    const armedFor = this.age++ - armTicks;
    if (armedFor < 0) return;
    if (repeatTicks !== undefined && armedFor % repeatTicks === 0) this.#hitbox.setActive(false);
    this.#hitbox.setActive(true);

    const prey = turnRate > 0 ? preyOf(this) : undefined;
    if (prey) {
      const turn = wrapAngle(atan2(prey.y - this.y, prey.x - this.x) - this.angle);
      this.angle = wrapAngle(this.angle + clamp(turn, -turnRate / TICK_RATE, turnRate / TICK_RATE));
    }
    this.#body.setVelocity(cos(this.angle) * speed, sin(this.angle) * speed);
  }

  followBody(): void {
    this.previousX = this.x;
    this.previousY = this.y;
    this.x = this.#body.x;
    this.y = this.#body.y;
  }

  remove(blows: Blows): void {
    blows.detach(this.#hitbox);
    this.#body.remove();
  }

  snapshot(): SavedProjectile {
    const { team, x, y, angle, attack, age } = this;
    const window = saveWindow(this.#hitbox);
    return {
      id: this.config.id,
      team,
      x,
      y,
      angle,
      attack,
      credit: { ...this.credit },
      age,
      contacts: this.contacts,
      window,
    };
  }

  restore(saved: SavedProjectile, actors: ReadonlyMap<string, Defender>): void {
    this.age = saved.age;
    this.contacts = saved.contacts;
    if (saved.age > this.config.armTicks) resumeWindow(this.#hitbox, saved.window, actors);
  }
}
