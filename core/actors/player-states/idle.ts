import type { PlayerState } from '../player.js';

export const idle: PlayerState = {
  step(player, input) {
    player.aim(input);
    return player.takeAction(input) ?? (input.move && 'move');
  },
};
