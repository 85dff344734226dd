// Part of `npm run build`: writes the file that the package exports as `excalibur-scabbard/schema.json`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { packJsonSchema } from './json-schema.js';

const dist = new URL('../../dist/', import.meta.url);
mkdirSync(dist, { recursive: true });
writeFileSync(new URL('schema.json', dist), `${JSON.stringify(packJsonSchema(), null, 2)}\n`);
