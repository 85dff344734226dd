import { covers } from '../blows.js';
import type { PlayerState } from '../player.js';

/** Up while its button is held; a tap keeps it up for as long as it can parry. */
export const block: PlayerState = {
  action: { startsWhenHeld: true },
  step(player, input) {
    const { parryTicks, recoveryTicks, moveMultiplier } = player.config.block;
    const isLowered = player.stateTicks >= parryTicks && !input.held?.includes('block');
    const next = player.takeAction(input, ['attack', 'heavy_attack', 'dodge']) ?? (isLowered ? 'idle' : undefined);
    player.aim(input);
    if (next) player.startTimer('block', recoveryTicks * player.taxOn('block', 'recoveryMultiplier'));
    else player.walk(input, moveMultiplier);
    return next;
  },
  guard(player, bearing) {
    const { arc, parryTicks, staminaCost, damageMultiplier } = player.config.block;
    if (!covers(player.facing, arc, bearing)) return undefined;
    if (player.stateTicks <= parryTicks) return { parried: true };
    const isPaid = player.spendStamina(staminaCost * player.taxOn('block', 'staminaMultiplier'));
    return isPaid ? { parried: false, damageMultiplier } : undefined;
  },
};
