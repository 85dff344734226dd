import type { Surroundings } from '../actors/surroundings.js';
import type { Battlefield, Combatant } from '../effects/combatant.js';
import { lookUp } from '../foundation/lookup.js';
import type { Point } from '../foundation/vocabulary.js';

/** The nearest of some places; of two as near, the first. */
export function nearest<T extends Point>(places: readonly T[], to: Point): T | undefined {
  let [best, least] = [undefined as T | undefined, Infinity];
  for (const place of places) {
    const squared = (place.x - to.x) * (place.x - to.x) + (place.y - to.y) * (place.y - to.y);
    if (squared < least) [best, least] = [place, squared];
  }
  return best;
}

/** Lets the held cards' triggers act on a world. */
export function battlefieldOf(
  player: Combatant & { readonly facing: number },
  surroundings: Surroundings,
): Battlefield {
  const { world, projectiles, content, work } = surroundings;
  return {
    player,
    enemiesWithin: ({ x, y }, radius) =>
      work.searches.spend(surroundings.enemyCount)
        ? world.overlap({ x, y, shape: { kind: 'circle', radius }, team: 'enemy' })
        : [],
    launch({ projectileId, from: { x, y }, angle = player.facing, turn, credit }) {
      const config = lookUp(content.projectiles, 'projectile', projectileId);
      projectiles.launch({ config, team: 'player', x, y, angle: angle + turn, attack: 0, credit });
    },
  };
}
