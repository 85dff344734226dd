import type { PlayerState } from '../player.js';

export const dead: PlayerState = {
  step: () => undefined,
};
