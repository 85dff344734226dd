import * as ex from 'excalibur';
import { invalidArgument } from '../../core/foundation/checks.js';
import { ScabbardError } from '../../core/foundation/errors.js';
import { isOurPlugin, notInstalled } from '../installation.js';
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
  if (!scene.engine) {
    const advice = "Call it in the scene's onInitialize, or for the first scene, after `await engine.start()`.";
    throw new ScabbardError('NOT_READY', `combatOf was given a scene that has not been entered yet. ${advice}`);
  }
  const plugin = pluginOf(scene.engine);
  if (!plugin) throw notInstalled('combatOf');
  const loop = plugin.requireScenes('combatOf').open(scene);
  return (loop.combat ??= new SceneCombat(loop));
}
