import levelsJson from './levels.json' with { type: 'json' };

export { default as rules } from './rules.json' with { type: 'json' };
export { default as text } from './text.json' with { type: 'json' };

export type Side = 'player' | 'ai';
export type Owner = Side | 'nobody';
export type Season = 'spring' | 'autumn' | 'winter';

/** How an AI plays. The last five are weights, in units that it would take to capture a target. */
export interface Temper {
  readonly firstTick: number;
  /** It gives at most one order in this time. */
  readonly thinkTicks: number;
  /** The most that chance adds. */
  readonly whim: number;
  /** For each pixel of the way. */
  readonly distance: number;
  /** For each friend that is already attacking the target. */
  readonly teamwork: number;
  /** For a target that is attacking this factory. */
  readonly defence: number;
  /** For the target it has. */
  readonly loyalty: number;
}

export interface FactoryPlan {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly hp: number;
  readonly owner?: Owner;
  readonly level?: number;
  readonly armour?: number;
}

export interface Level {
  readonly name: string;
  readonly season: Season;
  readonly advice: string;
  readonly ai: Temper;
  readonly factories: readonly FactoryPlan[];
  /** No invasion crosses one. */
  readonly crags: readonly { readonly x: number; readonly y: number; readonly radius: number }[];
}

export const levels = levelsJson as readonly Level[];
