import { cos, sin } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { MAX_COORDINATE } from '../physics/limits.js';
import { fanTurn, type Volley } from './attack.js';
import type { Attacker } from './attacker.js';
import type { Credit } from './combatant.js';

interface VolleyOrder {
  readonly name: string;
  readonly credit: Credit;
  /** Without it, the attacker's facing. */
  readonly aim: number | undefined;
  /** Which of the volley's fans, counting from 0. */
  readonly repeats: { readonly from: number; readonly to: number };
}

function muzzleOf(attacker: Attacker, { at, muzzle }: Volley, aim: number | undefined): Point {
  if (at === 'target') return attacker.combat.nearestFoe(attacker) ?? attacker;
  if (attacker.placeMuzzle) return attacker.placeMuzzle(muzzle ?? { x: 0, y: 0 }, aim);
  if (!muzzle) return attacker;
  const [along, across, angle] = [muzzle.x, muzzle.y, aim ?? attacker.facing];
  return {
    x: attacker.x + along * cos(angle) - across * sin(angle),
    y: attacker.y + along * sin(angle) + across * cos(angle),
  };
}

/** @internal Launches some fans of a volley. */
export function fireVolley(attacker: Attacker, volley: Volley, { name, credit, aim, repeats }: VolleyOrder): void {
  const { combat, group, team, attackStat, perks } = attacker;
  const from = { x: attacker.x, y: attacker.y };
  if (!(Math.abs(from.x) + Math.abs(from.y) < MAX_COORDINATE && Number.isFinite(attacker.facing))) return;
  const isPastWall = (to: Point) => (to.x !== from.x || to.y !== from.y) && combat.world.raycast({ from, to });

  for (let repeat = repeats.from; repeat < repeats.to && combat.services.work.effects.spend(volley.count); repeat++) {
    const muzzle = muzzleOf(attacker, volley, aim);
    const distance = volley.distance + volley.advance * repeat;
    for (let i = 0; i < volley.count; i++) {
      const angle = (aim ?? attacker.facing) + volley.turn * repeat + fanTurn(i, volley);
      const start = { x: muzzle.x + cos(angle) * distance, y: muzzle.y + sin(angle) * distance };
      const { x, y } = volley.startsBeforeWalls && isPastWall(start) ? from : start;
      const shot = { name, attack: volley.shot, x, y, angle, team, attackStat, perks, credit, shooter: attacker };
      if (!attacker.launch?.(shot)) group.launch(shot);
    }
  }
}
