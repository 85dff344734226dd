import type { PlayerState } from '../player.js';

/** The charge is used only at the end, so a blow or a dodge that cuts it short wastes none. */
export const heal: PlayerState = {
  action: {
    staminaCost: (player) => player.config.heal.staminaCost,
    isAvailable: (player) => player.heals > 0 && player.currentHp < player.maxHp,
  },
  step(player, input) {
    const { ticks, moveMultiplier } = player.config.heal;
    if (player.stateTicks >= ticks * player.taxOn('heal', 'recoveryMultiplier')) {
      player.useHeal();
      return 'idle';
    }
    const escape = player.takeAction(input, ['dodge']);
    if (!escape) player.walk(input, moveMultiplier);
    return escape;
  },
};
