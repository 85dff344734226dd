// Statuses and their triggers as data, and the checks for those that a game writes in code. Packs have the same fields.
import * as v from 'valibot';
import { describeValue } from '../foundation/errors.js';
import {
  amount,
  byName,
  fields,
  flag,
  id,
  integer,
  list,
  matching,
  number,
  oneOf,
  type Schema,
  text,
  ticks,
} from '../foundation/options.js';
import { MAX_AMOUNT } from '../foundation/vocabulary.js';

/** A status for whoever is hit. */
export interface Infliction {
  status: string;
  stacks: number;
}

/** `player` is the trigger's holder. Where the event has no target, the holder stands in for it. */
type Place = 'player' | 'target';

/** An opcode's damage is `skillMultiplier` times a base: these two added up, or without them the holder's attack. */
interface OpcodeDamage {
  skillMultiplier: number;
  tags: string[];
  baseDamage?: number | undefined;
  /** Of the HP that the hit which set it off took away. */
  share?: number | undefined;
}

/** One step of a trigger. A status's stacks multiply its amounts. */
export type Opcode =
  | ({ op: 'deal_damage' } & OpcodeDamage)
  | ({
      op: 'burst';
      at: Place;
      radius: number;
      knockback: number;
      stopsAtWalls?: boolean | undefined;
      inflicts: Infliction[];
    } & OpcodeDamage)
  | { op: 'projectile'; projectile: string; at: Place; count: number; spread: number }
  | { op: 'heal'; amount: number; ratio: number; share?: number | undefined }
  | { op: 'restore_stamina'; amount: number }
  | { op: 'apply_status'; status: string; stacks: number; to: Place }
  | { op: 'add_modifier'; amount: number; durationTicks: number }
  | { op: 'add_barrier'; amount: number; max?: number | undefined }
  | { op: 'add_resource'; resource: string; amount: number }
  | { op: 'summon'; enemy: string; count: number; distance: number; limit: number }
  | { op: 'call'; name: string; params?: Record<string, number | string | boolean> | undefined };

/** What a card or a status does when something happens in a fight. */
export interface Trigger {
  /** The event that fires it. */
  on: 'hit' | 'crit' | 'kill' | 'hurt' | 'death' | 'dodge' | 'block' | 'parry' | 'stage_start';
  /** Conditions, all of which must hold. */
  when?:
    | {
        chance?: number | undefined;
        hpAtMost?: number | undefined;
        hpAtLeast?: number | undefined;
        targetHpAtMost?: number | undefined;
        tag?: string | undefined;
        status?: string | undefined;
        cooldownTicks?: number | undefined;
      }
    | undefined;
  /** What happens, in order. */
  do: Opcode[];
}

export type TriggerEvent = Trigger['on'];

/** A status effect: a buff, a debuff, damage over time, or a permanent upgrade. */
export interface Status {
  id: string;
  displayName?: string | undefined;
  description?: string | undefined;
  /** How long it lasts. Applying it again resets the duration. */
  durationTicks: number;
  /** It never expires, and survives death and the end of a fight. It needs no `durationTicks`. */
  permanent?: boolean | undefined;
  /** Applying it again adds stacks, up to this many. Default: 1. */
  maxStacks: number;
  /** Ticks between two ticks of damage or healing over time. Default: 30. */
  periodTicks: number;
  /** Damage over time: what each stack deals in each period. Default: 0. */
  baseDamage: number;
  /** The damage tags of that damage. */
  tags: string[];
  /** Healing over time: what each stack restores in each period. */
  heal?: number | undefined;
  /** By stat, what each stack adds to its base. */
  add?: Record<string, number> | undefined;
  /** By stat, what each stack multiplies it by, after all that is added. */
  multiply?: Record<string, number> | undefined;
  /** The same as `add`, for three stats whose base is 1: a `speed` of -0.2 is 20% slower. */
  modifiers: { speed: number; vulnerability: number; damage: number };
  /** A root stops walking. A silence stops attacks that have `costs`. A stun stops walking, guarding and all attacks. */
  control?: 'stun' | 'root' | 'silence' | undefined;
  /** Charm: the holder fights for this team while it lasts. */
  team?: string | undefined;
  /** Reflects projectiles that would hit the holder, unless they are `unblockable`. */
  reflects?: boolean | undefined;
  /** Effects such as lifesteal or thorns, which fire for the holder. */
  triggers?: Trigger[] | undefined;
}

type Loosely<T> = T extends readonly (infer Item)[]
  ? readonly Loosely<Item>[]
  : T extends object
    ? { [Field in keyof T]?: Loosely<T[Field]> | undefined }
    : T;

