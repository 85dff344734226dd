import type { RandomStream } from '../../../core/index.js';
import tuning from './tuning.json' with { type: 'json' };

/** How well a bot plays. */
export type SkillName = keyof typeof tuning.skills;

export const SKILL_NAMES = Object.keys(tuning.skills) as readonly SkillName[];

/** A bot's human limits. Every skill plays by the same method, and only these differ. */
export interface Skill {
  /** Ticks between two decisions. In between, its hands stay as they were. */
  readonly thinkTicks: number;
  /** The mean time that a wind-up or a shot is on screen before the bot knows of it. */
  readonly reactionTicks: number;
  /** The standard deviation, in ticks, of its guess at when a blow will land. */
  readonly timingError: number;
  /** The standard deviation of its aim, in radians. */
  readonly aimError: number;
  /** The chance that it never notices a given wind-up or shot. */
  readonly lapseChance: number;
  /** How many attacking enemies it can watch at once. */
  readonly attention: number;
  /** The chance that it stands to parry a blow, rather than getting out of the way. */
  readonly parryChance: number;
  /** The chance, at each decision, that it sees a use for the heavy attack or a better target than the nearest. */
  readonly tacticsChance: number;
  /** The HP ratio at which it looks for room to heal. */
  readonly healAt: number;
}

/** Roughly normal, with a standard deviation of 1, and never beyond 3. */
export function scatter(random: RandomStream): number {
  return 2 * (random.randf() + random.randf() + random.randf()) - 3;
}
