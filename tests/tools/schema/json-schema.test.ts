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

/** Every field's name and every fixed value. */
const wordsOf = (root) =>
  nodesOf(root).flatMap((node) =>
    [...Object.keys(node.properties ?? {}), ...(node.enum ?? []), node.const ?? []].flat(),
  );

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
  const textUnder = (heading) => page.split(`\n### ${heading}\n`)[1]?.split(/\n###? /)[0] ?? '';
  const builtOn = {
    routes: ['stages'],
    ranks: ['routes'],
    statuses: ['sacrifices'],
    projectiles: ['attacks'],
    player: ['stats'],
    loadouts: ['stats'],
    enemies: ['attacks', 'stats'],
    bosses: ['enemies', 'attacks', 'stats'],
  };
  const sections = Object.keys(schema.properties).filter((name) => !['$schema', 'include'].includes(name));

  it.each(sections)('has every field and fixed value of %s under its heading', (section) => {
    expect(textUnder(section)).not.toBe('');
    const text = [section, ...(builtOn[section] ?? [])].map(textUnder).join('');
    expect(wordsOf(schema.properties[section]).filter((word) => !text.includes(`\`${word}\``))).toEqual([]);
  });

  it('shows packs that load', () => {
    const examples = [...page.matchAll(/```jsonc\n(.*?)```/gs)].map(([, text]) => parsePack(text));
    expect(createRegistry([base, ...examples]).sacrifices.size).toBe(2);
  });
});
