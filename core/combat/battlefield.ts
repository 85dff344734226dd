import type { AttackGroup } from './attack-group.js';
import type { Combat } from './combat.js';
import { type Battlefield, type Combatant, isCombatant } from './combatant.js';

interface TriggerSite {
  readonly combat: Combat;
  /** Where its shots go, if not with the combat's own. */
  readonly group?: AttackGroup;
  readonly player: Combatant | undefined;
  /** The player's. */
  readonly facing: number;
}

/** @internal Lets a player's triggers act on a combat. */
export function battlefieldOf(site: TriggerSite): Battlefield {
  return {
    get player() {
      return site.player;
    },
    enemiesWithin({ x, y }, radius, stopsAtWalls) {
      const { world, services } = site.combat;
      if (!services.work.searches.spend(world.store.liveCount)) return [];
      const found = world.overlap({ x, y, shape: { kind: 'circle', radius }, team: 'enemy', stopsAtWalls });
      return found.filter(
        (enemy): enemy is Combatant => isCombatant(enemy) && enemy.currentHp > 0 && enemy !== site.player,
      );
    },
    launch({ projectileId: name, from: { x, y }, angle = site.facing, turn, credit }) {
      const { combat, group = combat.group } = site;
      const { library, pipeline } = combat.services;
      const shot = { name, attack: library.projectile(name), x, y, angle: angle + turn, credit };
      group.launch({ ...shot, team: 'player', attackStat: 0, perks: pipeline.perks, shooter: { source: site.player } });
    },
  };
}
