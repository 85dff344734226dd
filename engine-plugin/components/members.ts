import type * as ex from 'excalibur';
import { AttackComponent } from './attack-component.js';
import type { Member } from './ground.js';
import { HealthComponent } from './health-component.js';
import { HurtboxComponent } from './hurtbox-component.js';
import { WallComponent } from './wall-component.js';

/** An entity's combat components, health first, because boxes stand for it. */
export function membersOf(entity: ex.Entity): Member[] {
  const all: (Member | undefined)[] = [
    entity.get(HealthComponent),
    entity.get(HurtboxComponent),
    entity.get(AttackComponent),
    entity.get(WallComponent),
  ];
  return all.filter((member) => member !== undefined);
}
