import type * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';
import type { SceneCombat, Team } from 'excalibur-scabbard/hits';

declare module 'excalibur-scabbard/hits' {
  interface Teams extends Record<(typeof teams)[number], true> {}
}
// For new CombatPlugin({ teams }). Each hits every other, until it is told not to.
export const teams = ['guards', 'wolves', 'bandits'] as const;

export function enlist(fighter: ex.Actor, team: Team) {
  const maul = { baseDamage: 5, knockback: 260, repeatTicks: 40 };
  fighter.addComponent(new HealthComponent({ maxHp: 80 }));
  fighter.addComponent(new HurtboxComponent({ team }));
  fighter.addComponent(new AttackComponent({ team, attacks: { maul }, open: ['maul'] }));
}

export function toggleAlliance(combat: SceneCombat) {
  combat.setHostile('guards', 'wolves', !combat.isHostile('guards', 'wolves'));
}
