import { type Body, type CombatResolver, type CombatWorld, Health, type Hitbox } from 'excalibur-scabbard/core';
import { rules, type Side } from '../data/index.js';
import type { Factory } from './factory.js';
import { distance } from './geometry.js';

const { radius, speed, hp } = rules.unit;

interface March {
  readonly id: string;
  readonly side: Side;
  readonly from: Factory;
  readonly to: Factory;
}

/** A soldier. Its hitbox is open for life, so it meets each opposing unit, and each factory, once. */
export class Unit extends Health {
  readonly side: Side;
  readonly target: Factory;
  readonly body: Body;
  readonly sensor: Hitbox;

  constructor({ id, side, from, to }: March, world: CombatWorld, resolver: CombatResolver) {
    super({ id, maxHp: hp, resolver });
    this.side = side;
    this.target = to;
    this.body = world.addBody({ team: side === 'player' ? 'player' : 'enemy', x: from.x, y: from.y, actor: this });
    const pace = speed / distance(from, to);
    this.body.setVelocity((to.x - from.x) * pace, (to.y - from.y) * pace);
    const box = { shape: { kind: 'circle', radius } } as const;
    this.body.addHurtbox(box);
    this.sensor = this.body.addHitbox(box);
    this.sensor.setActive(true);
  }
}
