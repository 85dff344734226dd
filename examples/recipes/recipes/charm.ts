import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function charm(hero: ex.Actor, wolves: ex.Actor[]) {
  // Its holder fights for this team meanwhile. health.team says which side it is on.
  const inflicts = [{ status: { id: 'charm', team: 'player', durationTicks: 360 } }];
  const projectile = { speed: 360, lifeTicks: 60 };
  const kiss = { shape: { kind: 'circle', radius: 6 }, projectile, baseDamage: 1 } as const;
  const attacks = new AttackComponent({ team: 'player', attacks: { kiss: { ...kiss, inflicts } } });
  hero.addComponent(attacks).addComponent(new HealthComponent({ maxHp: 100 }));
  hero.addComponent(new HurtboxComponent({ team: 'player' }));

  const bite = { baseDamage: 8, knockback: 260, repeatTicks: 40 };
  for (const wolf of wolves) {
    wolf.addComponent(new AttackComponent({ team: 'enemy', attacks: { bite }, open: ['bite'] }));
    wolf.addComponent(new HealthComponent({ maxHp: 40 }));
    wolf.addComponent(new HurtboxComponent({ team: 'enemy' }));
  }
  return () => attacks.start('kiss');
}
