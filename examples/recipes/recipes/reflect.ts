import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function reflect(hero: ex.Actor, warlock: ex.Actor, isWarding: () => boolean) {
  const health = new HealthComponent({ maxHp: 60 });
  hero.addComponent(health).addComponent(new HurtboxComponent({ team: 'player' }));
  // The shot turns back and is now the hero's, who gets the credit for its hits.
  health.intercept((hit) => {
    if (hit.isProjectile && isWarding()) hit.reflect();
  });

  const projectile = { speed: 200, lifeTicks: 180 };
  const hex = { shape: { kind: 'circle', radius: 5 }, projectile, baseDamage: 10 } as const;
  const attacks = new AttackComponent({ team: 'enemy', attacks: { hex } });
  warlock.addComponent(attacks).addComponent(new HealthComponent({ maxHp: 40 }));
  warlock.addComponent(new HurtboxComponent({ team: 'enemy' }));
  return () => attacks.start('hex', { aim: hero.pos.sub(warlock.pos) });
}
