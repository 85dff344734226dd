// Pickups are units that only touch: they have a hurtbox and no radius, and the hero's `collect` attack kills them.
import { type Point, TICK_RATE, type Unit } from 'excalibur-scabbard/hits';
import { type Monster, tuning } from '../data/index.js';
import { distance, type Field } from './field.js';

const { pullSpeed, mostGems, topazXp, lodestoneTicks } = tuning.loot;

export const PICKUPS = ['gem', 'topaz', 'apple', 'lodestone', 'chest'] as const;
export type Pickup = (typeof PICKUPS)[number];

export class Loot {
  readonly #field: Field;
  readonly #hero: Unit;
  #tick = 0;
  #gems = 0;
  /** Experience that is owed, and will come as topazes. */
  #owed = 0;
  #pullsAllUntil = 0;
  readonly #drops = tuning.drops.map((drop) => ({ ...drop, kills: 0, lastTick: 0 }));

  constructor(field: Field, hero: Unit, onCollect: (pickup: Pickup) => void) {
    this.#field = field;
    this.#hero = hero;
    // No spell and no bite is wasted on a pickup.
    field.setHostile('loot', 'player', false);
    field.setHostile('loot', 'enemy', false);
    for (const kind of PICKUPS) {
      const died = (unit: Unit) => {
        unit.remove();
        if (kind === 'gem') this.#gems--;
        if (kind === 'lodestone') this.#pullsAllUntil = this.#tick + lodestoneTicks;
        onCollect(kind);
      };
      field.define(kind, { team: 'loot', maxHp: 1, hurtbox: { shape: { kind: 'circle', radius: 3 } }, on: { died } });
    }
  }

  tick(tick: number): void {
    this.#tick = tick;
    const magnet = this.#hero.health.stat('magnet');
    for (const kind of PICKUPS) {
      const isCalled = tick < this.#pullsAllUntil && (kind === 'gem' || kind === 'topaz');
      this.#field.steer(kind, this.#hero, { speed: pullSpeed, range: isCalled ? undefined : magnet });
    }
    if (tick % TICK_RATE === TICK_RATE / 2) this.#gatherFarGems();
  }

  drop({ xp, hasChest }: Monster, { x, y }: Point): void {
    if (xp === 1 && this.#gems < mostGems) {
      this.#field.spawn('gem', { x, y });
      this.#gems++;
    } else this.#owed += xp;
    if (this.#owed >= topazXp) {
      this.#field.spawn('topaz', { x, y });
      this.#owed -= topazXp;
    }
    if (hasChest) this.#field.spawn('chest', { x, y });
    for (const drop of this.#drops) {
      if (++drop.kills < drop.everyKills || this.#tick < drop.lastTick + drop.leastSeconds * TICK_RATE) continue;
      this.#field.spawn(drop.kind, { x, y });
      Object.assign(drop, { kills: 0, lastTick: this.#tick });
    }
  }

  #gatherFarGems(): void {
    for (const gem of this.#field.units('gem')) {
      if (distance(gem, this.#hero) < tuning.field.leashRadius) continue;
      gem.remove();
      this.#gems--;
      this.#owed++;
    }
  }
}
