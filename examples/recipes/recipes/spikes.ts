import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function spikes(hero: ex.Actor, traps: ex.Actor[]) {
  hero.addComponent(new HealthComponent({ maxHp: 60, invulnerabilityTicks: 45 }));
  hero.addComponent(new HurtboxComponent({ team: 'player' }));

  // With repeatTicks, a hit that meets invulnerability frames tries again as they end.
  const prick = { baseDamage: 10, repeatTicks: 1 };
  for (const trap of traps) {
    trap.addComponent(new AttackComponent({ team: 'enemy', attacks: { prick }, open: ['prick'] }));
  }
}
