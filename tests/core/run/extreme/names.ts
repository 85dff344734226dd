// What the definitions of one extreme pack can refer to.
import { times } from '../../../support/times.js';

export const ATTACKS = 6;
export const PROJECTILES = 4;

export function namesOf({ one, many, id }) {
  const [statuses, enemies] = [many(one(4, 40), 1, 200), many(5, 2000)];
  const teams = times(one(0, 2, 30), (i) => `t${i}`);
  const resources = times(one(1, 8), (i) => `r${i}`);
  const tags = times(one(1, 16), (i) => `g${i}`);
  const ofResources = resources.flatMap((name) => [`${name}.max`, `${name}.regen`]);
  const builtIn = ['maxHp', 'armour', 'attack', 'speed', 'attackSpeed', 'damage', 'vulnerability'];
  return {
    statuses,
    enemies,
    teams,
    resources,
    tags,
    stats: [...builtIn, 'own', ...ofResources],
    /** Only the limit on a definition's values bounds a record. */
    spareTags: times(statuses + enemies < 50 ? many(0, 3000) : 0, (i) => `spare${i}`),
    status: () => id('s', statuses),
    enemy: () => id('e', Math.min(enemies, 5)),
    attack: () => id('a', ATTACKS),
    projectile: () => id('p', PROJECTILES),
    team: () => one('player', 'enemy', one('enemy', ...teams)),
  };
}
