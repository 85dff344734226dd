// What a combat can look up by name: from its packs, if it has any, and from its options.
import * as v from 'valibot';
import { ScabbardError } from '../foundation/errors.js';
import type { EventBus } from '../foundation/event-bus.js';
import { lookUp } from '../foundation/lookup.js';
import { byName, type Checked, fields, id, list, matching } from '../foundation/options.js';
import type { Team } from '../foundation/vocabulary.js';
import type { Attack } from './attack.js';
import type { Combat } from './combat.js';
import type { GameOpcode } from './opcodes.js';
import { requireStat } from './stats.js';
import { type Status, statusDefinition, type StatusOptions } from './status-definition.js';
import { teamsWith } from './teams.js';
import type { UnitKind } from './unit-kind.js';

/** @internal */
export interface Library {
  readonly teams: readonly string[];
  readonly statuses: ReadonlyMap<string, Status>;
  readonly opcodes: ReadonlyMap<string, GameOpcode>;
  /** A pack's attack, by its id or as the pack writes it. */
  attack(given: string | object): Attack;
  projectile(id: string): Attack;
}

/** What a game adds to the rules. */
export interface RuleOptions {
  /** Teams beyond `player` and `enemy`, up to 32 in all. All start hostile to each other: see `setHostile`. */
  readonly teams?: readonly Team[];
  /** Statuses that attacks, triggers and `applyStatus` can name by id. */
  readonly statuses?: readonly StatusOptions[];
  /** A game's own opcodes, by the names that triggers call. */
  readonly opcodes?: Readonly<Record<string, GameOpcode>>;
}

const isOpcode = (given: unknown): given is GameOpcode => typeof given === 'function';

/** @internal */
export const ruleFields = {
  teams: v.optional(list(id), []),
  statuses: v.optional(list(statusDefinition), []),
  opcodes: v.optional(byName(matching(isOpcode, 'a function')), {}),
};

/** @internal */
export type CheckedRules = Checked<ReturnType<typeof fields<typeof ruleFields>>>;

function needsPacks(): never {
  throw new ScabbardError(
    'UNKNOWN_ID',
    'An attack or projectile given by id comes from a pack, so it needs the registry option.',
  );
}

const NO_PACKS: Library = {
  teams: [],
  statuses: new Map(),
  opcodes: new Map(),
  attack: needsPacks,
  projectile: needsPacks,
};

/** @internal Throws if a status names a team, an opcode or another status that there is not. */
export function createLibrary({ teams, statuses, opcodes }: CheckedRules, packs = NO_PACKS): Library {
  const library = {
    ...packs,
    teams: teamsWith([...packs.teams, ...teams]),
    statuses: new Map([...packs.statuses, ...statuses.map((status) => [status.id, status] as const)]),
    opcodes: new Map(Object.entries(opcodes)),
  };
  for (const status of statuses) linkStatus(status, library);
  return library;
}

/** @internal */
export function statusIn({ statuses }: Library, status: string | Status): Status {
  return typeof status === 'string' ? lookUp(statuses, 'status', status) : status;
}

/** @internal Throws for whatever a status names that there is not, but for stats and resources, which units bring. */
export function linkStatus(given: string | Status, library: Library): Status {
  const status = statusIn(library, given);
  if (status.team !== undefined) lookUp(new Map(library.teams.map((team) => [team, true])), 'team', status.team);
  for (const opcode of status.triggers?.flatMap((trigger) => trigger.do) ?? []) {
    if (opcode.op === 'call') lookUp(library.opcodes, 'opcode', opcode.name);
    if (opcode.op === 'projectile') library.projectile(opcode.projectile);
    if (opcode.op === 'apply_status') statusIn(library, opcode.status);
    if (opcode.op === 'burst') for (const { status: id } of opcode.inflicts) statusIn(library, id);
  }
  return status;
}

/** @internal The attack with all that it names looked up, or an error. */
export function linkAttack(given: Attack, { services: { library }, teams }: Combat): Attack {
  const attack = given.isPending ? library.attack(given.given as string | object) : given;
  for (const { status } of attack.inflicts) linkStatus(status, library);
  teams.maskOf(attack.teams ?? []);
  return attack;
}

/**
 * @internal Names that can be checked only when they are used: the stats and resources that the units of a combat have
 * had, and the attacks that a combo cancels into.
 */
export class DeclaredNames {
  readonly #stats = new Set<string>();
  readonly #resources = new Map<string, true>();
  readonly #sound = new WeakSet<Status | Attack>();

  /** Throws for whatever the statuses that it begins with name and there is not. */
  declare({ stats, resources, statuses }: Pick<UnitKind, 'stats' | 'resources' | 'statuses'>, library: Library): void {
    for (const name of stats.keys()) this.#stats.add(name);
    for (const name of resources.keys()) this.#resources.set(name, true);
    for (const status of statuses) this.require(linkStatus(status, library));
  }

  require(status: Status): void {
    if (!(status.add ?? status.multiply ?? status.triggers) || this.#sound.has(status)) return;
    for (const stat of Object.keys({ ...status.add, ...status.multiply })) requireStat(stat, this.#stats);
    for (const opcode of status.triggers?.flatMap((trigger) => trigger.do) ?? []) {
      if (opcode.op === 'add_resource') lookUp(this.#resources, 'resource', opcode.resource);
    }
    this.#sound.add(status);
  }

  /** The same within a tick, which must go on. Each status is reported once. */
  report(status: Status, { onListenerError }: EventBus): void {
    try {
      this.require(status);
    } catch (error) {
      this.#sound.add(status);
      onListenerError(error, status.id);
    }
  }

  /** As an attack first starts, since those that it cancels into may be defined after it. A pack checks its own. */
  warnOfCancels(name: string, attack: Attack, known: ReadonlyMap<string, Attack>): void {
    if (!attack.frames || attack.id !== undefined || this.#sound.has(attack)) return;
    this.#sound.add(attack);
    const unknown = attack.frames.flatMap(({ cancels = [] }) => cancels).find((next) => !known.has(next));
    if (unknown === undefined) return;
    const names = [...known.keys()].join(', ');
    console.warn(`Scabbard: "${name}" cancels into "${unknown}", which is not defined. Known: ${names}.`);
  }
}
