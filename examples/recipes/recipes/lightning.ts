import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function lightning(hero: ex.Actor, slimes: ex.Actor[]) {
  // After each hit it jumps to the nearest foe that it has not hit.
  const projectile = { speed: 1200, lifeTicks: 20, chains: 4, chainRange: 110 };
  const bolt = { shape: { kind: 'circle', radius: 6 }, projectile, baseDamage: 15 } as const;
  const attacks = new AttackComponent({ team: 'player', attacks: { bolt } });
  hero.addComponent(attacks);

  for (const slime of slimes) {
    slime.addComponent(new HealthComponent({ maxHp: 45 }));
    slime.addComponent(new HurtboxComponent({ team: 'enemy' }));
  }
  return () => attacks.start('bolt');
}
