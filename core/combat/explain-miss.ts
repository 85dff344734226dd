import type { Miss } from '../physics/query-types.js';
import type { Attacker } from './attacker.js';
import type { Attacks } from './attacks.js';
import type { Combatant } from './combatant.js';
import { HitWindow } from './hit-window.js';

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
  readonly attacks: Attacks & Attacker;
  readonly name: string;
  readonly target: Combatant;
  /** What the messages call the two. */
  readonly names: { readonly attacker: string; readonly target: string };
  /** How to give the target a hurtbox. */
  readonly hurtboxAdvice: string;
}

/** A window that no step will ever see shows where the attack is, or would be. */
function measure({ attacks, name, target }: Question, window: HitWindow | undefined): Miss | undefined {
  const attack = window?.attack ?? attacks.find(name);
  const trial = new HitWindow(name, attack, attacks, window?.aim).open();
  trial.id = -1;
  trial.turn = window?.turn ?? 0;
  attacks.carry(trial, false);
  const miss = trial.hitbox && attacks.combat.world.explainMiss(trial.hitbox, target);
  trial.close();
  return miss;
}

/** @internal It changes nothing. */
export function explainMiss(question: Question): MissExplanation {
  const { attacks, name, target, names } = question;
  const [who, what] = [names.target, `"${name}"`];
  const say = (reason: MissExplanation['reason'], message: string) => ({ reason, message });
  const window = attacks.isDead ? undefined : attacks.windowOf(name);
  const miss = measure(question, window);

  if (!miss) return say('not_in_scene', `${names.attacker} has been killed, or has no valid place or size.`);
  if (miss.reason === 'own_actor') return say(miss.reason, 'An attack never hits its own actor.');
  if (miss.reason === 'no_hurtbox') return say(miss.reason, `${who} has no open hurtbox. ${question.hurtboxAdvice}`);
  if (miss.reason === 'same_team') return say(miss.reason, `${who} and ${what} are both of the ${attacks.team} team.`);
  const { health } = target;
  if (!health.isAlive) return say('dead', `${who} is dead.`);

  const gap = miss.reason === 'apart' && Number.isFinite(miss.distance) ? { distance: miss.distance } : undefined;
  const apart = gap && `${what} is ${Number(gap.distance.toPrecision(3))} px from ${who}.`;
  if (!window) {
    const closed = `${what} is closed: it hits only in its active ticks, or between open and close.`;
    return { ...say('closed', apart ? `${closed} Besides, ${apart}` : closed), ...gap };
  }
  if (window.struck.has(target) && !health.isInvulnerable) {
    return say('already_struck', `${what} has already met ${who} in this window. Open another, or set repeatTicks.`);
  }
  if (window.isSpent) return say('spent', `${what} has made its maxHits in this window.`);
  if (miss.reason === 'behind_wall') return say(miss.reason, `A wall stands between ${what} and ${who}.`);
  if (miss.reason === 'apart') return { ...say('apart', apart ?? `${what} has no boxes. Give it a shape.`), ...gap };
  if (window.hitbox?.slowInStep === attacks.combat.world.store.steps) {
    return say('closed', `${what} is too slow: it hits only at ${window.attack.minSpeed} px/s or more.`);
  }
  if (health.isInvulnerable)
    return say('invulnerable', `${who} is invulnerable for ${health.invulnerableTicks} more ticks.`);
  return say('touching', `${what} touches ${who}, and hits on the next tick.`);
}
