// Plays Till Dawn on a headless combat. It sees positions, as a player does, and decides six times a second.
import { Combat } from 'excalibur-scabbard/hits';
import { spells } from '../../../examples/survivors/data/index.js';
import { COMBAT_OPTIONS, distance, TAU, toward } from '../../../examples/survivors/model/field.js';
import { Night } from '../../../examples/survivors/model/night.js';

const WORTH = { gem: 1, topaz: 8, apple: 10, lodestone: 40, chest: 80 };

/** Of twelve ways, the one with the most loot and the fewest monsters ahead. */
export function chooseWay(hero, units, shots = []) {
  const near = units.filter((unit) => distance(unit, hero) < 170);
  const threats = [...near, ...shots].filter((unit) => unit.team === 'enemy' && distance(unit, hero) < 70);
  const loot = near.filter(({ team }) => team === 'loot');
  const scored = Array.from({ length: 12 }, (_, i) => {
    const angle = (TAU * i) / 12;
    const spot = toward(hero, angle, 14);
    const danger = threats.reduce((sum, foe) => sum + (22 / (distance(foe, spot) + 2)) ** 4, 0);
    const gain = loot.reduce((sum, item) => sum + (WORTH[item.kind] * 60) / (distance(item, spot) + 30), 0);
    return { angle, score: gain - danger };
  });
  return toward({ x: 0, y: 0 }, scored.sort((a, b) => b.score - a.score)[0].angle, 1);
}

export const likesSpells = (offer) => offer.find((id) => id in spells) ?? offer[0];

export async function startNight(seed, number = 1) {
  const combat = await Combat.create({
    ...COMBAT_OPTIONS,
    seed,
    onListenerError: (error) => {
      throw error;
    },
  });
  const night = new Night(combat, combat.rng.stream('night'), number);
  let move = { x: 0, y: 0 };
  function step({ walks = true, choose = likesSpells } = {}) {
    while (night.offer.length > 0) night.choose(choose(night.offer));
    if (walks && night.ticks % 10 === 0) move = chooseWay(night.hero, combat.units(), combat.shots);
    const events = night.tick(move);
    combat.step();
    return events;
  }
  return { combat, night, step };
}
