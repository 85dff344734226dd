import type { PlayerState } from '../player.js';

/** A commitment: only its recovery can be cut short, and only by a dodge. */
export const heavyAttack: PlayerState = {
  action: { staminaCost: (player) => player.attackConfig(player.config.heavyAttack).staminaCost },
  enter(player, input) {
    player.aim(input);
    player.startAttack(player.config.heavyAttack);
  },
  step(player, input) {
    const escape = player.attack?.phase === 'recovery' ? player.takeAction(input, ['dodge']) : undefined;
    return escape ?? (player.continueAttack(input) ? undefined : 'idle');
  },
};
