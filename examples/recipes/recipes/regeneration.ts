import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function regeneration(hero: ex.Actor, trap: ex.Actor) {
  // With durationTicks in place of permanent, it is a potion.
  const regeneration = { id: 'regeneration', permanent: true, heal: 3, periodTicks: 30 } as const;
  hero.addComponent(new HealthComponent({ maxHp: 60, statuses: [regeneration] }));
  hero.addComponent(new HurtboxComponent({ team: 'player' }));

  const prick = { baseDamage: 15, repeatTicks: 40 };
  trap.addComponent(new AttackComponent({ team: 'enemy', attacks: { prick }, open: ['prick'] }));
}
