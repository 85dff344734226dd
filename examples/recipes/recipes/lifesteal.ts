import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function lifesteal(hero: ex.Actor, slimes: ex.Actor[]) {
  const health = new HealthComponent({ maxHp: 60 });
  const shape = { kind: 'box', width: 40, height: 6 } as const;
  const sword = { shape, offset: { x: 26, y: 0 }, arc: 2, activeTicks: 8, baseDamage: 20 };
  const attacks = new AttackComponent({ team: 'player', attacks: { sword } });
  hero.addComponent(health).addComponent(attacks);

  // A share is of the HP really taken. The second hit of 20 finds only 4, and heals 2.
  const heal = { op: 'heal', share: 0.5 } as const;
  health.applyStatus({ id: 'lifesteal', permanent: true, triggers: [{ on: 'hit', do: [heal] }] });

  for (const slime of slimes) {
    slime.addComponent(new HealthComponent({ maxHp: 24 }));
    slime.addComponent(new HurtboxComponent({ team: 'enemy' }));
  }
  return () => attacks.start('sword');
}
