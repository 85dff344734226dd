import { lookUp } from '../foundation/lookup.js';
import { cos, sin } from '../foundation/maths.js';
import type { Volley } from './schemas/attack.js';
import type { Shooter, Surroundings } from './surroundings.js';

/** Launches one fan of a volley: the given repeat, counting from 0. */
export function fireVolley(
  surroundings: Surroundings,
  shooter: Shooter,
  volley: Volley,
  aim: number,
  repeat: number,
): void {
  const { team, attack, credit } = shooter;
  if (!surroundings.work.effects.spend(volley.count)) return;
  const config = lookUp(surroundings.content.projectiles, 'projectile', volley.projectile);
  const from = volley.at === 'target' ? (surroundings.nearestFoe(team, shooter) ?? shooter) : shooter;
  const distance = volley.distance + volley.advance * repeat;
  for (let i = 0; i < volley.count; i++) {
    const angle = aim + volley.turn * repeat + (i - (volley.count - 1) / 2) * volley.spread;
    const [x, y] = [from.x + cos(angle) * distance, from.y + sin(angle) * distance];
    surroundings.projectiles.launch({ config, team, attack, credit, angle, x, y });
  }
}
