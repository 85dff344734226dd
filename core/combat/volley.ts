import { cos, sin } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { MAX_COORDINATE } from '../physics/limits.js';
import type { Attacker } from './attacker.js';
import { type Attack, fanTurn, standingForm, type Volley } from './attack.js';
import type { Credit } from './combatant.js';

interface VolleyOrder {
  readonly name: string;
  readonly credit: Credit;
  /** Without it, the attacker's facing. */
  readonly aim: number | undefined;
  /** Which of the volley's fans, counting from 0. */
  readonly repeats: { readonly from: number; readonly to: number };
  readonly multiplier?: number;
  /** In place of where the attacker is. */
  readonly from?: Point | undefined;
}

function muzzleOf(attacker: Attacker, { at, muzzle, shot }: Volley, { aim, from }: VolleyOrder): Point {
  if (at === 'target') return attacker.combat.nearestFoe(attacker, shot, from) ?? from ?? attacker;
  const angle = aim ?? attacker.facing;
  const isMirrored = shot.upright && cos(angle) < 0;
  const along = muzzle?.x ?? 0;
  const down = muzzle?.y ?? 0;
  const across = isMirrored ? -down : down;
  if (attacker.placeMuzzle && !from)
    return attacker.placeMuzzle({ x: along, y: aim === undefined ? down : across }, aim);
  const { x, y } = from ?? attacker;
  if (!muzzle) return { x, y };
  return { x: x + along * cos(angle) - across * sin(angle), y: y + along * sin(angle) + across * cos(angle) };
}

/** @internal Launches some fans of a volley. */
export function fireVolley(attacker: Attacker, volley: Volley, order: VolleyOrder): void {
  const { name, credit, aim, repeats, multiplier = 1, from = { x: attacker.x, y: attacker.y } } = order;
  const { combat, group, team, perks } = attacker;
  const attackStat = attacker.attackStatFor(volley.shot);
  if (!(Math.abs(from.x) + Math.abs(from.y) < MAX_COORDINATE && Number.isFinite(attacker.facing))) return;
  const isPastWall = (to: Point) => (to.x !== from.x || to.y !== from.y) && combat.world.raycast({ from, to });

  for (let repeat = repeats.from; repeat < repeats.to && combat.services.work.effects.spend(volley.count); repeat++) {
    const muzzle = muzzleOf(attacker, volley, order);
    const distance = volley.distance + volley.advance * repeat;
    for (let i = 0; i < volley.count; i++) {
      const angle = (aim ?? attacker.facing) + volley.turn * repeat + fanTurn(i, volley);
      const start = { x: muzzle.x + cos(angle) * distance, y: muzzle.y + sin(angle) * distance };
      const { x, y } = volley.startsBeforeWalls && isPastWall(start) ? from : start;
      const shot = {
        name,
        attack: volley.shot,
        x,
        y,
        angle,
        team,
        attackStat,
        multiplier,
        perks,
        credit,
        shooter: attacker,
      };
      if (!attacker.launch?.(shot)) group.launch(shot);
    }
  }
}

/** @internal Puts all that an attack makes into the world at once, with no timeline of its owner's. */
export function fireAlone(attacker: Attacker, attack: Attack, order: Omit<VolleyOrder, 'credit' | 'repeats'>): void {
  const { name, aim, from, multiplier = 1 } = order;
  const { group, team, perks } = attacker;
  const credit = attacker.creditFor(attack.id ?? name);
  const angle = aim ?? attacker.facing;
  for (const volley of attack.volleys)
    fireVolley(attacker, volley, { name, credit, aim, repeats: { from: 0, to: volley.repeats }, multiplier, from });
  for (const summon of attack.summons) group.summon(summon, attacker, angle, name, from);
  if (attack.boxes!.length === 0) return;
  const { x, y } = from ?? attacker;
  const standing = standingForm(attack);
  const attackStat = attacker.attackStatFor(attack);
  group.launch({ name, attack: standing, x, y, angle, team, attackStat, multiplier, perks, credit, shooter: attacker });
}
