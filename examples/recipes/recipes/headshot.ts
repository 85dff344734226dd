import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function headshot(hero: ex.Actor, golem: ex.Actor) {
  const body = { shape: { kind: 'box', width: 44, height: 56 } } as const;
  const skull = { kind: 'circle', radius: 14 } as const;
  // For a rule that needs code, intercept, test hit.hurtbox and call hit.scale.
  const head = { shape: skull, offset: { x: 0, y: -42 }, damageMultiplier: 3 };
  golem.addComponent(new HealthComponent({ maxHp: 150 }));
  golem.addComponent(new HurtboxComponent({ team: 'enemy', boxes: { head, body } }));

  const shape = { kind: 'circle', radius: 2 } as const;
  const arrow = { shape, baseDamage: 10, projectile: { speed: 700, lifeTicks: 60 } };
  const attacks = new AttackComponent({ team: 'player', attacks: { arrow } });
  hero.addComponent(attacks);
  return () => attacks.start('arrow');
}
