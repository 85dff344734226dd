// Part of `npm run build`: writes the JSON Schemas that the package exports.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeWholeFile } from '../node/whole-file.js';
import { packJsonSchema } from './json-schema.js';
import { moveJsonSchema } from './move-schema.js';

const dist = new URL('../../dist/', import.meta.url);
mkdirSync(dist, { recursive: true });
for (const [name, schema] of Object.entries({
  'schema.json': packJsonSchema(),
  'moves.schema.json': moveJsonSchema(),
})) {
  writeWholeFile(fileURLToPath(new URL(name, dist)), `${JSON.stringify(schema, null, 2)}\n`);
}
