import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function mana(hero: ex.Actor, slimes: ex.Actor[]) {
  const resources = { mana: { max: 100, regen: 25, delayTicks: 60 } };
  hero.addComponent(new HealthComponent({ maxHp: 60, resources }));

  const projectile = { speed: 320, lifeTicks: 90 };
  const ball = { shape: { kind: 'circle', radius: 7 }, projectile, baseDamage: 20 } as const;
  const fireball = { ...ball, knockback: 200, costs: { mana: 30 }, cooldownTicks: 30 };
  const attacks = new AttackComponent({ team: 'player', attacks: { fireball } });
  hero.addComponent(attacks);

  for (const slime of slimes) {
    slime.addComponent(new HealthComponent({ maxHp: 40 }));
    slime.addComponent(new HurtboxComponent({ team: 'enemy' }));
  }
  // False, with nothing spent, in the cooldown or without the mana.
  return () => attacks.start('fireball');
}
