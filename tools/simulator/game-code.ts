// A game's own behaviours and player states. Functions cannot be sent to a worker, so each imports the files itself.
import { pathToFileURL } from 'node:url';
import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import type { ArenaOptions } from '../../core/run/arena.js';

const EXPORTS = {
  behaviours: { expected: 'a function', isValid: (value: unknown) => typeof value === 'function' },
  playerStates: {
    expected: 'an object with a step function',
    isValid: (value: unknown) => typeof Object(value).step === 'function',
  },
};

type Exports = Partial<Record<keyof typeof EXPORTS | 'default', object>>;

export async function importGameCode(files: readonly string[]): Promise<ArenaOptions> {
  const code = { behaviours: new Map<string, unknown>(), playerStates: new Map<string, unknown>() };
  for (const file of files) {
    const invalid = (what: string, cause?: unknown) =>
      new ScabbardError('INVALID_MODULE', `The module ${file} ${what}.`, { cause });
    const module: Exports = await import(pathToFileURL(file).href).catch((cause) => {
      throw invalid(`could not be imported: ${messageOf(cause).replace(/\.$/, '')}`, cause);
    });
    const exports: Exports = { ...module.default, ...module };
    if (!exports.behaviours && !exports.playerStates) throw invalid('must export "behaviours", "playerStates" or both');

    for (const kind of ['behaviours', 'playerStates'] as const) {
      if (typeof (exports[kind] ?? {}) !== 'object') throw invalid(`must export ${kind} as an object, by name`);
      for (const [name, value] of Object.entries(exports[kind] ?? {})) {
        if (!EXPORTS[kind].isValid(value)) throw invalid(`must have ${EXPORTS[kind].expected} as ${kind}.${name}`);
        if (code[kind].has(name)) throw invalid(`exports ${kind}.${name}, which an earlier module did too`);
        code[kind].set(name, value);
      }
    }
  }
  const { behaviours, playerStates } = code;
  return { behaviours: Object.fromEntries(behaviours), playerStates: Object.fromEntries(playerStates) } as ArenaOptions;
}
