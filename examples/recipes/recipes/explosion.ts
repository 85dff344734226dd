import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function explosion(hero: ex.Actor, kegs: ex.Actor[]) {
  const shape = { kind: 'circle', radius: 64 } as const;
  const blast = { shape, baseDamage: 40, falloff: { range: 80, min: 0.25 } };
  for (const keg of kegs) {
    // A neutral is hit by every team, and hits them all, other kegs included.
    const attacks = new AttackComponent({ team: 'neutral', attacks: { blast } });
    keg.addComponent(attacks).addComponent(new HealthComponent({ maxHp: 10 }));
    keg.addComponent(new HurtboxComponent({ team: 'neutral' }));
    // Unlike start, fire works for the dead, and its blast outlasts the actor.
    keg.get(HealthComponent).on('died', () => attacks.fire('blast'));
  }

  const projectile = { speed: 700, lifeTicks: 60 };
  const arrow = { shape: { kind: 'circle', radius: 2 }, projectile, baseDamage: 10 } as const;
  hero.addComponent(new AttackComponent({ team: 'player', attacks: { arrow } }));
  return () => hero.get(AttackComponent).start('arrow');
}
