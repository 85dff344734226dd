// The packs that ship with Scabbard. The calls are marked pure, so that a bundler drops a pack that is not imported.
import type { AcceptedPack, Pack } from '../core/content/pack.js';
import type { BalanceConfig } from '../core/rules/balance.js';
import balance from './base/balance.json' with { type: 'json' };
import base from './base/pack.json' with { type: 'json' };
import player from './base/player.json' with { type: 'json' };
import descentArenas from './descent/arenas.json' with { type: 'json' };
import descentAttacks from './descent/attacks.json' with { type: 'json' };
import descentEnemies from './descent/enemies.json' with { type: 'json' };
import descent from './descent/pack.json' with { type: 'json' };
import descentProjectiles from './descent/projectiles.json' with { type: 'json' };
import ranks from './descent/ranks.json' with { type: 'json' };
import routes from './descent/routes.json' with { type: 'json' };
import descentSacrifices from './descent/sacrifices.json' with { type: 'json' };
import descentStatuses from './descent/statuses.json' with { type: 'json' };
import arenas from './tallow/arenas.json' with { type: 'json' };
import attacks from './tallow/attacks.json' with { type: 'json' };
import bosses from './tallow/bosses.json' with { type: 'json' };
import companions from './tallow/companions.json' with { type: 'json' };
import enemies from './tallow/enemies.json' with { type: 'json' };
import loadouts from './tallow/loadouts.json' with { type: 'json' };
import locks from './tallow/locks.json' with { type: 'json' };
import tallow from './tallow/pack.json' with { type: 'json' };
import projectiles from './tallow/projectiles.json' with { type: 'json' };
import sacrifices from './tallow/sacrifices.json' with { type: 'json' };
import stages from './tallow/stages.json' with { type: 'json' };
import statuses from './tallow/statuses.json' with { type: 'json' };
import taxes from './tallow/taxes.json' with { type: 'json' };
import text from './tallow/text.json' with { type: 'json' };

/** A folder's files as one object. No two of them may hold the same section. */
function joined({ manifest }: Pack, parts: readonly Partial<AcceptedPack>[]): Pack {
  return Object.assign({ manifest }, ...parts);
}

/** The balance, the player and the player's attacks: what every run needs. */
export const basePack: Pack = /* @__PURE__ */ joined(base, [balance, player]);

/** Tallow's cards, enemies, bosses, arenas and stages. It depends on `basePack`. */
export const tallowPack: Pack = /* @__PURE__ */ joined(tallow, [
  arenas,
  attacks,
  bosses,
  companions,
  enemies,
  loadouts,
  locks,
  projectiles,
  sacrifices,
  stages,
  statuses,
  taxes,
  text,
]);

/** Layouts, doors, barrels, traps, more cards and five ranks for Tallow's stages. It depends on `tallowPack`. */
export const descentPack: Pack = /* @__PURE__ */ joined(descent, [
  descentArenas,
  descentAttacks,
  descentEnemies,
  descentProjectiles,
  ranks,
  routes,
  descentSacrifices,
  descentStatuses,
]);

/** The numbers of the rules as `basePack` has them, for a program that uses the rules without a registry. */
export const defaultBalance: BalanceConfig = balance.balance;
