import type { RunCoordinator } from 'excalibur-scabbard/core';

/** A run without its commands. */
export type RunView = Pick<
  RunCoordinator,
  | 'registry'
  | 'state'
  | 'phase'
  | 'stage'
  | 'tick'
  | 'loadout'
  | 'tally'
  | 'player'
  | 'boss'
  | 'liveEnemies'
  | 'offeredSacrifices'
> & { readonly encounter: { readonly pendingEnemies: number } };

export function isUnderWay({ phase }: RunView): boolean {
  return phase !== 'boot' && phase !== 'result';
}
