import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function stun(hero: ex.Actor, ogre: ex.Actor) {
  // It cuts an attack short and refuses new ones, and statuses.speedMultiplier becomes 0.
  const status = { id: 'stun', control: 'stun', durationTicks: 120 } as const;
  const shape = { kind: 'circle', radius: 56 } as const;
  const shout = { shape, baseDamage: 15, activeTicks: 6, inflicts: [{ status }] };
  const attacks = new AttackComponent({ team: 'player', attacks: { shout } });
  hero.addComponent(attacks).addComponent(new HealthComponent({ maxHp: 60 }));
  hero.addComponent(new HurtboxComponent({ team: 'player' }));

  const slam = { shape, baseDamage: 20, windupTicks: 60, activeTicks: 6, recoveryTicks: 30 };
  ogre.addComponent(new AttackComponent({ team: 'enemy', attacks: { slam } }));
  ogre.addComponent(new HealthComponent({ maxHp: 120 }));
  ogre.addComponent(new HurtboxComponent({ team: 'enemy' }));
  return () => attacks.start('shout');
}
