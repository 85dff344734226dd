import { type BalanceConfig, balanceSchema } from '../rules/balance.js';
import { checkValue } from './check-value.js';
import type { LoadedPack } from './load-order.js';
import type { Place } from './place.js';
import { type Fields, isFields, mergeInto } from './schema-walk.js';

function groupCount(pack: LoadedPack): number {
  return pack.entries.balance.flatMap(({ written }) => (isFields(written) ? Object.keys(written) : [])).length;
}

/** One pack holds the whole balance. Those that depend on it override named fields, and the last to load wins. */
export function mergeBalance(packs: readonly LoadedPack[], everywhere: Place): BalanceConfig | undefined {
  const holders = packs.filter((pack) => pack.entries.balance.length > 0);
  const roots = holders.filter((pack) => pack.isSupported && !holders.some(({ id }) => pack.ancestors.has(id)));
  // Of two that both stand alone, the fuller is the one that was meant to be whole.
  const [owner] = roots.sort((a, b) => groupCount(b) - groupCount(a));
  if (!owner) {
    const isExplained = packs.some((pack) => !pack.isSupported) || holders.length > 0;
    if (!isExplained) everywhere.at('balance').report('Expected one pack to hold the balance, as basePack does');
    return undefined;
  }

  let balance: BalanceConfig | undefined;
  for (const pack of [owner, ...holders.filter((holder) => holder !== owner)]) {
    const { value, place } = pack.entries.balance[0]!;
    for (const extra of pack.entries.balance.slice(1)) {
      extra.place.report(`Expected one balance in a pack, but there is another at ${place.toString()}`);
    }
    if (pack === owner) {
      balance = value === undefined ? undefined : checkValue(balanceSchema, value, place);
    } else if (!pack.ancestors.has(owner.id)) {
      if (pack.manifest && pack.isSupported) {
        place.report(`Expected "${owner.id}" among the dependencies of a pack that overrides its balance`);
      }
    } else if (balance && value) {
      const overridden = mergeInto(mergeInto({}, balance), value as Fields);
      balance = checkValue(balanceSchema, overridden, place) ?? balance;
    }
  }
  return balance;
}
