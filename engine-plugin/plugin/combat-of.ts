import * as ex from 'excalibur';
import { invalidArgument } from '../../core/foundation/checks.js';
import { isOurPlugin, notInstalled, notReady } from '../installation.js';
import { SceneCombat } from '../scene/scene-combat.js';
import type { CombatPlugin } from './combat-plugin.js';

/** @internal */
export function pluginOf(engine: ex.Engine): CombatPlugin | undefined {
  return engine.plugins.find(isOurPlugin) as CombatPlugin | undefined;
}

/** The combat of a scene, from its `onInitialize` on. */
export function combatOf(scene: ex.Scene): SceneCombat {
  if (!(scene instanceof ex.Scene))
    throw invalidArgument("combatOf's scene", 'an ex.Scene, such as engine.currentScene', scene);
  if (!scene.engine) throw notReady('combatOf');
  const plugin = pluginOf(scene.engine);
  if (!plugin) throw notInstalled('combatOf');
  const loop = plugin.requireScenes('combatOf').open(scene);
  return (loop.combat ??= new SceneCombat(loop));
}
