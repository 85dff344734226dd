import * as z from 'zod';
import type { RuleOptions } from '../../core/combat/library.js';
import type { Pack } from '../../core/content/pack.js';
import type { ListenerErrorHandler } from '../../core/foundation/emitter.js';
import { parseOrThrow } from '../../core/foundation/problems.js';
import type { RapierModule } from '../../core/physics/rapier.js';
import type { ArenaOptions } from '../../core/run/arena.js';

/** Options for `new ScabbardPlugin`. All are optional. */
export interface ScabbardPluginOptions extends ArenaOptions, RuleOptions {
  /** Seeds the random streams until a run starts with a seed of its own. Default: 0. */
  readonly seed?: number;
  /** All the content, `basePack` included. Without it, just `basePack`. */
  readonly packs?: readonly Pack[];
  /** The game's own build of Rapier 2D, so that a page loads only one. */
  readonly rapier?: RapierModule;
  /** Called when a listener throws. Default: log to the console. */
  readonly onListenerError?: ListenerErrorHandler;
}

/** Each value is checked by whoever takes it. */
const given = z.unknown().optional();

const namesSchema = z.strictObject({
  seed: given,
  packs: given,
  rapier: given,
  onListenerError: given,
  behaviours: given,
  playerStates: given,
  interceptors: given,
  teams: given,
  statuses: given,
  opcodes: given,
} satisfies Record<keyof ScabbardPluginOptions, unknown>);

/** @internal A misspelt option would be ignored in silence. */
export function checkOptionNames(options: object): void {
  parseOrThrow(namesSchema, options, 'INVALID_ARGUMENT', "A ScabbardPlugin's setup");
}
