// Which of the bundled packs join those that the user gave.
import type { Pack } from '../../core/content/pack.js';
import { basePack, descentPack, tallowPack } from '../../data/index.js';
import { definitionsOf, dependenciesOf, packId, partsOf } from './given-pack.js';

export interface BundleFlags {
  /** False after `--no-tallow`. */
  readonly tallow?: boolean;
  /** Unset without `--descent` or `--no-descent`. */
  readonly descent?: boolean | undefined;
  /** The ids of the packs that a replay was made with. */
  readonly recorded?: readonly string[] | undefined;
}

/** Packs that bring stages or a player are a game of their own. Any others are an addition to Tallow. */
function isOwnGame(given: readonly Pack[]): boolean {
  return given.some((pack) => definitionsOf(pack, 'stages').length > 0 || hasPlayer(pack));
}

function hasPlayer(pack: Pack): boolean {
  return packId(pack) !== packId(basePack) && partsOf(pack).some(([, fields]) => 'player' in fields);
}

/**
 * The bundled packs to ask for: those that a replay names, or else those that suit the given packs.
 * A changed copy of Tallow may lack the stages that the Descent joins, so by default it is played without.
 */
export function wantedPacks(given: readonly Pack[], { tallow = true, descent, recorded }: BundleFlags) {
  const isIn = (ids: readonly unknown[], pack: Pack) => ids.includes(packId(pack));
  if (recorded) return { tallow: isIn(recorded, tallowPack), descent: isIn(recorded, descentPack) };
  const isTallow = tallow && !isOwnGame(given);
  return { tallow: isTallow, descent: isTallow && (descent ?? !isIn(given.map(packId), tallowPack)) };
}

/** A given pack with a bundled one's id takes its place. One that is depended on is always loaded. */
export function bundledPacksFor(given: readonly Pack[], wanted: { tallow: boolean; descent: boolean }): Pack[] {
  const isNeeded = (bundled: Pack, by: readonly Pack[]) =>
    by.some((pack) => dependenciesOf(pack).includes(packId(bundled)));
  const descent = wanted.descent || isNeeded(descentPack, given) ? [descentPack] : [];
  const tallow = wanted.tallow || isNeeded(tallowPack, [...given, ...descent]) ? [tallowPack] : [];
  const base = !given.some(hasPlayer) || isNeeded(basePack, [...given, ...tallow]) ? [basePack] : [];
  return [...base, ...tallow, ...descent].filter((bundled) => !given.some((pack) => packId(pack) === packId(bundled)));
}
