// Components as data for Excalibur's Serializer: their options as they were given, and their live state.
// The Serializer makes a component with no options, and then calls `deserialize`.
import * as ex from 'excalibur';
import { ScabbardError } from '../../core/foundation/errors.js';
import { check, integer, type Schema } from '../../core/foundation/options.js';
import { warn, warnOnce } from '../warnings.js';

/** A component as Excalibur's `Serializer` stores it. It is plain JSON. */
export interface SerializedComponent {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** Of the stored form. A change to that needs a new version, and code that reads the old. */
const VERSION = 1;

const mapValues = (object: object, change: (value: unknown) => unknown) =>
  Object.fromEntries(
    Object.entries(object)
      .map(([key, value]) => [key, change(value)] as const)
      .filter(([, value]) => value !== undefined),
  );

function encode(value: unknown, owner: ex.Entity | null | undefined): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : { $number: String(value) };
  if (typeof value === 'function' || value instanceof ex.Entity) return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => encode(item, owner)).filter((item) => item !== undefined);
  if (value instanceof ex.Vector) return { x: value.x, y: value.y };
  if (!(value instanceof ex.Graphic)) return mapValues(value, (field) => encode(field, owner));
  const id = ex.Serializer.getRegisteredGraphics().find((each) => ex.Serializer.getGraphic(each) === value);
  if (id !== undefined) return { $graphic: id };
  if (owner) warn(owner, "is stored without an attack's graphic. Register it with ex.Serializer.registerGraphic.");
  return undefined;
}

function decode(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(decode);
  if ('$number' in value) return Number(value.$number);
  if (!('$graphic' in value)) return mapValues(value, decode);
  const id = String(value.$graphic);
  const graphic = ex.Serializer.getGraphic(id);
  if (!graphic) {
    const advice = 'Register it with ex.Serializer.registerGraphic before restoring.';
    warnOnce(`an attack is restored without the graphic "${id}". ${advice}`);
  }
  return graphic;
}

/** @internal */
export function registerComponents(classes: readonly ex.ComponentCtor[]): void {
  ex.Serializer.registerComponents(classes.filter(({ name }) => !ex.Serializer.isComponentRegistered(name)));
}

/** @internal Functions and entities are left out. */
export function serialize(component: ex.Component, options?: object, state?: object): SerializedComponent {
  registerComponents([component.constructor as ex.ComponentCtor]);
  const stored = encode({ options, state }, component.owner) as object;
  return { type: component.constructor.name, version: VERSION, ...stored };
}

/** @internal The options are for the component to check, as it checks any. */
export function deserialize<State>(
  data: SerializedComponent,
  state: Schema<State>,
): { options: unknown; state: State } {
  if (check(integer(1), data?.version, "A stored component's version") > VERSION) {
    throw new ScabbardError('INVALID_ARGUMENT', `This ${data.type} was stored by a newer version of Scabbard.`);
  }
  return { options: decode(data.options), state: check(state, decode(data.state), `The stored ${data.type}`) };
}
