import { type CombatResolver, Health } from 'excalibur-scabbard/core';
import { type FactoryPlan, type Owner, rules, type Side } from '../data/index.js';

const { maxHp, hpOnCapture, ticksPerLevel, ticksPerUnit } = rules.factory;

/** A tower. It is a `Health`, so a sensor's hit hands over the factory itself. */
export class Factory extends Health {
  readonly x: number;
  readonly y: number;
  owner: Owner;
  level: number;
  target: Factory | undefined;
  #ticksAtLevel = 0;
  #ticksAtWork = 0;

  constructor({ id, x, y, hp, armour, owner = 'nobody', level = 1 }: FactoryPlan, resolver: CombatResolver) {
    super({ id, maxHp, armour, resolver });
    this.x = x;
    this.y = y;
    this.owner = owner;
    this.level = level;
    this.setCurrentHp(hp);
  }

  /** From 0 to 1, and 0 at the top level. */
  get levelProgress(): number {
    return this.#ticksAtLevel / ticksPerLevel;
  }

  /** One tick toward the next level. True if it is reached. */
  grow(): boolean {
    if (this.level === ticksPerUnit.length || ++this.#ticksAtLevel < ticksPerLevel) return false;
    this.#ticksAtLevel = 0;
    this.level++;
    return true;
  }

  /** One tick toward the next unit. True if it is ready. */
  work(): boolean {
    if (++this.#ticksAtWork < ticksPerUnit[this.level - 1]!) return false;
    this.#ticksAtWork = 0;
    return true;
  }

  fallTo(side: Side): void {
    this.owner = side;
    this.target = undefined;
    this.#ticksAtLevel = this.#ticksAtWork = 0;
    this.setCurrentHp(hpOnCapture);
  }
}
