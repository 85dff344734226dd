import type * as ex from 'excalibur';
import type { Miss } from '../../core/physics/query-types.js';
import type { Ground } from '../components/ground.js';
import { healthOf } from '../components/health-component.js';
import { nameOf } from '../warnings.js';
import type { Attack } from './attack-definition.js';
import type { Wielder } from './land-blow.js';
import { AttackWindow } from './attack-window.js';

/** Why an attack is not hitting a target. `touching` means that nothing is in the way: the next tick hits. */
export interface MissExplanation {
  /** The first thing that stands in the way. */
  readonly reason: Miss['reason'] | 'not_in_scene' | 'no_health' | 'dead' | 'invulnerable' | 'spent';
  /** The same in a sentence, with what to do about it. */
  readonly message: string;
  /** Pixels between the attack's boxes and the target's, if they are apart. A closed attack is measured too. */
  readonly distance?: number;
}

interface Question {
  readonly ground: Ground | undefined;
  readonly wielder: Wielder;
  readonly name: string;
  readonly attack: Attack;
  /** If one is open. */
  readonly window: AttackWindow | undefined;
  readonly target: ex.Entity;
}

/** @internal */
export function explainMiss({ ground, wielder, name, attack, window, target }: Question): MissExplanation {
  const [who, what] = [nameOf(target), `"${name}"`];
  const say = (reason: MissExplanation['reason'], message: string) => ({ reason, message });
  const health = healthOf(target);
  if (!ground) return say('not_in_scene', `${nameOf(wielder.owner)} is not in a running scene.`);
  if (!health) return say('no_health', `${who} has no HealthComponent. Add one, and a HurtboxComponent.`);
  if (health.ground !== ground) return say('not_in_scene', `${who} is not in the attacker's scene.`);

  // A window that no step will ever see shows where the attack is, or would be.
  const trial = window?.trial() ?? new AttackWindow(name, attack, { wielder });
  trial.open().place(ground);
  const misses = trial.explain(ground, health);
  trial.remove();
  const miss = misses.find(({ reason }) => reason !== 'same_team') ?? misses[0];

  if (!miss) return say('not_in_scene', `${nameOf(wielder.owner)} has been killed, or has no valid place or size.`);
  if (miss.reason === 'own_actor') return say(miss.reason, 'An attack never hits its own actor.');
  if (miss.reason === 'no_hurtbox') {
    return say(miss.reason, `${who} has no open hurtbox. Give it a HurtboxComponent, with a shape or a collider.`);
  }
  if (miss.reason === 'same_team') return say(miss.reason, `${who} and ${what} are both of the ${wielder.team} team.`);
  if (!health.isAlive) return say('dead', `${who} is dead.`);

  const gap = miss.reason === 'apart' ? { distance: miss.distance } : undefined;
  const apart = gap && `${what} is ${Number(gap.distance.toPrecision(3))} px from ${who}.`;
  if (!window) {
    const closed = `${what} is closed: it hits only in its active ticks, or between open and close.`;
    return { ...say('closed', apart ? `${closed} Besides, ${apart}` : closed), ...gap };
  }
  if (window.hasStruck(health) && !health.isInvulnerable) {
    return say('already_struck', `${what} has already met ${who} in this window. Open another, or set repeatTicks.`);
  }
  if (window.isSpent) return say('spent', `${what} has made its maxHits in this window.`);
  if (miss.reason === 'behind_wall') return say(miss.reason, `A wall stands between ${what} and ${who}.`);
  if (apart) return { ...say('apart', apart), ...gap };
  if (health.isInvulnerable) {
    return say('invulnerable', `${who} is invulnerable for ${health.health.invulnerableTicks} more ticks.`);
  }
  return say('touching', `${what} touches ${who}, and hits on the next tick.`);
}
