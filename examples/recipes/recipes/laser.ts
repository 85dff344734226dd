import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';

export function laser(hero: ex.Actor, slimes: ex.Actor[]) {
  const beam = { shape: { kind: 'box', width: 400, height: 4 }, offset: { x: 200, y: 0 } } as const;
  const laser = { ...beam, baseDamage: 5, repeatTicks: 12, stopsAtWalls: true };
  const attacks = new AttackComponent({ team: 'player', attacks: { laser } });
  hero.addComponent(attacks);

  for (const slime of slimes) {
    slime.addComponent(new HealthComponent({ maxHp: 30 }));
    slime.addComponent(new HurtboxComponent({ team: 'enemy' }));
  }
  // On each tick. A new aim sweeps all that lies between, however fast it turns.
  return (isOn: boolean, aim: number) => {
    if (isOn) attacks.open('laser', { aim });
    else attacks.close('laser');
  };
}
