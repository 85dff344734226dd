import { describeValue, ScabbardError } from './errors.js';

const NAMES_LISTED = 12;

/** The value for a name, or an error that says which names there are. */
export function lookUp<T>(table: ReadonlyMap<string, T>, kind: string, name: string): T {
  const found = table.get(name);
  if (found !== undefined) return found;
  const names = [...table.keys()];
  const listed = names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ', …' : '');
  const known = names.length > 0 ? `Known: ${listed}.` : 'None is defined.';
  throw new ScabbardError('UNKNOWN_ID', `There is no ${kind} ${describeValue(name)}. ${known}`);
}
