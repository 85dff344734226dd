import * as v from 'valibot';
import { invalidArgument } from '../foundation/checks.js';
import { lookUp } from '../foundation/lookup.js';
import { byName, check, fields, list, matching, number, positive, rule, text, ticks } from '../foundation/options.js';
import type { TeamOrNeutral } from '../foundation/vocabulary.js';
import { MAX_MASS, MAX_SIZE, MIN_MASS, MIN_SIZE } from '../physics/limits.js';
import type { Box, Shape } from '../physics/shape.js';
import { type AttackOptions, attackOptions, type PackAttack } from './attack-options.js';
import { type Attack, type Library, linkAttack, requireOpenable } from './attack.js';
import { CONTACT_MARGIN, objectionToBoxes, teamOrNeutral } from './boxes.js';
import { type Resistances, resistancesOf } from './health.js';
import { type HurtboxesOptions, hurtboxFields, namedBoxesOf } from './hurtboxes.js';

/** What any unit or `HealthComponent` can be given. */
export interface DefenceOptions {
  /** By damage tag, the share removed: 1 is immune, and below 0 is a weakness. */
  readonly resistances?: Readonly<Record<string, number>>;
  /** Invulnerability frames (i-frames) after a hit. Damage over time gives none. Default: 0. */
  readonly invulnerabilityTicks?: number;
  /** Divides knockback. `Infinity` never budges. Default: 1. */
  readonly mass?: number;
}

/** What `define` takes: all that the units of one kind have in common. */
export interface UnitOptions extends DefenceOptions {
  /** The other team's attacks hit it, and its attacks hit the other team. */
  readonly team: TeamOrNeutral;
  /** It begins with all of it. */
  readonly maxHp: number;
  /** Default: 0. */
  readonly armour?: number;
  /** Makes it solid, so that walls stop it and a crowd pushes it. It is its hurtbox too, unless `hurtbox` is given. */
  readonly radius?: number;
  /** Where it can be hit. With neither this nor a `radius`, it cannot be. */
  readonly hurtbox?: HurtboxesOptions;
  /** By the names that `start` and `open` take. */
  readonly attacks?: Readonly<Record<string, AttackOptions | PackAttack>>;
  /** The attacks that are open from the start, as a spike's or a bullet's is. */
  readonly open?: readonly string[];
}

const isMass = (mass: unknown): mass is number => typeof mass === 'number' && mass > 0;
const isBodyMass = (mass: unknown): mass is number =>
  isMass(mass) && (mass === Infinity || (mass >= MIN_MASS && mass <= MAX_MASS));

/** @internal */
export const defenceFields = {
  resistances: v.optional(byName(number(-Infinity, 1))),
  invulnerabilityTicks: v.optional(ticks(), 0),
  mass: v.optional(matching(isMass, 'a number above 0'), 1),
};

const unitOptions = v.pipe(
  fields({
    team: teamOrNeutral,
    maxHp: positive,
    armour: v.optional(number(0), 0),
    ...defenceFields,
    mass: v.optional(matching(isBodyMass, `a number from ${MIN_MASS} to ${MAX_MASS}, or Infinity`), 1),
    radius: v.optional(number(MIN_SIZE, MAX_SIZE - CONTACT_MARGIN)),
    hurtbox: v.optional(
      v.pipe(
        fields(hurtboxFields),
        rule((given) => objectionToBoxes(given) || (!given.shape && !given.boxes && 'a shape or boxes')),
      ),
    ),
    attacks: v.optional(byName(attackOptions), {}),
    open: v.optional(list(text), []),
  }),
  rule(({ attacks, radius, hurtbox }) => {
    const shapeless = Object.keys(attacks).find((name) => attacks[name]!.boxes === undefined);
    return (
      shapeless !== undefined && !radius && !hurtbox && `a shape for "${shapeless}", or a radius or hurtbox to stand in`
    );
  }),
);

/** @internal What the units of one kind share. */
export interface UnitKind {
  readonly name: string;
  readonly team: TeamOrNeutral;
  readonly maxHp: number;
  readonly armour: number;
  readonly resistances: Resistances;
  readonly invulnerabilityTicks: number;
  readonly mass: number;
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

type KindFields = Omit<UnitOptions, 'attacks'> & { readonly attacks?: ReadonlyMap<string, Attack> };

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
    radius: radius ?? 0,
    solid,
    hurtboxes,
    turns: boxes.some(({ shape, offset }) => shape.kind !== 'circle' || offset !== undefined),
    outline: solid ? [{ shape: { kind: 'circle', radius: solid.radius + CONTACT_MARGIN } }] : boxes,
    attacks,
    open,
  };
}

/** @internal */
export function readKind(name: string, given: UnitOptions, library: Library): UnitKind {
  if (typeof name !== 'string' || name === '') throw invalidArgument("A kind's name", 'some text', name);
  const options = check(unitOptions, given, `The kind "${name}"`);
  const attacks = new Map(Object.entries(options.attacks).map(([key, attack]) => [key, linkAttack(attack, library)]));
  for (const key of options.open) requireOpenable(key, lookUp(attacks, 'attack', key));
  return createKind(name, { ...options, attacks });
}
