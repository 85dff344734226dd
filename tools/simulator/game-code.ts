// A game's own code for the Arena. Functions cannot be sent to a worker, so each imports the files itself.
import { pathToFileURL } from 'node:url';
import type { RuleOptions } from '../../core/combat/library.js';
import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import type { ArenaOptions } from '../../core/run/arena.js';

const A_FUNCTION = { expected: 'a function', isValid: (value: unknown) => typeof value === 'function' };

const EXPORTS = {
  behaviours: A_FUNCTION,
  playerStates: {
    expected: 'an object with a step function',
    isValid: (value: unknown) => typeof Object(value).step === 'function',
  },
  interceptors: A_FUNCTION,
  opcodes: A_FUNCTION,
};

const KINDS = Object.keys(EXPORTS) as (keyof typeof EXPORTS)[];

export type GameCode = ArenaOptions & Pick<RuleOptions, 'opcodes'>;

type Exports = Partial<Record<keyof typeof EXPORTS | 'default', object>>;

export async function importGameCode(files: readonly string[]): Promise<GameCode> {
  const code = new Map(KINDS.map((kind) => [kind, new Map<string, unknown>()]));
  for (const file of files) {
    const invalid = (what: string, cause?: unknown) =>
      new ScabbardError('INVALID_MODULE', `The module ${file} ${what}.`, { cause });
    const module: Exports = await import(pathToFileURL(file).href).catch((cause) => {
      throw invalid(`could not be imported: ${messageOf(cause).replace(/\.$/, '')}`, cause);
    });
    const exports: Exports = { ...module.default, ...module };
    if (!KINDS.some((kind) => exports[kind]))
      throw invalid('must export "behaviours", "playerStates", "interceptors" or "opcodes"');

    for (const [kind, byName] of code) {
      if (typeof (exports[kind] ?? {}) !== 'object') throw invalid(`must export ${kind} as an object, by name`);
      for (const [name, value] of Object.entries(exports[kind] ?? {})) {
        if (!EXPORTS[kind].isValid(value)) throw invalid(`must have ${EXPORTS[kind].expected} as ${kind}.${name}`);
        if (byName.has(name)) throw invalid(`exports ${kind}.${name}, which an earlier module did too`);
        byName.set(name, value);
      }
    }
  }
  return Object.fromEntries([...code].map(([kind, byName]) => [kind, Object.fromEntries(byName)]));
}
