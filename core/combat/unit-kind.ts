import * as v from 'valibot';
import { amount, byName, flag, list, matching, number, rule, ticks } from '../foundation/options.js';
import type { TeamOrNeutral } from '../foundation/vocabulary.js';
import type { Box, Shape } from '../physics/shape.js';
import type { AttackOptions, PackAttack } from './attack-options.js';
import type { Attack } from './attack.js';
import { CONTACT_MARGIN } from './boxes.js';
import { type Resistances, resistancesOf } from './health.js';
import { type HurtboxesOptions, namedBoxesOf } from './hurtboxes.js';
import { type Interceptor, type InterceptorEntry, UNIT_LENS } from './interceptors.js';
import { withSkin } from './skin.js';
import { baseStatsOf, RESISTANCE, resourceOptions, type ResourceOptions, statValue } from './stats.js';
import { type Status, type StatusOptions, statusOrId } from './status-definition.js';
import type { UnitHealthEvents } from './unit-health.js';
import type { Unit } from './unit.js';

/** Options shared by units and `HealthComponent`. */
export interface DefenceOptions {
  /** By damage tag, the share removed: 1 is immune, and below 0 is a weakness. */
  readonly resistances?: Readonly<Record<string, number>>;
  /** Invulnerability frames (i-frames) after a hit. Damage over time gives none. Default: 0. */
  readonly invulnerabilityTicks?: number;
  /** Divides knockback; `Infinity` is immune to it. Of two solid units, the heavier is pushed less. Default: 1. */
  readonly mass?: number;
  /** A hit staggers it only if its `stagger` is above this. Default: 0. */
  readonly poise?: number;
  /** Rounds each hit on it to a whole number, and to at least 1, as for hearts. */
  readonly wholeDamage?: boolean;
  /** Its own named stats, and the bases of `attack`, `speed`, `attackSpeed`, `damage` and `vulnerability`. */
  readonly stats?: Readonly<Record<string, number>>;
  /** Resources by name, such as mana or stamina, which pay for its attacks' `costs`. */
  readonly resources?: Readonly<Record<string, ResourceOptions>>;
  /** Statuses that it begins with, such as thorns or regeneration: ids or inline definitions. */
  readonly statuses?: readonly (string | StatusOptions)[];
}

/** Options for `define`: the template for all units of one kind. */
export interface UnitOptions extends DefenceOptions {
  /** Its team. It hits hostile teams, and is hit by them. */
  readonly team: TeamOrNeutral;
  /** Maximum and starting HP. With `Infinity`, it never dies. */
  readonly maxHp: number;
  /** Default: 0. */
  readonly armour?: number;
  /** Makes it solid, so that walls stop it and a crowd pushes it. It is its hurtbox too, unless `hurtbox` is given. */
  readonly radius?: number;
  /** Where it can be hit. With neither this nor a `radius`, it cannot be hit. */
  readonly hurtbox?: HurtboxesOptions;
  /** The attacks, by the names that you pass to `start` and `open`. */
  readonly attacks?: Readonly<Record<string, AttackOptions | PackAttack>>;
  /** Names of the attacks that start open, for contact damage such as spikes or a bullet. */
  readonly open?: readonly string[];
  /** For side views: facing left, its hurtboxes are mirrored, and not turned upside down. Attacks have their own. */
  readonly upright?: boolean;
  /** Each of its units has these from the start, and after a restore. */
  readonly interceptors?: readonly Interceptor[];
  /** Listeners for the health events of all its units, such as `died: (unit) => unit.remove()`. */
  readonly on?: { readonly [E in keyof UnitHealthEvents]?: (unit: Unit, event: UnitHealthEvents[E]) => void };
}

const isMass = (mass: unknown): mass is number => typeof mass === 'number' && mass > 0;

