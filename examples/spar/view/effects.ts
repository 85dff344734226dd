// Sparks and dust follow from events, and last a moment. Waves and the glow of a charge follow from the match.
import type * as ex from 'excalibur';
import { facingOf } from '../rules/fighter.js';
import { type Match, TEAMS } from '../rules/match.js';
import type { SparEvent } from '../rules/state.js';
import { drawEffect, type Effect, EFFECT_TICKS } from './art.js';

/** From this much damage on, a hit looks and sounds big. */
export const BIG_HIT = 7.5;

function effectOf(event: SparEvent): Effect | undefined {
  switch (event.type) {
    case 'hit':
      return event.damage >= BIG_HIT ? 'bigHit' : 'hit';
    case 'block':
      return 'block';
    case 'parry':
    case 'clash':
      return 'parry';
    case 'land':
    case 'fall':
      return 'dust';
    case 'signal':
      return ['leap', 'thrust', 'heave'].includes(event.signal) ? 'dust' : undefined;
    default:
      return undefined;
  }
}

export class Effects {
  readonly #match: Match;
  #bursts: { effect: Effect; age: number; x: number; y: number; facing: number }[] = [];

  constructor(match: Match) {
    this.#match = match;
  }

  update(events: readonly SparEvent[]): void {
    this.#bursts = this.#bursts.filter((burst) => ++burst.age < EFFECT_TICKS);
    for (const event of events) {
      const effect = effectOf(event);
      if (!effect || !('seat' in event)) continue;
      this.#bursts.push({ effect, age: 0, x: event.x, y: event.y, facing: facingOf(this.#match.units[event.seat]) });
    }
  }

  draw(context: ex.ExcaliburGraphicsContext): void {
    const { units, combat, state } = this.#match;
    for (const { x, y, team, angle, age } of combat.shots) {
      drawEffect(context, team === TEAMS[0] ? 'redWave' : 'blueWave', age, { x, y, facing: Math.cos(angle) });
    }
    for (const unit of units) {
      const { phase, charge = 0 } = unit.attacks.current ?? {};
      if (phase !== 'windup' || charge === 0) continue;
      const blade = { x: unit.x - 14 * facingOf(unit), y: unit.y - 42 };
      drawEffect(context, charge < 1 ? 'charging' : 'charged', state.phaseTicks, blade);
    }
    for (const burst of this.#bursts) drawEffect(context, burst.effect, burst.age, burst);
  }
}
