// Teams, stats and resources have no definitions of their own, so each use of a name is checked here.
import { type PlayerConfig, playerWith } from '../actors/schemas/player.js';
import type { Traits } from '../actors/schemas/traits.js';
import { baseStatsOf, BUILT_IN_STATS, RESISTANCE } from '../combat/stats.js';
import type { Trigger } from '../combat/status-definition.js';
import { MAX_TEAMS, teamsWith } from '../combat/teams.js';
import { describeValue } from '../foundation/errors.js';
import { type Catalogue, soundEntries } from './catalogue.js';
import type { Entry } from './check-pack.js';
import type { LoadedPack } from './load-order.js';
import type { Place } from './place.js';
import { isFields } from './schema-walk.js';

const NAMES_LISTED = 40;

/** Reports an unknown name, and lists the first of the known ones. */
export function reportName(place: Place, kind: string, name: string, known: Iterable<string>): undefined {
  const listed: string[] = [];
  for (const each of known) {
    listed.push(listed.length < NAMES_LISTED ? each : '…');
    if (listed.length > NAMES_LISTED) break;
  }
  const allowed = listed.join(', ') || 'there is none';
  return place.reportUnknown(`Expected ${kind} (${allowed}), but found ${describeValue(name)}`, name, known);
}

/** The teams that the packs add, in load order. Two packs may list the same one. */
export function teamsOf(packs: readonly LoadedPack[]): string[] {
  const builtIn = teamsWith([]);
  const added = new Set<string>();
  for (const { value: team, place } of packs.flatMap(({ entries }) => entries.teams)) {
    if (typeof team !== 'string' || builtIn.includes(team) || added.has(team)) continue;
    if (team === 'neutral') place.report('Expected a name other than "neutral", which is reserved');
    else if (builtIn.length + added.size < MAX_TEAMS) added.add(team);
    else place.report(`Expected at most ${MAX_TEAMS} teams, including player and enemy`);
  }
  return [...added];
}

/** From what was written, so that one faulty enemy does not make its stats unknown everywhere. */
function declaredIn(packs: readonly LoadedPack[], section: 'stats' | 'resources'): string[] {
  const ofHolder = ({ written }: Entry) =>
    isFields(written) && isFields(written[section]) ? Object.keys(written[section]) : [];
  return packs.flatMap(({ entries }) => [
    ...entries[section].flatMap(({ value }) => (typeof value === 'string' ? value : [])),
    ...[...entries.player, ...entries.loadouts, ...entries.enemies, ...entries.bosses].flatMap(ofHolder),
  ]);
}

/** An enemy, boss, player or loadout must have the resources that its attacks cost. */
function checkAttackCosts(packs: readonly LoadedPack[], catalogue: Catalogue, resources: ReadonlySet<string>): void {
  const check = (payer: Pick<Traits, 'resources'>, attackIds: readonly (string | undefined)[], place: Place) => {
    for (const id of new Set(attackIds)) {
      for (const cost of Object.keys(catalogue.attacks.get(id ?? '')?.value?.costs ?? {})) {
        if (resources.has(cost) && !Object.hasOwn(payer.resources ?? {}, cost))
          place.at('resources').report(`Expected "${cost}", which its attack "${id}" costs`);
      }
    }
  };
  const attacksOf = (moves: readonly { attack: string; followUps: string[] }[]) =>
    moves.flatMap(({ attack, followUps }) => [attack, ...followUps]);

  for (const { value, place } of soundEntries(catalogue.enemies)) check(value, attacksOf(value.moves), place);
  for (const { value, place } of soundEntries(catalogue.bosses)) {
    check(
      value,
      value.phases.flatMap(({ moves, opener }) => [opener, ...attacksOf(moves)]),
      place,
    );
  }
  const [entry] = packs.flatMap(({ entries }) => entries.player) as Entry<PlayerConfig>[];
  if (!entry?.value) return;
  const player = entry.value;
  check(player, [...player.combo, player.heavyAttack], entry.place);
  for (const { value, place } of soundEntries(catalogue.loadouts)) {
    const { combo, heavyAttack, resources: own } = playerWith(player, value);
    check({ resources: own }, [...combo, heavyAttack], place);
  }
}

export function checkStatsAndResources(packs: readonly LoadedPack[], catalogue: Catalogue): void {
  if (packs.some(({ isSupported }) => !isSupported)) return;
  const resources = new Set(declaredIn(packs, 'resources'));
  const ofResources = baseStatsOf({}, Object.fromEntries([...resources].map((name) => [name, { max: 0 }]))).keys();
  const stats = new Set([...BUILT_IN_STATS, `${RESISTANCE}<tag>`, ...declaredIn(packs, 'stats'), ...ofResources]);

  const checkResource = (name: string, place: Place) =>
    resources.has(name) || reportName(place, 'a resource', name, resources);
  const checkTriggers = (triggers: readonly Trigger[] = [], place: Place) => {
    for (const [i, trigger] of triggers.entries()) {
      for (const [j, opcode] of trigger.do.entries())
        if (opcode.op === 'add_resource') checkResource(opcode.resource, place.at('triggers', i, 'do', j, 'resource'));
    }
  };

  for (const { value, place } of soundEntries(catalogue.attacks))
    for (const name of Object.keys(value.costs ?? {})) checkResource(name, place.at('costs', name));
  for (const { value, place } of soundEntries(catalogue.sacrifices)) checkTriggers(value.triggers, place);
  for (const { value, place } of soundEntries(catalogue.statuses)) {
    checkTriggers(value.triggers, place);
    for (const field of ['add', 'multiply'] as const) {
      for (const name of Object.keys(value[field] ?? {}))
        if (!stats.has(name) && !name.startsWith(RESISTANCE)) reportName(place.at(field, name), 'a stat', name, stats);
    }
  }
  checkAttackCosts(packs, catalogue, resources);
}
