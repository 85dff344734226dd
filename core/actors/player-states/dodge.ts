import { cos, sin } from '../../foundation/maths.js';
import type { PlayerState } from '../player.js';

/** A dash through the crowd, the way the player walks or else the way they face. */
export const dodge: PlayerState = {
  action: { staminaCost: (player) => player.config.dodge.staminaCost },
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
