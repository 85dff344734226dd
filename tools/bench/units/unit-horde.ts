// The horde as a game's own units: the same crowd, blades and shots, with enemies that chase, bite, burn and die.
import { Combat, TICK_RATE, type Unit } from 'excalibur-scabbard/core';
import {
  BLADE,
  BLADE_OFFSETS,
  BLADE_OPEN_TICKS,
  BLADE_PERIOD,
  BODY_RADIUS,
  ENEMY_SPEED,
  Horde,
  HURT_RADIUS,
  SHOT_RADIUS,
  SHOT_SPEED,
  TILE,
} from '../horde/horde.js';

/** More than a shot can meet, so that it flies as far as those of the physics alone. */
const MOST_PIERCED = 1000;

const circle = (radius: number) => ({ kind: 'circle', radius }) as const;

/** The dead are removed by a listener, and replaced. */
export class UnitHorde {
  readonly combat: Combat;
  readonly counts = { deaths: 0 };
  readonly #horde: Horde;
  readonly #places: Float64Array;
  readonly #hero: Unit;
  #spawned = 0;

  /** @param homing How fast the shots turn, in radians per second. */
  static async start(enemies: number, homing = 0): Promise<UnitHorde> {
    const statuses = [{ id: 'burn', durationTicks: 90, baseDamage: 2 }];
    const combat = await Combat.create({ statuses, rapier: await import('@dimforge/rapier2d-compat') });
    return new UnitHorde(new Horde(enemies, 'crowd'), combat, homing);
  }

  private constructor(horde: Horde, combat: Combat, homing: number) {
    this.combat = combat;
    this.#horde = horde;
    this.#places = horde.startingPositions();
    const { tiles } = horde;
    const isSolid = (column: number, row: number) => horde.isSolid(column, row);
    combat.world.addWallGrid({ columns: tiles, rows: tiles, tileWidth: TILE, tileHeight: TILE, isSolid });
    combat.define('drone', {
      team: 'enemy',
      maxHp: 500,
      radius: BODY_RADIUS,
      hurtbox: { shape: circle(HURT_RADIUS) },
      attacks: { bite: { baseDamage: 1, repeatTicks: 30 } },
      open: ['bite'],
      on: {
        died: (unit) => {
          unit.remove();
          this.counts.deaths++;
        },
      },
    });
    combat.define('hero', {
      team: 'player',
      maxHp: Infinity,
      hurtbox: { shape: circle(HURT_RADIUS) },
      attacks: {
        whirl: {
          boxes: BLADE_OFFSETS.map((offset) => ({ shape: { kind: 'box' as const, ...BLADE }, offset })),
          activeTicks: BLADE_OPEN_TICKS,
          baseDamage: 10,
          knockback: 40,
          inflicts: [{ status: 'burn' }],
        },
        dart: {
          shape: circle(SHOT_RADIUS),
          baseDamage: 10,
          maxHits: MOST_PIERCED,
          projectile: { speed: SHOT_SPEED, lifeTicks: TICK_RATE, turnRate: homing },
        },
      },
    });
    this.#hero = combat.spawn('hero', horde.playerAt(0));
    this.#refill();
  }

  tick(tick: number): void {
    const [horde, hero] = [this.#horde, this.#hero];
    const goal = horde.playerAt(tick);
    this.#refill();
    this.combat.steer('drone', hero, { speed: ENEMY_SPEED });
    hero.setVelocity((goal.x - hero.x) * TICK_RATE, (goal.y - hero.y) * TICK_RATE);
    if (tick % BLADE_PERIOD === 0) hero.attacks.start('whirl');
    horde.forEachLaunch(tick, (_, vx, vy) => hero.attacks.fire('dart', { aim: Math.atan2(vy, vx) }));
    this.combat.step();
  }

  /** What it keeps beside its combat. */
  save() {
    return { spawned: this.#spawned, deaths: this.counts.deaths };
  }

  load({ spawned, deaths }: ReturnType<UnitHorde['save']>): void {
    this.#spawned = spawned;
    this.counts.deaths = deaths;
  }

  dispose(): void {
    this.combat.dispose();
  }

  #refill(): void {
    const { enemies } = this.#horde;
    while (this.#spawned < enemies + this.counts.deaths) {
      const place = 2 * (this.#spawned++ % enemies);
      this.combat.spawn('drone', { x: this.#places[place]!, y: this.#places[place + 1]! });
    }
  }
}
