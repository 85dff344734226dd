// Follows a value and its schema together. The value need not be valid: what does not fit is passed over.
import * as z from 'zod';
import type { Path } from './place.js';

export type Schema = z.core.$ZodType;
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** The schema without what makes it optional. */
export function unwrapped(schema: Schema): Schema {
  const { def } = schema._zod;
  return 'innerType' in def ? unwrapped(def.innerType as Schema) : schema;
}

function branchOf(union: z.ZodUnion, value: unknown): Schema | undefined {
  if (!(union instanceof z.ZodDiscriminatedUnion)) {
    return union.options.find((option) => option instanceof z.ZodArray === Array.isArray(value));
  }
  if (!isFields(value)) return undefined;
  const key = union.def.discriminator;
  return union.options.find((option) => option._zod.propValues?.[key]?.has(value[key] as string));
}

/** `path` is reused from one call to the next. A visitor that returns a string puts it in the value's place. */
export function walk(
  root: Schema,
  rootValue: unknown,
  visitor: (schema: Schema, value: unknown, path: Readonly<Path>) => string | void,
): void {
  const path: Path = [];
  const visitChild = (schema: Schema, parent: object, key: string | number) => {
    path.push(key);
    const replacement = visit(schema, Reflect.get(parent, key));
    if (replacement !== undefined) Reflect.set(parent, key, replacement);
    path.pop();
  };
  const visit = (wrapped: Schema, value: unknown): string | void => {
    if (value === undefined) return;
    const schema = unwrapped(wrapped);
    const { def } = (schema as z.core.$ZodTypes)._zod;
    if (def.type === 'union') {
      const branch = branchOf(schema as z.ZodUnion, value);
      return branch && visit(branch, value);
    }
    const replacement = visitor(schema, value, path);
    if (def.type === 'array' && Array.isArray(value)) {
      for (const i of value.keys()) visitChild(def.element, value, i);
    } else if (def.type === 'object' && isFields(value)) {
      for (const key of Object.keys(value)) if (Object.hasOwn(def.shape, key)) visitChild(def.shape[key]!, value, key);
    } else if (def.type === 'record' && isFields(value)) {
      for (const key of Object.keys(value)) visitChild(def.valueType, value, key);
    }
    return replacement;
  };
  visit(root, rootValue);
}

/** Visits each field made with `reference(kind)`. */
export function walkReferences(
  root: Schema,
  value: unknown,
  visitor: (kind: string, id: string, path: Readonly<Path>) => string | void,
): void {
  walk(root, value, (schema, id, path) => {
    if (typeof id !== 'string') return;
    const kind = z.globalRegistry.get(schema)?.references;
    return typeof kind === 'string' ? visitor(kind, id, path) : undefined;
  });
}

/** Lays checked fields over others, at any depth. Lists are replaced whole. `source` is never shared or changed. */
export function mergeInto(target: Fields, source: Fields): Fields {
  for (const [key, value] of Object.entries(source)) {
    if (value === undefined) continue;
    const beneath = Object.hasOwn(target, key) ? target[key] : undefined;
    target[key] = isFields(value) ? mergeInto(isFields(beneath) ? beneath : {}, value) : value;
  }
  return target;
}
