import type { PlayerState } from '../player.js';
import { attack } from './attack.js';
import { block } from './block.js';
import { dead } from './dead.js';
import { dodge } from './dodge.js';
import { heal } from './heal.js';
import { hurt } from './hurt.js';
import { idle } from './idle.js';
import { move } from './move.js';
import { heavyAttack } from './heavy-attack.js';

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
