import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function shield(hero: ex.Actor, sentry: ex.Actor) {
  const health = new HealthComponent({ maxHp: 60 });
  sentry.addComponent(health).addComponent(new HurtboxComponent({ team: 'enemy' }));
  // It covers this many radians of the way that the actor faces, and turns with it.
  health.guard({ arc: 2.4 });

  const shape = { kind: 'box', width: 40, height: 6 } as const;
  const sword = { shape, offset: { x: 26, y: 0 }, arc: 2, activeTicks: 8, baseDamage: 20 };
  const attacks = new AttackComponent({ team: 'player', attacks: { sword } });
  hero.addComponent(attacks);
  return () => attacks.start('sword');
}