/** @internal */
export const defenceFields = {
  resistances: v.optional(byName(number(-Infinity, 1))),
  invulnerabilityTicks: v.optional(ticks(), 0),
  mass: v.optional(matching(isMass, 'a number above 0'), 1),
  poise: v.optional(amount),
  wholeDamage: v.optional(flag),
  stats: v.optional(
    v.pipe(
      byName(statValue),
      rule((stats) => {
        const taken = Object.keys(stats).find(
          (name) => name === 'maxHp' || name === 'armour' || name.startsWith(RESISTANCE),
        );
        return (
          taken !== undefined && `"${taken}" to be set with the option maxHp, armour or resistances, not as a stat`
        );
      }),
    ),
  ),
  resources: v.optional(byName(resourceOptions)),
  statuses: v.optional(list(statusOrId)),
};

/** @internal */
export const maxHpField = matching((hp): hp is number => typeof hp === 'number' && hp > 0, 'a number above 0');

/** @internal What the units of one kind share. */
export interface UnitKind {
  readonly name: string;
  readonly team: TeamOrNeutral;
  readonly maxHp: number;
  readonly armour: number;
  readonly resistances: Resistances;
  readonly invulnerabilityTicks: number;
  readonly mass: number;
  readonly poise: number;
  /** How long a stagger lasts, unless the attack says. */
  readonly hurtTicks: number;
  readonly wholeDamage: boolean;
  /** Their bases. */
  readonly stats: ReadonlyMap<string, number>;
  readonly resources: ReadonlyMap<string, ResourceOptions>;
  readonly statuses: readonly (string | Status)[];
  readonly interceptors: readonly InterceptorEntry[];
  readonly on: NonNullable<UnitOptions['on']>;
  readonly upright: boolean;
  /** 0 if it is not solid. */
  readonly radius: number;
  readonly solid: Shape | undefined;
  readonly hurtboxes: ReadonlyMap<string, Box>;
  /** Whether its hurtboxes change as it turns. */
  readonly turns: boolean;
  /** The boxes of an attack that has none of its own. */
  readonly outline: readonly Box[];
  readonly attacks: ReadonlyMap<string, Attack>;
  readonly open: readonly string[];
}

type KindFields = Omit<UnitOptions, 'attacks' | 'statuses'> & {
  readonly statuses?: UnitKind['statuses'];
  readonly attacks?: ReadonlyMap<string, Attack>;
  readonly hurtTicks?: number;
};

/** @internal */
export function outlineOf({ radius, hurtboxes }: Pick<UnitKind, 'radius' | 'hurtboxes'>, margin: number): Box[] {
  const boxes: Box[] = radius > 0 ? [{ shape: { kind: 'circle', radius } }] : [...hurtboxes.values()];
  return boxes.flatMap((box) => withSkin(box, margin));
}

/** @internal From options that have been checked. */
export function createKind(name: string, options: KindFields): UnitKind {
  const {
    team,
    maxHp,
    armour = 0,
    invulnerabilityTicks = 0,
    mass = 1,
    radius,
    attacks = new Map(),
    open = [],
  } = options;
  const solid = radius === undefined ? undefined : ({ kind: 'circle', radius } as const);
  const hurtbox = options.hurtbox ?? (solid && { shape: solid });
  const hurtboxes = (hurtbox ? namedBoxesOf(hurtbox) : new Map()) as ReadonlyMap<string, Box>;
  const boxes = [...hurtboxes.values()];
  return {
    name,
    team,
    maxHp,
    armour,
    resistances: resistancesOf(options.resistances),
    invulnerabilityTicks,
    mass,
    poise: options.poise ?? 0,
    hurtTicks: options.hurtTicks ?? 0,
    wholeDamage: options.wholeDamage ?? false,
    stats: baseStatsOf(options.stats, options.resources),
    resources: new Map(Object.entries(options.resources ?? {})),
    statuses: options.statuses ?? [],
    interceptors: (options.interceptors ?? []).map((interceptor) => ({ interceptor, lens: UNIT_LENS })),
    on: options.on ?? {},
    upright: options.upright ?? false,
    radius: radius ?? 0,
    solid,
    hurtboxes,
    turns: boxes.some(({ shape, offset }) => shape.kind !== 'circle' || offset !== undefined),
    outline: outlineOf({ radius: radius ?? 0, hurtboxes }, CONTACT_MARGIN),
    attacks,
    open,
  };
}
