import { type Battlefield, type Combatant, isCombatant } from './combatant.js';
import type { Combat } from './combat.js';

interface TriggerSite {
  readonly combat: Combat;
  /** Whose triggers they are. */
  readonly player: Combatant | undefined;
}

/** @internal Lets the triggers of a unit act on its combat. */
export function battlefieldOf(site: TriggerSite): Battlefield {
  const teamOf = (holder: Combatant | undefined) => holder?.combatUnit?.team ?? 'player';
  return {
    get player() {
      return site.player;
    },
    enemiesWithin({ x, y }, radius, stopsAtWalls) {
      const { combat, player: holder } = site;
      if (!combat.services.work.searches.spend(combat.world.store.liveCount)) return [];
      const shape = { kind: 'circle', radius } as const;
      const targets = combat.teams.foesOf(teamOf(holder));
      const found = combat.world.overlap({ x, y, shape, team: 'enemy', stopsAtWalls, targets });
      return found.filter((foe): foe is Combatant => isCombatant(foe) && foe.currentHp > 0 && foe !== holder);
    },
    launch({ projectileId: name, from: { x, y }, angle, turn, credit }) {
      const { combat, player: source } = site;
      const { library, pipeline } = combat.services;
      const unit = source?.combatUnit;
      const perks = pipeline.perksOf(credit.sourceId);
      (unit?.group ?? combat.group).launch({
        name,
        attack: library.projectile(name),
        x,
        y,
        angle: (angle ?? unit?.facing ?? 0) + turn,
        team: teamOf(source),
        attackStat: perks ? 0 : Math.max(0, unit?.health.stat('attack') ?? 0),
        multiplier: 1,
        perks,
        credit,
        shooter: { source },
      });
    },
  };
}
