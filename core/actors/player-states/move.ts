import type { PlayerState } from '../player.js';

export const move: PlayerState = {
  step(player, input) {
    player.aim(input);
    const next = player.takeAction(input) ?? (input.move ? undefined : 'idle');
    if (!next) player.walk(input);
    return next;
  },
};
