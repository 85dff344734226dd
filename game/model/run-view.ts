import type { ArenaConfig, EnemyBase, RunCoordinator } from 'excalibur-scabbard/core';

/** A run without its commands. */
export type RunView = Pick<
  RunCoordinator,
  | 'registry'
  | 'state'
  | 'phase'
  | 'stage'
  | 'tick'
  | 'loadout'
  | 'rank'
  | 'route'
  | 'doors'
  | 'tally'
  | 'player'
  | 'boss'
  | 'liveEnemies'
  | 'offeredSacrifices'
> & { readonly encounter: { readonly pendingEnemies: number; readonly layout: ArenaConfig | undefined } };

export function isUnderWay({ phase }: RunView): boolean {
  return phase !== 'boot' && phase !== 'result';
}

/** One who must be beaten: no ally, barrel or trap. */
export const isFoe = ({ isAlly, isNeutral }: EnemyBase): boolean => !isAlly && !isNeutral;
