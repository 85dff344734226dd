import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function upgrade(hero: ex.Actor, dummy: ex.Actor, gems: ex.Actor[]) {
  const health = new HealthComponent({ maxHp: 60, stats: { attack: 10 } });
  // With no baseDamage, it deals its owner's attack stat.
  const shape = { kind: 'box', width: 40, height: 6 } as const;
  const sword = { shape, offset: { x: 26, y: 0 }, arc: 2, activeTicks: 8 };
  const attacks = new AttackComponent({ team: 'player', attacks: { sword } });
  hero.addComponent(health).addComponent(attacks);
  dummy.addComponent(new HealthComponent({ maxHp: Infinity }));
  dummy.addComponent(new HurtboxComponent({ team: 'enemy' }));

  // An upgrade is a permanent status. Each stack adds the same again.
  const add = { attack: 5, maxHp: 20 };
  const might = { id: 'might', permanent: true, maxStacks: 3, add } as const;
  // The game kills a gem when it is picked up.
  for (const gem of gems) gem.on('kill', () => health.applyStatus(might));
  return () => attacks.start('sword');
}
