import type { PlayerState } from '../player.js';

export const hurt: PlayerState = {
  step: (player) => (player.stateTicks < player.config.hurt.ticks ? undefined : 'idle'),
};
