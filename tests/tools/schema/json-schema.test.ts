import { readFileSync } from 'node:fs';
import { createRegistry, parsePack } from 'excalibur-scabbard/core';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { packJsonSchema } from '../../../tools/schema/json-schema.js';
import { crypt } from '../../core/content/crypt.js';
import { base, enemy } from '../../core/content/support.js';

const schema = JSON.parse(JSON.stringify(packJsonSchema()));
const page = readFileSync(new URL('../../../docs/content.md', import.meta.url), 'utf8');

/** A JSON Schema and all that it holds, at any depth. */
function nodesOf(node) {
  const { items, additionalProperties, anyOf, oneOf, properties = {} } = node;
  const children = [items, additionalProperties, anyOf, oneOf, Object.values(properties)].flat();
  return [node, ...children.flatMap((child) => (typeof child === 'object' ? nodesOf(child) : []))];
}

describe('schema.json', () => {
  const editor = z.fromJSONSchema(schema);

  it('accepts main files and included ones, with their defaults left out', () => {
    for (const file of [base, crypt, { $schema: 'schema.json', enemies: [enemy('a')] }]) {
      expect(editor.safeParse(JSON.parse(JSON.stringify(file))).error).toBeUndefined();
    }
  });

  it.each([{ enemys: [] }, { enemies: [enemy('a', { radius: 0 })] }, { stages: [{ id: 'a', kind: 'shop' }] }])(
    'lets an editor flag %j',
    (file) => expect(editor.safeParse(file).success).toBe(false),
  );

  it('describes every field but the plain geometry of a shape', () => {
    const fields = nodesOf(schema).flatMap((node) => Object.entries(node.properties ?? {}));
    const bare = fields.filter(([, field]) => !field.description && field.const === undefined).map(([name]) => name);
    expect(new Set(bare)).toEqual(new Set(['shape', 'radius', 'width', 'height', 'points', 'x', 'y']));
  });
});

describe('docs/content.md', () => {
  it('names every section of a pack, and every event and opcode of a trigger', () => {
    const { on, do: effects } = schema.properties.sacrifices.items.properties.triggers.items.properties;
    const opcodes = nodesOf(effects).flatMap((node) => node.properties?.op?.const ?? []);
    expect(opcodes).toContain('burst');
    const words = [...Object.keys(schema.properties), ...on.enum, ...opcodes];
    const isNamed = (word) => page.includes(`\`${word}\``) || new RegExp(`^### .*\\b${word}\\b`, 'm').test(page);
    expect(words.filter((word) => !isNamed(word))).toEqual([]);
  });

  it('shows packs that load', () => {
    const examples = [...page.matchAll(/```jsonc\n(.*?)```/gs)].map(([, text]) => parsePack(text));
    expect(createRegistry([base, ...examples]).sacrifices.size).toBe(2);
  });
});
