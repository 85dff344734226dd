import type { Miss } from '../physics/query-types.js';
import { type Refusal, refusalOf } from './attack-costs.js';
import type { Attacker } from './attacker.js';
import type { Attacks } from './attacks.js';
import type { Combatant } from './combatant.js';
import { HitWindow } from './hit-window.js';

/** Why an attack is not hitting a target. `touching` means that nothing is in the way: the next tick hits. */
export interface MissExplanation {
  /**
   * The first cause found:
   * - `not_in_scene`: the two are not in the same running scene or combat.
   * - `no_health`, `no_hurtbox`: the target has no health, or no open hurtbox.
   * - `own_actor`, `same_team`, `dead`: it is not a valid target.
   * - `closed`: the hitbox is not active, or is slower than its `minSpeed`.
   * - `already_struck`, `spent`: this hit window has already touched the target, or has reached `maxHits`.
   * - `behind_wall`, `apart`, `invulnerable`: the target is behind a wall, is out of range, or has i-frames.
   * - `touching`: the next tick hits.
   */
  readonly reason: Miss['reason'] | 'not_in_scene' | 'no_health' | 'dead' | 'invulnerable' | 'spent';
  /**
   * Extra detail, if any. With `closed`, why it cannot start: `stunned`, `staggered`, `silenced`, `cooldown` or `cost`.
   * What happened to its last hit: `absorbed`, `ignored`, `reflected` or `parried`. Or `allied`.
   */
  readonly detail?: string;
  /** The reason as a sentence, with advice. */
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

const REFUSALS: Readonly<Record<Refusal, string>> = {
  stunned: 'its owner is stunned',
  staggered: 'its owner is staggered',
  silenced: 'its owner is silenced',
  cooldown: 'it is on cooldown',
  cost: 'its owner cannot pay its costs',
};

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
  const window = attacks.isDead || attacks.hindrance === 'stunned' ? undefined : attacks.windowOf(name);
  const miss = measure(question, window);

  if (!miss) return say('not_in_scene', `${names.attacker} has been killed, or has no valid position or size.`);
  if (miss.reason === 'own_actor') return say(miss.reason, 'An attack never hits its own actor.');
  if (miss.reason === 'no_hurtbox') return say(miss.reason, `${who} has no open hurtbox. ${question.hurtboxAdvice}`);
  const team = target.combatUnit?.team ?? target.team;
  if (miss.reason === 'same_team') {
    const { teams } = attacks.find(name);
    if (teams) return say(miss.reason, `${what} hits only ${teams.join(' and ')}, and ${who} is on the ${team} team.`);
    if (team === attacks.team) return say(miss.reason, `${who} and ${what} are both on the ${team} team.`);
    return {
      ...say(miss.reason, `The ${team} and ${attacks.team} teams are allies. See setHostile.`),
      detail: 'allied',
    };
  }
  const { health } = target;
  if (!health.isAlive) return say('dead', `${who} is dead.`);

  const gap = miss.reason === 'apart' && Number.isFinite(miss.distance) ? { distance: miss.distance } : undefined;
  const apart = gap && `${what} is ${Number(gap.distance.toPrecision(3))} px from ${who}.`;
  const last = target.combatUnit?.health.turnedAway;
  const verdict =
    last?.attack === name && last.sourceId === attacks.creditFor(name).sourceId ? last.verdict : undefined;
  const turned =
    verdict && `Its last hit on ${who} was ${verdict}${verdict === 'parried' ? '' : ' by an interceptor'}.`;
  if (!window) {
    const refusal = attacks.hindrance ?? refusalOf(attacks, name, attacks.find(name));
    const closed =
      attacks.find(name).volleys.length > 0
        ? `${what} is a projectile: only its shots hit, once they are launched.`
        : `${what} is closed: it hits only in its active ticks, or between open and close.`;
    const message = [
      closed,
      refusal && `It cannot start now: ${REFUSALS[refusal]}.`,
      turned,
      apart && `Besides, ${apart}`,
    ];
    const detail = refusal ?? verdict;
    return { ...say('closed', message.filter(Boolean).join(' ')), ...gap, ...(detail && { detail }) };
  }
  if (turned && (verdict === 'ignored' ? miss.reason === 'touching' : window.struck.has(target))) {
    return {
      ...say(verdict === 'ignored' ? 'invulnerable' : 'already_struck', `${what} touches ${who}. ${turned}`),
      detail: verdict,
    };
  }
  if (window.struck.has(target) && !health.isInvulnerable) {
    return say(
      'already_struck',
      `${what} has already touched ${who} in this hit window. Open it again, or set repeatTicks.`,
    );
  }
  if (window.isSpent) return say('spent', `${what} has reached its maxHits in this hit window.`);
  if (miss.reason === 'behind_wall') return say(miss.reason, `A wall is between ${what} and ${who}.`);
  if (miss.reason === 'apart') return { ...say('apart', apart ?? `${what} has no boxes. Give it a shape.`), ...gap };
  if (window.hitbox?.slowInStep === attacks.combat.world.store.steps) {
    return say('closed', `${what} is too slow: it hits only at ${window.attack.minSpeed} px/s or more.`);
  }
  if (target.combatUnit?.health.isShielded)
    return say('invulnerable', `${who} is on an invulnerable frame of its attack.`);
  if (health.isInvulnerable)
    return say('invulnerable', `${who} is invulnerable for ${health.invulnerableTicks} more ticks.`);
  return say('touching', `${what} touches ${who}, and hits on the next tick.`);
}
