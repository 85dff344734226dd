import type { Player, PlayerState } from '../player.js';

function nextBlow(player: Player): number {
  const last = player.memory.blow;
  const canChain = player.isTimerRunning('combo') && typeof last === 'number';
  return canChain && player.config.combo[last + 1] !== undefined ? last + 1 : 0;
}

/** The light combo. A dodge or a block can cut it short, except while the blade is out. */
export const attack: PlayerState = {
  action: { staminaCost: (player) => player.attackConfig(player.config.combo[nextBlow(player)]!).staminaCost },
  enter(player, input) {
    const blow = nextBlow(player);
    player.memory.blow = blow;
    player.startTimer('combo', 0);
    player.aim(input);
    player.startAttack(player.config.combo[blow]!);
  },
  step(player, input) {
    const escape = player.attack?.phase === 'active' ? undefined : player.takeAction(input, ['dodge', 'block']);
    if (escape || player.continueAttack(input)) return escape;
    player.startTimer('combo', player.config.comboTicks);
    return player.takeAction(input) ?? 'idle';
  },
};
