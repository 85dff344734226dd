// The built-in player states. They use only what a game's own state could.
import { meetHit } from '../combat/stance.js';
import { cos, sin } from '../foundation/maths.js';
import type { Player, PlayerState } from './player.js';

const idle: PlayerState = {
  step(player, input) {
    player.aim(input);
    return player.takeAction(input) ?? (input.move && 'move');
  },
};

const move: PlayerState = {
  step(player, input) {
    player.aim(input);
    const next = player.takeAction(input) ?? (input.move ? undefined : 'idle');
    if (!next) player.walk(input);
    return next;
  },
};

function nextComboStep(player: Player): number {
  // Saved runs hold the last step under this key, so it cannot be renamed.
  const last = player.memory.blow;
  const canChain = player.isTimerRunning('combo') && typeof last === 'number';
  return canChain && player.config.combo[last + 1] !== undefined ? last + 1 : 0;
}

const nextLightAttack = (player: Player) => player.config.combo[nextComboStep(player)]!;

/** The attack actions that the present frame's `cancels` allow. */
function cancelsOf(player: Player): string[] {
  if (!player.attack?.config.frames) return [];
  // For this tick, the combo goes on from the attack under way.
  if (player.state === 'attack') player.startTimer('combo', 1);
  const attacks = { attack: nextLightAttack(player), heavy_attack: player.config.heavyAttack };
  return Object.entries(attacks).flatMap(([action, attackId]) => (player.canCancelInto(attackId) ? action : []));
}

/** The light combo. A dodge or a block can cut it short, except while its hitbox is open. */
const attack: PlayerState = {
  action: {
    attack: nextLightAttack,
    staminaCost: (player) => player.attackConfig(nextLightAttack(player)).staminaCost,
  },
  enter(player, input) {
    const step = nextComboStep(player);
    player.memory.blow = step;
    player.startTimer('combo', 0);
    player.aim(input);
    player.startAttack(player.config.combo[step]!);
  },
  step(player, input) {
    const escapes = player.attack?.phase === 'active' ? [] : ['dodge', 'block'];
    const escape = player.takeAction(input, [...escapes, ...cancelsOf(player)]);
    if (escape || player.continueAttack(input)) return escape;
    player.startTimer('combo', player.config.comboTicks);
    return player.takeAction(input) ?? 'idle';
  },
};

/** Only its recovery can be cut short, and only by a dodge, unless its frames have `cancels`. */
const heavyAttack: PlayerState = {
  action: {
    attack: (player) => player.config.heavyAttack,
    staminaCost: (player) => player.attackConfig(player.config.heavyAttack).staminaCost,
  },
  enter(player, input) {
    player.aim(input);
    player.startAttack(player.config.heavyAttack);
  },
  step(player, input) {
    const escapes = player.attack?.phase === 'recovery' ? ['dodge'] : [];
    const escape = player.takeAction(input, [...escapes, ...cancelsOf(player)]);
    return escape ?? (player.continueAttack(input) ? undefined : 'idle');
  },
};

/** A dash through the crowd, the way the player walks or else the way they face. */
const dodge: PlayerState = {
  action: {
    staminaCost: (player) => player.config.dodge.staminaCost,
    isAvailable: (player) => !player.statuses.isRooted,
  },
  enter(player, { move }) {
    const { health, config } = player;
    player.aim({ move });
    health.setInvulnerable(Math.max(health.invulnerableTicks, config.dodge.invulnerableTicks));
    player.announceDodge();
  },
  step(player) {
    const { ticks, recoveryTicks, speed } = player.config.dodge;
    if (player.stateTicks < ticks) {
      player.move(cos(player.facing) * speed, sin(player.facing) * speed, { passesThroughBodies: true });
    }
    return player.stateTicks < ticks + recoveryTicks * player.taxOn('dodge', 'recoveryMultiplier') ? undefined : 'idle';
  },
};

/** Up while its button is held; a tap keeps it up for as long as it can parry. */
const block: PlayerState = {
  action: { startsWhenHeld: true },
  step(player, input) {
    const { parryTicks, recoveryTicks, moveMultiplier } = player.config.block;
    const isLowered = player.stateTicks >= parryTicks && !input.held?.includes('block');
    const next = player.takeAction(input, ['attack', 'heavy_attack', 'dodge']) ?? (isLowered ? 'idle' : undefined);
    player.aim(input);
    if (next) {
      const recovery = recoveryTicks * player.taxOn('block', 'recoveryMultiplier');
      player.startTimer('block', Math.min(recovery, Number.MAX_SAFE_INTEGER));
    } else player.walk(input, moveMultiplier);
    return next;
  },
  guard(player, bearing) {
    const { block } = player.config;
    const met = meetHit(block, player.facing, bearing, player.stateTicks);
    if (met?.parried !== false) return met && { ...met, reflects: block.reflects };
    return player.spendStamina(block.staminaCost * player.taxOn('block', 'staminaMultiplier')) ? met : undefined;
  },
};

/** The charge is used only at the end, so a hit or a dodge that cuts it short wastes none. */
const heal: PlayerState = {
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

const hurt: PlayerState = {
  step: (player) => (player.stateTicks < player.hurtTicks ? undefined : 'idle'),
};

const dead: PlayerState = {
  step: () => undefined,
};

export const BUILT_IN_PLAYER_STATES: Readonly<Record<string, PlayerState>> = {
  idle,
  move,
  attack,
  heavy_attack: heavyAttack,
  dodge,
  block,
  heal,
  hurt,
  dead,
};
