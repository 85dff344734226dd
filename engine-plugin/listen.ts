import type * as ex from 'excalibur';
import { invalidArgument } from '../core/foundation/checks.js';

/** Subscribes, but refuses a misspelt name, to which Excalibur's emitter would listen for ever in silence. */
export function listen<Events extends Record<string, unknown>, E extends keyof Events & string>(
  emitter: ex.EventEmitter<Events>,
  names: readonly (keyof Events & string)[],
  event: E,
  listener: (payload: Events[E]) => void,
): ex.Subscription {
  if (!names.includes(event)) throw invalidArgument('The event', `one of ${names.join(', ')}`, event);
  return emitter.on(event, listener);
}
