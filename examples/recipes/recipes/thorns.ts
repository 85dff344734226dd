import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function thorns(hero: ex.Actor, slimes: ex.Actor[]) {
  const health = new HealthComponent({ maxHp: 100 });
  hero.addComponent(health).addComponent(new HurtboxComponent({ team: 'player' }));

  // Whoever hurts the hero takes twice as much. Thorns against thorns stop after four answers.
  const answer = { op: 'deal_damage', share: 2 } as const;
  health.applyStatus({ id: 'thorns', permanent: true, triggers: [{ on: 'hurt', do: [answer] }] });

  const bite = { baseDamage: 5, knockback: 150, repeatTicks: 45 };
  for (const slime of slimes) {
    slime.addComponent(new HealthComponent({ maxHp: 30 }));
    slime.addComponent(new AttackComponent({ team: 'enemy', attacks: { bite }, open: ['bite'] }));
  }
}
