import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function stomp(hero: ex.Actor, slime: ex.Actor) {
  const health = new HealthComponent({ maxHp: 60, invulnerabilityTicks: 45 });
  hero.addComponent(health).addComponent(new HurtboxComponent({ team: 'player' }));

  // An attack with no shape takes its actor's collider.
  const touch = { baseDamage: 10, knockback: 400, repeatTicks: 20 };
  slime.addComponent(new AttackComponent({ team: 'enemy', attacks: { touch }, open: ['touch'] }));
  slime.addComponent(new HealthComponent({ maxHp: 30 }));

  const credit = { attacker: health, cause: 'stomp' };
  health.intercept((hit) => {
    // Out of the slime where they first touched, with y down.
    if (hit.normal.y > -0.7) return;
    hit.absorb();
    hit.attacker?.get(HealthComponent).receiveDamage({ baseDamage: 10 }, credit);
    hero.vel.y = -340;
  });
}
