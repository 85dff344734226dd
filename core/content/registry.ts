import { freeze } from 'immer';
import type { Content } from '../actors/content.js';
import { packLibrary } from '../actors/pack-library.js';
import type { PlayerConfig } from '../actors/schemas/player.js';
import type { Library } from '../combat/library.js';
import { invalidArgument } from '../foundation/checks.js';
import type { Rules } from '../foundation/rules-version.js';
import { aliasesOf } from './aliases.js';
import { type Catalogue, catalogueOf, soundEntries, stageOrder } from './catalogue.js';
import { checkPack, idOf } from './check-pack.js';
import { type ClientView, clientViewOf } from './client-view.js';
import { contentHash } from './content-hash.js';
import { crossCheck } from './cross-checks.js';
import { limitExceeded, PACK_LIMITS } from './limits.js';
import { type LoadedPack, loadOrder } from './load-order.js';
import { mergeBalance } from './merge-balance.js';
import { checkStatsAndResources, teamsOf } from './names.js';
import { type Companion, type Definition, DEFINITION_KINDS, type ContentKind } from './pack-schema.js';
import type { AcceptedPack } from './pack.js';
import { Findings, type Place } from './place.js';
import { linkReferences } from './references.js';
import { lookUpText, textsOf } from './texts.js';

/** Identifies one exact version of a pack. Saves and replays record it. */
export interface PackIdentity {
  readonly id: string;
  readonly version: string;
  /** Of the content. Formatting, the order of keys and the split into files do not change it. */
  readonly hash: string;
}

/** A file that a pack declares. */
export interface Asset {
  readonly id: string;
  readonly pack: string;
  /** From that pack's folder. */
  readonly path: string;
}

/** The checked, frozen content of some packs. One registry can serve any number of runs. */
export interface Registry extends Content {
  /** In load order. */
  readonly packs: readonly PackIdentity[];
  readonly companions: ReadonlyMap<string, Companion>;
  readonly assets: ReadonlyMap<string, Asset>;
  /** The locales that have any text, in lower case. */
  readonly locales: readonly string[];
  /** What may be sent to a client that is not trusted with the rules. */
  readonly clientView: ClientView;
  /** The current name of an id: itself if it exists, its new id if it was renamed, or else `undefined`. */
  resolveAlias(kind: ContentKind, id: string): string | undefined;
  /**
   * Text in the nearest locale that has it: `pt-BR`, then `pt`, then `en`. A key such as
   * `enemies.ghoul.displayName` falls back last to that field of the definition.
   */
  text(key: string, locale?: string): string | undefined;
  /** @internal */
  libraryFor(rules: Rules): Library;
}

type Definitions = { readonly [Kind in ContentKind]: ReadonlyMap<string, Definition<Kind>> };

/** In order of id, so that even the list of problems is the same for any order of the packs. */
function checkPacks(packs: readonly AcceptedPack[], findings: Findings): LoadedPack[] {
  if (!Array.isArray(packs)) throw invalidArgument("createRegistry's packs", 'a list of packs', packs);
  if (packs.length > PACK_LIMITS.packs) throw limitExceeded(findings.in(), PACK_LIMITS.packs, 'packs');
  const named = Array.from(packs, (pack: AcceptedPack | undefined, i) => ({
    pack,
    name: idOf(pack?.manifest) || `packs[${i}]`,
  }));
  named.sort((a, b) => (a.name === b.name ? 0 : a.name < b.name ? -1 : 1));
  return loadOrder(named.flatMap(({ pack, name }) => checkPack(pack, name, findings) ?? []));
}

function playerOf(packs: readonly LoadedPack[], everywhere: Place): PlayerConfig | undefined {
  const [first, ...others] = packs.flatMap((pack) => pack.entries.player);
  for (const { place } of others)
    place.report(`Expected one player, but there is another at ${first!.place.toString()}`);
  if (!first && packs.every((pack) => pack.isSupported)) {
    everywhere.at('player').report('Expected one pack to hold the player, as basePack does');
  }
  return first?.value as PlayerConfig | undefined;
}

function definitionsOf(catalogue: Catalogue): Definitions {
  const byKind = DEFINITION_KINDS.map((kind) => {
    const entries = soundEntries<{ id: string }>(catalogue[kind]);
    return [kind, new Map(entries.map(({ value }) => [value.id, value]))];
  });
  return Object.fromEntries(byKind);
}

function assetsOf(packs: readonly LoadedPack[]): Map<string, Asset> {
  const assets = packs.flatMap((pack) =>
    pack.entries.assets.map(({ key, value }) => ({ id: key!, pack: pack.id, path: value as string })),
  );
  return new Map(assets.map((asset) => [asset.id, asset]));
}

/**
 * Checks packs and joins them. Their order in the list changes nothing, and they are left as they are.
 * @throws A `ScabbardError` whose `problems` name every mistake, each with its pack, file and path.
 */
export function createRegistry(packs: readonly AcceptedPack[]): Registry {
  const findings = new Findings('INVALID_PACK', 'The packs have');
  const loaded = checkPacks(packs, findings);
  const catalogue = catalogueOf(loaded);
  const aliases = aliasesOf(loaded, catalogue);
  const teams = teamsOf(loaded);
  linkReferences(loaded, catalogue, aliases, teams);
  const balance = mergeBalance(loaded, findings.in());
  const player = playerOf(loaded, findings.in());
  const stages = stageOrder(catalogue);
  const texts = textsOf(loaded, catalogue, aliases);
  crossCheck(catalogue, balance);
  checkStatsAndResources(loaded, catalogue);
  findings.throwIfAny();

  const definitions = definitionsOf(catalogue);
  const content = {
    ...definitions,
    balance: balance!,
    player: player!,
    teams,
    stages,
    packs: loaded.map((pack) => ({ id: pack.id, version: pack.manifest!.version, hash: contentHash(pack) })),
    assets: assetsOf(loaded),
    locales: [...texts.keys()].sort(),
  };
  return freeze(
    {
      ...content,
      clientView: clientViewOf(content, texts),
      resolveAlias(kind, id) {
        if (!DEFINITION_KINDS.includes(kind))
          throw invalidArgument('kind', `one of ${DEFINITION_KINDS.join(', ')}`, kind);
        return definitions[kind].has(id) ? id : aliases.get(kind)?.get(id);
      },
      text: (key, locale) => lookUpText(texts, key, locale, (kind, id) => definitions[kind].get(id)),
      libraryFor: (rules) => packLibrary(content, rules),
    } satisfies Registry,
    true,
  );
}