type OptionalFields = Loosely<Omit<Status, 'id' | 'durationTicks' | 'tags'>>;

/** A status written in code, with the fields that it has in a pack. It needs an `id`, and `durationTicks` or `permanent`. */
export type StatusOptions = OptionalFields & { id: string; tags?: readonly string[] | undefined } & (
    | { durationTicks: number }
    | { permanent: true; durationTicks?: undefined }
  );

/** The `StatusOptions` of a status that has a duration. */
export interface StatusDefinition extends OptionalFields {
  id: string;
  durationTicks: number;
  tags?: string[] | undefined;
}

const optional = v.optional;
const ratio = number(0, 1);
const perStack = optional(number(-1, 100), 0);
const place = (standard: Place) => optional(oneOf(['player', 'target']), standard);

/** @internal */
export const stackCount = optional(integer(1, 1000), 1);

const damage = {
  skillMultiplier: optional(number(0, 1000), 1),
  tags: optional(list(id), []),
  baseDamage: optional(amount),
  share: optional(number(0, 1000)),
};

const opcode = <const Op extends string, const Entries extends v.ObjectEntries>(op: Op, entries: Entries) =>
  fields({ op: v.literal(op), ...entries });

const isParam = (value: unknown): value is number | string | boolean =>
  Number.isFinite(value) || typeof value === 'string' || typeof value === 'boolean';

const OPCODES = [
  opcode('deal_damage', damage),
  opcode('burst', {
    ...damage,
    at: place('target'),
    radius: number(0.5, 10_000),
    knockback: optional(number(0, 10_000), 0),
    stopsAtWalls: optional(flag),
    inflicts: optional(list(fields({ status: id, stacks: stackCount })), []),
  }),
  opcode('projectile', {
    projectile: id,
    at: place('player'),
    count: optional(integer(1, 64), 1),
    spread: optional(number(-100, 100), 0),
  }),
  opcode('heal', { amount: optional(amount, 0), ratio: optional(ratio, 0), share: damage.share }),
  opcode('restore_stamina', { amount }),
  opcode('apply_status', { status: id, stacks: stackCount, to: place('target') }),
  opcode('add_modifier', { amount: number(-1, 100), durationTicks: ticks(1) }),
  opcode('add_barrier', { amount, max: optional(amount) }),
  opcode('add_resource', { resource: id, amount: number(-MAX_AMOUNT, MAX_AMOUNT) }),
  opcode('summon', {
    enemy: id,
    count: optional(integer(1, 256), 1),
    distance: optional(number(0, 10_000), 0),
    limit: integer(1, 10_000),
  }),
  opcode('call', { name: id, params: optional(byName(matching(isParam, 'a number, text, true or false'))) }),
] as const;

const opNames = OPCODES.map(({ entries }) => describeValue(entries.op.literal)).join(', ');

const trigger = fields({
  on: oneOf(['hit', 'crit', 'kill', 'hurt', 'death', 'dodge', 'block', 'parry', 'stage_start']),
  when: optional(
    fields({
      chance: optional(ratio),
      hpAtMost: optional(ratio),
      hpAtLeast: optional(ratio),
      targetHpAtMost: optional(ratio),
      tag: optional(id),
      status: optional(id),
      cooldownTicks: optional(ticks()),
    }),
  ),
  do: list(v.variant('op', OPCODES, `Expected one of ${opNames}`)),
});

const statusFields = {
  id,
  displayName: optional(text),
  description: optional(text),
  durationTicks: ticks(1),
  permanent: optional(flag),
  maxStacks: stackCount,
  periodTicks: optional(ticks(1), 30),
  baseDamage: optional(amount, 0),
  tags: optional(list(id), []),
  heal: optional(amount),
  add: optional(byName(number(-MAX_AMOUNT, MAX_AMOUNT))),
  multiply: optional(byName(number(0, 1000))),
  modifiers: optional(fields({ speed: perStack, vulnerability: perStack, damage: perStack }), {}),
  control: optional(oneOf(['stun', 'root', 'silence'])),
  team: optional(id),
  reflects: optional(flag),
  triggers: optional(list(trigger)),
} satisfies Record<keyof Status, unknown>;

const [timed, lasting] = [fields(statusFields), fields({ ...statusFields, durationTicks: optional(ticks(1), 1) })];

/** @internal */
export const statusDefinition: Schema<Status> = v.lazy((given) => (Object(given).permanent === true ? lasting : timed));

/** @internal The id of a known status, or a definition. */
export const statusOrId = v.lazy((given) => (typeof given === 'string' ? text : statusDefinition));
