// Readers for the values of options.
import { invalidArgument } from '../../core/foundation/checks.js';
import { parseProtocolInteger } from '../node/protocol-answer.js';
import type { Shard } from '../simulator/sweep.js';

export function integer(name: string, least = 0, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = parseProtocolInteger(text, name);
    if (value < least || value > most) throw invalidArgument(name, `from ${least} to ${most}`, text);
    return Number(value);
  };
}

/** For an option that may be given several times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function shard(text: string): Shard {
  const [number = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (number >= 1 && number <= count) return { number, count };
  throw invalidArgument('--shard', 'I/N with I from 1 to N, such as 2/4', text);
}
