// Which of the bundled packs join those that the user gave.
import type { Pack } from '../../core/content/pack.js';
import { basePack, tallowPack } from '../../data/index.js';
import { definitionsOf, dependenciesOf, packId, partsOf } from './given-pack.js';

/** Packs that bring stages or a player are a game of their own. Any others are an addition to Tallow. */
export function isOwnGame(given: readonly Pack[]): boolean {
  return given.some((pack) => definitionsOf(pack, 'stages').length > 0 || hasPlayer(pack));
}

function hasPlayer(pack: Pack): boolean {
  return packId(pack) !== packId(basePack) && partsOf(pack).some(([, fields]) => 'player' in fields);
}

/** A given pack with a bundled one's id takes its place. One that is depended on is always loaded. */
export function bundledPacksFor(given: readonly Pack[], wantsTallow: boolean): Pack[] {
  const isNeeded = (bundled: Pack, by: readonly Pack[]) =>
    by.some((pack) => dependenciesOf(pack).includes(packId(bundled)));
  const tallow = wantsTallow || isNeeded(tallowPack, given) ? [tallowPack] : [];
  const base = !given.some(hasPlayer) || isNeeded(basePack, [...given, ...tallow]) ? [basePack] : [];
  return [...base, ...tallow].filter((bundled) => !given.some((pack) => packId(pack) === packId(bundled)));
}
