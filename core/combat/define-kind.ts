// A game's options for a kind of unit, checked. A game that has only components does not download this.
import * as v from 'valibot';
import { invalidArgument } from '../foundation/checks.js';
import { lookUp } from '../foundation/lookup.js';
import { byName, check, fields, flag, list, matching, number, rule, text } from '../foundation/options.js';
import { MAX_MASS, MAX_SIZE, MIN_MASS, MIN_SIZE } from '../physics/limits.js';
import { attackOptions } from './attack-options.js';
import { requireOpenable } from './attack.js';
import { CONTACT_MARGIN, objectionToBoxes } from './boxes.js';
import type { Combat } from './combat.js';
import { hurtboxFields } from './hurtboxes.js';
import type { Interceptor } from './interceptors.js';
import { linkAttack } from './library.js';
import { teamName } from './teams.js';
import { createKind, defenceFields, maxHpField } from './unit-kind.js';

const isBodyMass = (mass: unknown): mass is number =>
  typeof mass === 'number' && (mass === Infinity || (mass >= MIN_MASS && mass <= MAX_MASS));
const code = <Code>() => matching((given): given is Code => typeof given === 'function', 'a function');
const listener = v.optional(code<() => void>());

const unitOptions = v.pipe(
  fields({
    team: teamName,
    maxHp: maxHpField,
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
    upright: v.optional(flag),
    interceptors: v.optional(list(code<Interceptor>())),
    on: v.optional(fields({ damaged: listener, died: listener, guarded: listener, staggered: listener })),
  }),
  rule(({ attacks, radius, hurtbox }) => {
    const shapeless = Object.keys(attacks).find((name) => attacks[name]!.boxes === undefined);
    return (
      shapeless !== undefined &&
      !radius &&
      !hurtbox &&
      `a shape for "${shapeless}", or a radius or hurtbox to use as its shape`
    );
  }),
  rule(({ attacks }) => {
    const unpaid = Object.keys(attacks).find((name) => attacks[name]!.staminaCost > 0);
    return unpaid !== undefined && `costs for "${unpaid}", not staminaCost, which only the player of a run pays`;
  }),
);

/** @internal */
export function defineKind(combat: Combat, name: string, given: object): void {
  if (typeof name !== 'string' || name === '') throw invalidArgument("A kind's name", 'some text', name);
  const options = check(unitOptions, given, `The kind "${name}"`);
  const attacks = new Map(Object.entries(options.attacks).map(([key, attack]) => [key, linkAttack(attack, combat)]));
  for (const key of options.open) requireOpenable(key, lookUp(attacks, 'attack', key));
  combat.teams.bitsOf(options.team);
  const kind = createKind(name, { ...options, attacks });
  for (const { costs = {} } of attacks.values())
    for (const resource of Object.keys(costs)) lookUp(kind.resources, 'resource', resource);
  combat.declared.declare(kind, combat.services.library);
  combat.spawned.define(kind);
}
