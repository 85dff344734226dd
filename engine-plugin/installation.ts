import type * as ex from 'excalibur';
import { ScabbardError } from '../core/foundation/errors.js';

/** Each plugin's name in Excalibur. They differ, because an engine skips a second plugin of one name without asking it. */
export const PLUGIN_NAMES = { ScabbardPlugin: 'scabbard', CombatPlugin: 'scabbard-hits' } as const;

export const isOurPlugin = ({ name }: ex.Plugin) =>
  name === PLUGIN_NAMES.ScabbardPlugin || name === PLUGIN_NAMES.CombatPlugin;

export const HOW_TO_INSTALL =
  "Install it with new ex.Engine({ plugins: [new ScabbardPlugin()] }), or use CombatPlugin from 'excalibur-scabbard/hits'.";

export function notInstalled(who: string): ScabbardError {
  return new ScabbardError('NOT_INSTALLED', `${who} needs an engine that has a ScabbardPlugin. ${HOW_TO_INSTALL}`);
}

export function needsRun(who: string): ScabbardError {
  return new ScabbardError(
    'NOT_INSTALLED',
    `${who} needs a run, and a CombatPlugin has none. Install ScabbardPlugin from 'excalibur-scabbard' instead.`,
  );
}

export function notReady(who: string): ScabbardError {
  return new ScabbardError(
    'NOT_READY',
    `${who} was called before Scabbard had loaded. Call it after \`await engine.start()\` or in an onInitialize; ` +
      'if the plugin was added to a running engine, after `await scabbard.ready`.',
  );
}
