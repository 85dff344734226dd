import { ScabbardError } from '../core/foundation/errors.js';

export const PLUGIN_NAME = 'scabbard';

export const HOW_TO_INSTALL = 'Install it with new ex.Engine({ plugins: [new ScabbardPlugin()] }).';

export function notInstalled(who: string): ScabbardError {
  return new ScabbardError('NOT_INSTALLED', `${who} needs an engine that has a ScabbardPlugin. ${HOW_TO_INSTALL}`);
}

export function notReady(who: string): ScabbardError {
  return new ScabbardError(
    'NOT_READY',
    `${who} was called before Scabbard had loaded. Call it after \`await engine.start()\` or in an onInitialize; ` +
      'if the plugin was added to a running engine, after `await scabbard.ready`.',
  );
}
